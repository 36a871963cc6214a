"""What a ranker is given, a skill's videos and a learner, and what it gives back."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any

import numpy as np
from numpy.typing import NDArray

from recommender.learning.descent import Array
from recommender.learning.wording import Texts

Mask = NDArray[np.bool_]
Ints = NDArray[np.signedinteger]


@dataclass(frozen=True)
class Pool:
    """One skill's videos, each course's together and in order. Zero means none or unknown."""

    ids: Ints
    features: Array  # those of the default ranker that are the same for every learner
    published: Array  # those of the published ranker
    fit: Array
    level: Ints
    seconds: Ints
    likely_seconds: Ints  # guessed where the length is unknown
    course: Ints
    unit: Ints
    topic: Ints  # the topic's place in the skill, from 1
    topic_names: Sequence[str]
    topic_level: Ints  # of each video's topic, or else its own
    openness: Ints
    raters: Ints
    spoken: dict[str, Mask]  # by language, "" for unknown
    captioned: dict[str, Mask]
    texts: Texts
    flavours: Mapping[str, Array]  # by field of work, how much each video speaks of it
    sequels: Mapping[int, Mapping[int, float]]  # by row, the share who went on to each other row
    row_of: dict[int, int]
    # By languages. Kept here, so that they go when the pool does.
    shelves: dict[frozenset[str], Any] = field(default_factory=dict, init=False)


@dataclass(frozen=True)
class Verdict:
    """A rating or a skip."""

    video: int
    stars: int = 0
    finished: bool = False
    blames_course: bool = False
    too_long: bool = False


Judged = list[tuple[int, Verdict]]  # each with its video's row


@dataclass(frozen=True)
class Learner:
    weights: Array
    languages: frozenset[str]
    verdicts: Sequence[Verdict] = ()  # oldest first
    begun: dict[int, bool] = field(default_factory=dict)  # video: finished; latest first
    mother_tongue: str = ""
    fields: Mapping[str, float] = field(default_factory=dict)  # of their work, each up to 1
    known_topics: Collection[str] = ()
    taken: Collection[int] = ()  # the next videos of their other goals
    seed: int | None = None  # of their chances to explore; None for no exploring


class Why(StrEnum):
    UNFINISHED = auto()
    UNRATED = auto()
    NEXT_IN_COURSE = auto()
    SHORTER = auto()
    NONE_SHORTER = auto()
    EXPLORING = auto()
    WATCHED_NEXT = auto()
    COURSE_START = auto()
    NEW_TOPIC = auto()
    FIELD = auto()
    LIKED = auto()
    FITS = auto()


@dataclass(frozen=True)
class Choice:
    row: int
    why: Why
    by_captions: bool

    @property
    def is_resumed(self) -> bool:
        return self.why in (Why.UNFINISHED, Why.UNRATED)


def judged(pool: Pool, verdicts: Sequence[Verdict]) -> Judged:
    return [(pool.row_of[v.video], v) for v in verdicts if v.video in pool.row_of]


def of_use(pool: Pool, languages: frozenset[str]) -> frozenset[str]:
    """Those of a learner's languages that any of these videos has."""
    # Where neither source nor text shows a language, the title is short and nearly always English.
    codes = languages | {""} if "en" in languages else languages
    return frozenset(code for code in codes if code in pool.spoken or code in pool.captioned)


def understood(pool: Pool, languages: frozenset[str]) -> tuple[Mask, Mask]:
    """Which videos the learner can follow at all, and which by ear."""
    by_ear, by_eye = np.zeros((2, len(pool.ids)), dtype=bool)
    for code in of_use(pool, languages):
        by_ear |= pool.spoken.get(code, False)
        by_eye |= pool.captioned.get(code, False)
    return by_ear | by_eye, by_ear


def unseen(pool: Pool, learner: Learner, level: int) -> tuple[Mask, Mask]:
    """What is left for the learner from this level up, and what they can follow by ear."""
    open_, by_ear = understood(pool, learner.languages)
    open_ &= pool.level >= level
    open_[[row for row, _ in judged(pool, learner.verdicts)]] = False
    return open_, by_ear


def untaken(pool: Pool, learner: Learner, candidates: Mask) -> Mask:
    """Leaves out what another goal shows, unless nothing else can be offered."""
    free = candidates.copy()
    free[[pool.row_of[video] for video in learner.taken if video in pool.row_of]] = False
    return free if free.any() else candidates
