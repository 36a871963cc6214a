"""The ranker of Tavakoli, Hakimov, Ewerth and Kismihók (2020), kept as they describe it."""

import numpy as np

from recommender.learning.descent import Array, Model
from recommender.learning.situation import Choice, Learner, Pool, Why, unseen, untaken

PUBLISHED = Model(
    names=("popularity", "fit", "length", "similarity"),
    default=np.full(4, 0.25),
    pull=np.zeros(4),
    steps=64,
)


def describe(*, net_likes: Array, fit: Array, seconds: Array, similarity: Array) -> Array:
    """The vector X of each of one skill's videos."""
    return np.column_stack([_min_max(net_likes), fit, _min_max(seconds), similarity])


def _min_max(values: Array) -> Array:
    known = values[~np.isnan(values)]
    if not len(known) or not np.ptp(known):
        return np.zeros(len(values))
    # The paper's videos had every value. An unknown one is typical, not the least.
    return (np.nan_to_num(values, nan=np.median(known)) - known.min()) / np.ptp(known)


def cosines(features: Array, weights: Array) -> Array:
    lengths = np.linalg.norm(features, axis=1) * np.linalg.norm(weights)
    return features @ weights / np.where(lengths > 0, lengths, 1)


def choose(pool: Pool, learner: Learner, level: int) -> Choice | None:
    """The unseen video at this level, or else the nearest higher one, whose X is most like P."""
    open_, by_ear = unseen(pool, learner, level)
    if not open_.any():
        return None
    open_ = untaken(pool, learner, open_ & (pool.level == pool.level[open_].min()))
    row = int(np.argmax(np.where(open_, cosines(pool.published, learner.weights), -np.inf)))
    return Choice(row, Why.FITS, not by_ear[row])
