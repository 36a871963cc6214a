"""Making the hit lists. Each holds what the search would find without it."""

import time
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import Any

from metadata.catalog import search
from metadata.catalog.distinct import present
from metadata.catalog.models import Level, Resource
from metadata.catalog.text import words
from oerdash.background.progress import Progress
from recommender.matching import hitlists
from recommender.matching.filters import TRAVEL_VALUE, WEIGHT, VideoFilter
from recommender.matching.models import HitList
from recommender.skills.models import Skill

# A smaller catalogue is searched quickly enough as it is.
LARGE_CATALOGUE = 10_000
# Beyond this, lists that are some minutes behind are better than doing without.
MAY_LAG_FROM = 50_000
COMMON_HITS, MOST_WORDS = 300, 6000
SAMPLE = 4000
# Then other work has its turn.
SECONDS_AT_ONCE = 15


def choose_words() -> list[str]:
    """The commonest first. Lists of any others are dropped."""
    common = _common_words() if is_large() else {}
    _keep_only(common, HitList.objects.filter(key__startswith="q="))
    return list(common.values())


def list_words(common: list[str], progress: Progress) -> list[str]:
    """Returns those for which there was no time."""
    weights = dict(Resource.objects.shown().values_list("pk", WEIGHT)) if common else {}
    until = time.monotonic() + SECONDS_AT_ONCE
    for done, word in enumerate(common):
        if done and time.monotonic() > until:
            return common[done:]
        progress("Listing the videos of common words", done, len(common))
        found = ((pk, score * weights.get(pk, 1)) for pk, score in search.relevances(word))
        _store(hitlists.word_key(word), found)
    return []


def list_filters(progress: Progress) -> None:
    choices, keys = list(_choices()) if is_large() else [], []
    for done, choice in enumerate(choices):
        progress("Listing the videos of each filter", done, len(choices))
        videos = VideoFilter(choice, Resource.objects.shown())
        # A skill may have been deleted meanwhile.
        if not videos.is_valid():
            continue
        keys.append(key := videos.list_keys()[-1])
        if "sort" in choice:
            _store(key, videos.qs.order_by().values_list("pk", TRAVEL_VALUE))
        elif "skill" in choice:
            ids = list(videos.qs.values_list("pk", flat=True))
            hitlists.store(key, ids, range(len(ids), 0, -1))
        else:
            hitlists.store(key, list(videos.qs.order_by().values_list("pk", flat=True)))
    _keep_only(keys, HitList.objects.exclude(key__startswith="q="))


def drop_outdated() -> None:
    """Search then asks the database, until they are made again."""
    if HitList.objects.exists() and not Resource.objects.order_by("pk")[MAY_LAG_FROM:].exists():
        HitList.objects.all().delete()


def lacks_words() -> bool:
    return not HitList.objects.filter(key__startswith="q=").exists()


def is_large() -> bool:
    return Resource.objects.shown().count() >= LARGE_CATALOGUE


def _store(key: str, scored: Any) -> None:
    rows = list(scored)
    hitlists.store(key, [pk for pk, _ in rows], [score for _, score in rows])


def _keep_only(keys: Any, among: Any) -> None:
    for key in set(among.values_list("key", flat=True)).difference(keys):
        HitList.objects.filter(key=key).delete()


def _common_words() -> dict[str, str]:
    """By key. A sample is enough, since a missed word is only slower."""
    ids = list(Resource.objects.shown().order_by("pk").values_list("pk", flat=True))
    sample = Random(0).sample(ids, min(SAMPLE, len(ids)))
    holders: Counter[str] = Counter()
    spelling: dict[str, str] = {}
    for start in range(0, len(sample), 100):
        resources = Resource.objects.shown().filter(pk__in=sample[start : start + 100])
        for _pk, columns in search.texts_of(list(resources)):
            own = {hitlists.word_key(word): word for word in sorted(set(words(" ".join(columns))))}
            holders.update(own.keys())
            spelling |= own
    least = COMMON_HITS * len(sample) / len(ids)
    common = (key for key, count in holders.most_common() if count >= least and len(key) < 60)
    return {key: spelling[key] for key in islice(common, MOST_WORDS)}


def _choices() -> Iterator[dict[str, Any]]:
    yield {}
    levels = [level.name.lower() for level in Level]
    values = {
        "language": present("likely_language"),
        "source": present("source"),
        "captions": ["any", "none", *set(" ".join(present("caption_codes")).split())],
    }
    for name in ("level", "length", "licence", "travels", "sort"):
        values[name] = [value for value, _ in VideoFilter.base_filters[name].extra["choices"]]
    yield from ({name: value} for name in values for value in values[name])
    for skill in Skill.objects.filter(video_count__gt=0).values_list("pk", flat=True):
        yield {"skill": skill}
        yield from ({"skill": skill, "level": level} for level in levels)
