"""The default ranker's features, each about -1 to 1, and what a new learner makes of them."""

import numpy as np

from recommender.learning.descent import Array, Model

USUAL_SECONDS = 12 * 60
# Lengths that a learner can prefer, or avoid, more sharply than one curve could say.
MINUTES = (3, 6, 12, 25, 50)
MANY_LIKES = 20

# The default weight, in satisfaction from 0 to 1, and how many ratings it counts as.
_OF_VIDEO = {
    # Pulled least, so that it is what takes up a learner's being strict or generous.
    "base": (0.5, 0.1),
    "fit": (0.15, 1.5),
    "similarity": (0.05, 1),
    "popularity": (0.15, 0.5),
    "length": (-0.01, 0.5),
    "length_squared": (-0.03, 1.5),
    **{f"near_{minutes}": (0, 1.2) for minutes in MINUTES},
    "course": (0.16, 1.5),
    "captions": (0.02, 6),
    "age": (-0.03, 6),
    "quality": (0.03, 6),
}
_OF_LEARNER = {
    "level": (0.1, 6),
    "language": (0.1, 3),
    "mother_tongue": (0.05, 3),
    "field": (0.1, 3),
}
_OF_HISTORY = {
    "next_in_series": (0.22, 4),
    "disliked_course": (-0.2, 3),
    "watched_next": (0.55, 0.5),
    "like_recent": (0.06, 1.5),
}
_ALL = _OF_VIDEO | _OF_LEARNER | _OF_HISTORY
OF_VIDEO, OF_HISTORY = tuple(_OF_VIDEO), tuple(_OF_HISTORY)

DEFAULT = Model(
    names=tuple(_ALL),
    default=np.array([weight for weight, _ in _ALL.values()], dtype=float),
    pull=np.array([pull for _, pull in _ALL.values()], dtype=float),
    steps=2**13,
)


def describe(
    *,
    fit: Array,
    similarity: Array,
    net_likes: Array,
    seconds: Array,
    lessons: Array,
    captions: Array,
    years_old: Array,
    quality: Array,
) -> Array:
    """The features that one skill's videos have for everyone. NaN is unknown, and so typical."""
    columns = {
        "base": np.ones_like(fit),
        "fit": (fit - 0.75) * 4,
        # A rank, since each way of comparing texts has a scale of its own.
        "similarity": _rank(similarity),
        "popularity": popularity(net_likes),
        **of_length(seconds),
        # How much its course teaches at its level: least for a talk, most from 20 lessons on.
        "course": np.minimum(np.log1p(lessons) / 3, 1) - 0.5,
        "captions": captions,
        "age": np.minimum(years_old / 8, 2) - 1,
        "quality": (quality - 0.6) * 2.5,
    }
    return np.nan_to_num(np.column_stack([columns[name] for name in OF_VIDEO]))


def popularity(net_likes: Array) -> Array:
    """By log and by rank, since min-max scaling would squash most videos into the lowest tenth."""
    net_likes = np.nan_to_num(net_likes)
    logs = np.sign(net_likes) * np.log1p(np.abs(net_likes))
    # Among a handful of likes, a rank would make too much of one.
    trust = min(np.abs(net_likes).max(initial=0) / MANY_LIKES, 1)
    return (logs / np.abs(logs).max(initial=4) + trust * _rank(net_likes)) * 2 / 3


def of_length(seconds: Array) -> dict[str, Array]:
    length = np.clip(np.log(seconds / USUAL_SECONDS) / 2, -1.5, 1.5)
    near = {
        f"near_{minutes}": np.exp(-2 * np.log(seconds / 60 / minutes) ** 2) - 0.25
        for minutes in MINUTES
    }
    # With the square, a learner can prefer "about ten minutes" over both ends.
    return {"length": length, "length_squared": np.nan_to_num(length**2, nan=0.25), **near}


def seconds_of(features: Array) -> Array:
    """The lengths that rows of features stand for; NaN if unknown."""
    length, squared = (features[:, OF_VIDEO.index(name)] for name in ("length", "length_squared"))
    return np.where(np.abs(length**2 - squared) < 0.01, USUAL_SECONDS * np.exp(2 * length), np.nan)


def _rank(values: Array) -> Array:
    """From -0.5 to 0.5, the same for equal values."""
    known = np.sort(values[~np.isnan(values)])
    places = known.searchsorted(values, "left") + known.searchsorted(values, "right")
    return np.where(np.isnan(values), 0, places / max(2 * len(known), 1) - 0.5)
