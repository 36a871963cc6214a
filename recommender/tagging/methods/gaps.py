"""What the class and the expert do not share: words, and moments."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np
from scipy.sparse import csr_array

from metadata.catalog.text import as_written
from recommender.tagging.methods.similarity import Taggers
from recommender.tagging.methods.wording import WITHIN, Point

Terms = Mapping[str, Mapping[str, str]]
# The class missed an expert's tag if fewer than this share of it tagged anything near.
MISSED_BELOW = 0.25
SIMILAR = 0.5
_MOST_BARS = 90


@dataclass(frozen=True)
class Term:
    term: str
    students: int


@dataclass(frozen=True)
class Vocabulary:
    expert_only: list[Term]
    students_only: list[Term]
    shared: list[Term]


@dataclass(frozen=True)
class Landmark:
    """An expert's tag, and how many students tagged near it: anything, and in similar words."""

    start: int
    title: str
    students: int
    in_similar_words: int
    missed: bool


@dataclass(frozen=True)
class Stretch:
    start: int
    end: int
    students: int
    has_expert: bool


def vocabulary(expert: Sequence[Point], students: Taggers, terms: Terms) -> Vocabulary:
    def used_in(tags: Sequence[Point]) -> set[str]:
        return set().union(*(terms[tag.title] for tag in tags))

    spelling = dict(chain.from_iterable(each.items() for each in terms.values()))
    for tag in expert:
        spelling |= terms[tag.title]
    users, own = Counter(chain.from_iterable(map(used_in, students))), used_in(expert)

    def listed(names: set[str]) -> list[Term]:
        telling = (name for name in names if not name.isdecimal())
        ranked = sorted(sorted(telling), key=users.__getitem__, reverse=True)
        return [Term(as_written(spelling[name]), users[name]) for name in ranked]

    return Vocabulary(
        listed(own - users.keys()), listed(users.keys() - own), listed(own & users.keys())
    )


def landmarks(expert: Sequence[Point], students: Taggers, wordings: csr_array) -> list[Landmark]:
    """`wordings` has a row for each of the expert's tags, and then for each of the students'."""
    tags = list(chain.from_iterable(students))
    owners = np.repeat(np.arange(len(students)), list(map(len, students)))
    starts = np.array([tag.start for tag in tags], int)
    own, theirs = wordings[: len(expert)], wordings[len(expert) :]
    found = []
    for place, tag in enumerate(expert):
        near = np.flatnonzero(np.abs(starts - tag.start) <= WITHIN)
        likeness = theirs[near] @ own[[place]].toarray()[0]
        any_words, similar = set(owners[near]), set(owners[near[likeness >= SIMILAR - 1e-6]])
        missed = len(any_words) < MISSED_BELOW * len(students)
        found.append(Landmark(tag.start, tag.title, len(any_words), len(similar), missed))
    return found


def stretches(expert: Sequence[Point], students: Taggers, length: int) -> list[Stretch]:
    """The whole video in equal parts, with how many students tagged in each."""
    steps = (15, 30, 60, 120, 300, 600, 3600, length)
    step = next(each for each in steps if length < each * _MOST_BARS)
    last = max(length - 1, 0) // step
    users = Counter(
        chain.from_iterable({min(tag.start // step, last) for tag in tags} for tags in students)
    )
    return [
        Stretch(
            start := part * step,
            start + step,
            users[part],
            any(start - WITHIN <= tag.start < start + step + WITHIN for tag in expert),
        )
        for part in range(last + 1)
    ]
