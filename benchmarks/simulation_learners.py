"""Simulated learners: what each truly thinks of a video, which no ranker is told."""

from dataclasses import dataclass, replace
from zlib import crc32

import numpy as np
from numpy.random import Generator
from scipy.stats import rankdata

from benchmarks.simulation_videos import Shelf
from recommender.learning.descent import Array
from recommender.learning.situation import Mask

# The first suits the published ranker exactly, and the second suits ours. Neither has the rest.
KINDS = (
    "linear in the published features",
    "one best length",
    "nothing over a time limit",
    "long only if it fits well",
    "favourite makers and words",
)
RATING_NOISE = 0.12  # about half a star
WHIM = 0.03  # what a learner feels about one video for no reason that shows
OUT_OF_ORDER = 0.2


@dataclass(frozen=True)
class Taste:
    kind: str
    common: Array  # for fit, popularity and text similarity
    linear: Array  # for the four published features
    minutes: float
    seed: int  # of the favourites


def any_taste(random: Generator, kind: str) -> Taste:
    return Taste(
        kind,
        common=np.abs(random.normal([0.06, 0.04, 0.01], [0.03, 0.03, 0.02])),
        linear=random.normal([0.05, 0.05, 0, 0.05], 0.06),
        minutes=float(np.exp(random.uniform(np.log(4), np.log(45)))),
        seed=int(random.integers(2**31)),
    )


def colleague(random: Generator, usual: Taste) -> Taste:
    """Someone of the same occupation: much alike, though one in five is not at all."""
    if random.random() < 0.2:
        return any_taste(random, str(random.choice(KINDS)))
    return replace(
        usual,
        common=np.abs(random.normal(usual.common, 0.015)),
        linear=random.normal(usual.linear, 0.03),
        minutes=usual.minutes * float(np.exp(random.normal(0, 0.3))),
    )


def liking(random: Generator, taste: Taste, shelf: Shelf) -> Array:
    """For each video, about 0 to 1."""
    pool = shelf.pool
    known = pool.seconds > 0
    minutes = np.where(known, pool.seconds, np.median(pool.seconds[known])) / 60
    fit = _standard(pool.fit)
    common = [fit, _standard(rankdata(shelf.likes)), _standard(pool.published[:, 3])]
    value = taste.common @ common
    match KINDS.index(taste.kind):
        case 0:
            value = taste.linear @ [_standard(column) for column in pool.published.T]
        case 1:
            value += 0.35 * np.exp(-(np.log(minutes / taste.minutes) ** 2) / (2 * 0.6**2))
        case 2:
            value -= 0.3 * (minutes > taste.minutes)
        case 3:
            value += 0.1 * np.sign(fit) * _standard(np.log(minutes))
        case 4:
            words = [sum(_feeling(taste, w) for w in t.lower().split()) for t in shelf.titles]
            makers = [_feeling(taste, maker) for maker in shelf.makers]
            value += 0.07 * (_standard(np.array(words)) + _standard(np.array(makers)))
    return 0.5 + value - value.mean() + random.normal(0, WHIM, len(value))


def satisfaction(liked: Array, shelf: Shelf, open_: Mask) -> Array:
    """A lesson is worth less to someone who has not had the one before it in its course."""
    pool = shelf.pool
    rows = np.flatnonzero(open_)
    waits = rows[1:][(pool.course[rows[1:]] == pool.course[rows[:-1]])]
    result = liked.copy()
    result[waits[pool.course[waits] > 0]] -= OUT_OF_ORDER
    return result.clip(0, 1)


def stars(random: Generator, satisfied: float) -> int:
    return int(np.clip(round(1 + 4 * random.normal(satisfied, RATING_NOISE)), 1, 5))


def _standard(values: Array) -> Array:
    return (values - values.mean()) / (values.std() or 1)


def _feeling(taste: Taste, thing: str) -> float:
    return (crc32(f"{thing} {taste.seed}".encode()) * 2654435761 % 2**32) / 2**31 - 1
