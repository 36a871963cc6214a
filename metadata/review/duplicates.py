"""Whether two records under different links are one resource.

The same title is never enough: lessons, keynotes and lightning talks share titles, and a speaker
takes one talk to several conferences.
"""

from datetime import date
from enum import Enum, auto
from hashlib import blake2b
from typing import NamedTuple

from metadata.catalog.text import words

# A second upload is cut a little differently.
SECONDS_APART = 2
# A talk given again at a later conference may have had its details copied, length and all.
DAYS_APART = 60
TELLING_WORDS = 8
_ANYONE = frozenset("various speakers speaker unknown dr prof and".split())


class Likeness(Enum):
    LENGTH = auto()
    DESCRIPTION = auto()
    CREATOR = auto()


class Traits(NamedTuple):
    """Named after a `Resource`'s fields."""

    id: int
    title: str
    description: str
    creator: str
    duration: int | None
    published: date | None
    series_id: int | None
    language: str


def fingerprint(title: str) -> int:
    """Ignores case, accents and punctuation. Numbers count, so parts 1 and 2 differ."""
    digest = blake2b(" ".join(words(title) or [title]).encode(), digest_size=8).digest()
    return int.from_bytes(digest, signed=True)


def likeness(one: Traits, two: Traits) -> Likeness | None:
    """For two records with one fingerprint: what else shows them to be the same."""
    if _differ(one.language, two.language):
        return None
    names = [set(words(each.creator)) - _ANYONE for each in (one, two)]
    if all(names) and names[0].isdisjoint(names[1]):
        return None
    apart = abs(one.published - two.published).days if one.published and two.published else 0
    if apart > DAYS_APART and _differ(one.series_id, two.series_id):
        return None
    if one.duration and two.duration:
        if abs(one.duration - two.duration) > SECONDS_APART:
            return None
        # Whole minutes are a slot in a programme, which many talks have.
        if one.duration % 60:
            return Likeness.LENGTH
    if apart or _differ(one.series_id, two.series_id):
        return None
    texts = [words(each.description) for each in (one, two)]
    if min(map(len, texts)) >= TELLING_WORDS:
        first, second = map(set, texts)
        return Likeness.DESCRIPTION if len(first & second) > 0.8 * len(first | second) else None
    is_lesson = one.series_id and not one.published
    return Likeness.CREATOR if names[0] and names[0] == names[1] and not is_lesson else None


def _differ(one: object, two: object) -> bool:
    return bool(one and two and one != two)
