"""A catalogue of any size from real records, so that words are as common as they really are."""

import random

from django.db import transaction
from django.db.models import F, Max

from benchmarks.scale.rows import copy, run
from metadata.catalog.links import parse_link
from metadata.catalog.models import Address, Caption, Mark, Passage, Resource, Series
from metadata.quality.models import Score
from metadata.review.models import Case, Flag
from recommender.matching.models import Match
from recommender.skills.models import Skill
from recommender.tagging.models import Tag

_LINK = "https://videos.example.org/ID.mp4"


@transaction.atomic
def trim(resources: int) -> None:
    ids = sorted(Resource.objects.values_list("pk", flat=True))
    spare = random.Random(0).sample(ids, len(ids) - resources)
    for start in range(0, len(spare), 500):
        Resource.objects.filter(pk__in=spare[start : start + 500]).delete()
    for skill in Skill.objects.all():
        Skill.objects.filter(pk=skill.pk).update(video_count=skill.matches.count())


@transaction.atomic
def multiply(times: int) -> None:
    """Each copy is another source's. Every search and every skill has that many more videos."""
    last, series = (each.objects.aggregate(last=Max("pk"))["last"] for each in (Resource, Series))
    first = f"resource_id <= {last}"
    for n in range(1, times):
        pk, source = f"id + {n * last}", f"source || ' {n}'"
        moved = {"resource_id": f"resource_id + {n * last}"}
        copy(Series, f"id <= {series}", id=f"id + {n * series}", source=source)
        in_series = f"series_id + {n * series}"
        link = f"replace('{_LINK}', 'ID', {pk})"
        copy(Resource, f"id <= {last}", id=pk, url=link, source=source, series_id=in_series)
        run(
            f"INSERT INTO {Address._meta.db_table} SELECT replace(%s, 'ID', {pk}), {pk}"
            f" FROM catalog_resource WHERE id <= {last}",
            parse_link(_LINK).key,
        )
        columns = "title, context, description, transcript"
        run(
            f"INSERT INTO catalog_search (rowid, {columns})"
            f" SELECT rowid + {n * last}, {columns} FROM catalog_search WHERE rowid <= {last}"
        )
        for model in (Caption, Mark, Passage, Match):
            copy(model, first, **moved)
        copy(Tag, first, given_by=f"given_by + {n * last}", **moved)
        copy(Score, first, source=source, **moved)
        copy(Case, first, source=source, fingerprint=f"fingerprint / 16 + {n}", **moved)
        copy(Flag, f"{first} AND other_id IS NULL", **moved)
    Skill.objects.update(video_count=F("video_count") * times)
