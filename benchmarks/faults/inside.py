"""What runs with the site's settings: making the accounts, and the audit."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
from django.db import connection, transaction
from django.db.models import F, Max, Sum
from rest_framework.authtoken.models import Token

from benchmarks.faults.people import JOB, SKILLS, Ledger
from metadata.catalog import search
from metadata.catalog.models import Resource
from metadata.exchange.models import Import
from metadata.review.models import Step
from oerdash.accounts.models import Role, User
from oerdash.background.models import Task
from oerdash.background.work import registry
from oerdash.bootstrap import prepare
from recommender.jobs.models import Survey, Upload, Vacancy
from recommender.learning.models import Goal, Preference, Rating
from recommender.learning.weights import relearn
from recommender.matching.matcher import match_skill
from recommender.skills.models import Skill
from recommender.tagging.models import Tag
from recommender.travelwell.counting import recount_all

_PROFILES = [("DE", "de"), ("FR", "fr"), ("GB", "en"), ("ES", "es"), ("HU", "hu")]


def set_up(learners: int) -> None:
    prepare()
    skills = Skill.objects.filter(name__in=SKILLS)
    videos = {match.resource_id for skill in skills for match in match_skill(skill)}
    cast = {
        "videos": sorted(videos),
        "curator": _account("curator", role=Role.CURATOR),
        "learners": [
            _account(f"learner{n}", country=country, mother_tongue=tongue)
            for n, (country, tongue) in enumerate((_PROFILES * learners)[:learners])
        ],
    }
    print(json.dumps(cast))


def _account(name: str, **fields: Any) -> tuple[int, str]:
    user = User.objects.create_user(f"{name}@example.org", None, **fields)
    return user.pk, Token.objects.create(user=user).key


def audit(file: str) -> None:
    ledger = Ledger(**json.loads(Path(file).read_text()))
    checks = [_acknowledged(ledger), _accepted(ledger), _derived()]
    problems = [problem for check in checks for problem in check]
    again = Task.objects.filter(attempts__gt=1).aggregate(runs=Sum(F("attempts") - 1))
    counts = {
        "imported rows": sum(len(links) for _pk, links in ledger.imports),
        "tasks on record": Task.objects.count(),
        "runs of them cut off": again["runs"] or 0,
    }
    print(json.dumps({"counts": counts, "problems": problems}))


def _compare(what: str, expected: Iterable[Any], stored: Iterable[Any]) -> Iterator[str]:
    wanted, found = (Counter(map(tuple, rows)) for rows in (expected, stored))
    yield from (f"{what} lost: {row}" for row in wanted - found)
    yield from (f"{what} doubled or unasked for: {row}" for row in found - wanted)


def _acknowledged(ledger: Ledger) -> Iterator[str]:
    latest = {(user, video): (user, video, stars) for user, video, stars in ledger.ratings}
    ratings = Rating.objects.filter(withdrawn=False).values_list("user", "resource", "stars")
    yield from _compare("rating", latest.values(), ratings)
    tags = Tag.objects.exclude(author=None).values_list("author", "resource", "title")
    yield from _compare("tag", ledger.tags, tags)
    yield from _compare(
        "goal", set(map(tuple, ledger.goals)), Goal.objects.values_list("user", "pk")
    )
    titles = dict(ledger.edits)
    stored = Resource.objects.filter(pk__in=titles).values_list("pk", "title")
    yield from _compare("edit", titles.items(), stored)
    steps = Step.objects.filter(slot__endswith=":title").values_list("resource", "after__value")
    yield from _compare("edit's history", ledger.edits, steps)


def _accepted(ledger: Ledger) -> Iterator[str]:
    for task in Task.objects.exclude(state=Task.State.DONE):
        # Work on a timer may have come due this moment.
        if not (task.is_open and registry[task.name].every):
            yield f"task {task} is {task.state}: {task.error}"
    for model, entries in ((Import, ledger.imports), (Upload, ledger.uploads)):
        done = model.objects.filter(pk__in=dict(entries), task__state=Task.State.DONE)
        expected = [[pk] for pk, _rows in entries]
        yield from _compare(model.__name__, expected, done.exclude(result={}).values_list("pk"))
    imported = Resource.objects.filter(url__startswith="https://example.org/faults/")
    links = [[link] for _pk, some in ledger.imports for link in some]
    whole = search.with_all_words(imported.exclude(score=None), "knots")
    yield from _compare("imported row", links, imported.values_list("url"))
    yield from _compare("score or index entry", links, whole.values_list("url"))
    employers = [[name] for _pk, some in ledger.uploads for name in some]
    yield from _compare("advert", employers, Vacancy.objects.values_list("employer"))
    mined = Survey.objects.filter(bundled=False, job__name__iexact=JOB).values_list("adverts")
    yield from _compare("count of mined adverts", [[len(employers)]] if employers else [], mined)
    grown = Resource.objects.aggregate(at=Max("created_at"))["at"]
    for skill in Skill.objects.exclude(matched_at__gte=grown):
        yield f"skill {skill} has not been matched to the latest import"


def _derived() -> Iterator[str]:
    """Rebuilds from the events, and takes the rebuilding back."""
    with transaction.atomic():
        stored = _preferences()
        for user in User.objects.all():
            relearn(user)
        rebuilt = _preferences()
        corrected = recount_all().corrected
        transaction.set_rollback(True)
    for user in stored.keys() | rebuilt.keys():
        if not np.allclose(stored.get(user, np.nan), rebuilt.get(user, np.nan)):
            yield f"learner {user}'s preferences differ from a rebuild"
    if corrected:
        yield f"{corrected} travel-well counts differ from a recount"
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA integrity_check")
            yield from (f"SQLite: {line}" for (line,) in cursor.fetchall() if line != "ok")


def _preferences() -> dict[int, list[float]]:
    rows = Preference.objects.values_list("user", "ratings", "weights", "published_weights")
    return {
        user: [count, *(weights[name] for weights in both for name in sorted(weights))]
        for user, count, *both in rows
    }
