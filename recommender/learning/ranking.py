"""The default ranker: the learner's weights, within the order in which things are taught."""

from zlib import crc32

import numpy as np

from recommender.learning import order, signals
from recommender.learning.descent import Array
from recommender.learning.preferences import OF_VIDEO
from recommender.learning.situation import (
    Choice,
    Judged,
    Learner,
    Mask,
    Pool,
    Verdict,
    Why,
    judged,
    understood,
    unseen,
    untaken,
)

__all__ = ["Learner", "Pool", "Verdict", "choose", "understood"]

# These are amounts of predicted satisfaction, which runs from 0 to 1.
PER_TOPIC_AHEAD = 0.06
TOO_LONG = 0.3
MARATHON = 0.12
PER_OPENNESS = 0.002
MOST_GIVEN_UP = 0.08  # to explore

EXPLORE_ONE_IN = 8
# A video with fewer raters than this is new.
FEW_RATERS = 3
# Exploring never goes further below the fit of the video that it replaces.
FIT_GIVEN_UP = 0.05


def choose(pool: Pool, learner: Learner, level: int) -> Choice | None:
    """The best unseen video at this level, or else at the nearest higher one."""
    open_, by_ear = unseen(pool, learner, level)
    if not open_.any():
        return None
    verdicts = judged(pool, learner.verdicts)
    refused = verdicts[-1][0] if verdicts and verdicts[-1][1].too_long else None
    resumable = open_ if refused is None else open_ & order.shorter(pool, refused)
    for video, finished in learner.begun.items():
        row = pool.row_of.get(video)
        if row is not None and resumable[row] and video not in learner.taken:
            return Choice(row, Why.UNRATED if finished else Why.UNFINISHED, not by_ear[row])

    known = {n for n, name in enumerate(pool.topic_names, 1) if name in learner.known_topics}
    covered = known | {int(pool.topic[row]) for row, verdict in verdicts if verdict.finished}
    open_ = order.unknown(pool, open_ & (pool.level == pool.level[open_].min()), known)
    due = order.in_turn(pool, open_) if refused is None else order.instead_of(pool, open_, refused)
    due = untaken(pool, learner, due)

    own = signals.of_learner(pool, learner, level, open_)
    feature = dict(zip(OF_VIDEO, pool.features.T, strict=True)) | own
    followed = feature["next_in_series"] > 0
    ahead = order.topics_ahead(pool, open_, covered)
    score = (
        signals.satisfaction(pool, own, learner.weights)
        # A course that the learner follows may linger on a topic, or take a few in its own order.
        - PER_TOPIC_AHEAD * np.where(followed, ahead == order.MOST_AHEAD, ahead)
        - TOO_LONG * order.too_long(pool, verdicts)
        - MARATHON * (pool.seconds > order.MARATHON_SECONDS)
        + PER_OPENNESS * pool.openness
    )
    row = int(np.argmax(np.where(due, score, -np.inf)))
    why = _why(pool, row, verdicts, covered, feature)
    if refused is not None:
        if pool.seconds[refused] and pool.seconds[row]:
            why = Why.SHORTER if pool.seconds[row] < pool.seconds[refused] else Why.NONE_SHORTER
    elif why != Why.NEXT_IN_COURSE and _may_explore(learner, len(verdicts)):
        near = due & (score >= score[row] - MOST_GIVEN_UP) & (ahead <= ahead[row])
        if (new := _newest(pool, near, row, learner)) is not None:
            row, why = new, Why.EXPLORING
    return Choice(row, why, not by_ear[row])


def _may_explore(learner: Learner, turn: int) -> bool:
    """Fixed by the learner and their turn, so that a reload changes nothing. Never the first."""
    return learner.seed is not None and turn > 0 and (learner.seed + turn) % EXPLORE_ONE_IN == 0


def _newest(pool: Pool, near: Mask, best: int, learner: Learner) -> int | None:
    """A video nearly as good as the best that fewer have rated. Each learner gets their own."""
    new = near & (pool.raters < min(pool.raters[best], FEW_RATERS))
    rows = np.flatnonzero(new & (pool.fit >= pool.fit[best] - FIT_GIVEN_UP)).tolist()
    return min(
        rows, key=lambda row: crc32(f"{learner.seed} {pool.ids[row]}".encode()), default=None
    )


def _why(
    pool: Pool, row: int, verdicts: Judged, covered: set[int], feature: dict[str, Array]
) -> Why:
    course = pool.course[row]
    if course and any(v.stars and r < row and pool.course[r] == course for r, v in verdicts):
        return Why.NEXT_IN_COURSE
    is_first = row == 0 or pool.course[row - 1] != course
    reasons = {
        Why.WATCHED_NEXT: feature["watched_next"][row] > 0.3,
        Why.COURSE_START: course and is_first and course in pool.course[row + 1 :],
        Why.NEW_TOPIC: pool.topic[row] and pool.topic[row] not in covered,
        Why.FIELD: feature["field"][row] >= 0.9,
        Why.LIKED: feature["popularity"][row] > 0.25,
    }
    return next((why for why, holds in reasons.items() if holds), Why.FITS)
