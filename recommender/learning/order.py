"""The rules that no taste overrides: the order in which things are taught, and refused lengths."""

from collections.abc import Collection

import numpy as np

from recommender.learning.descent import Array
from recommender.learning.situation import Ints, Judged, Mask, Pool

# A lesson waits for those of earlier units in its course, unless they fit this much worse.
CLEARLY_WORSE = 0.15
# What a video of unknown length is taken to have been when it is refused as too long.
LONG_SECONDS = 20 * 60
MOST_AHEAD = 3
# A longer video tends to hit the limit on what one can earn, so it comes last.
MARATHON_SECONDS = 90 * 60


def in_turn(pool: Pool, open_: Mask) -> Mask:
    """Leaves out each lesson that has an open one before it: no part 7 before part 1."""
    rows = np.flatnonzero(open_)
    course, unit = pool.course[rows], pool.unit[rows]
    same_course = (course[1:] == course[:-1]) & (course[1:] > 0)
    # Lifting each course above the last lets one running maximum serve them all.
    lifted = pool.fit[rows] + 2 * np.concatenate([[0], np.cumsum(~same_course)])
    best_before = np.maximum.accumulate(lifted)[:-1]
    waits = same_course & ((unit[1:] == unit[:-1]) | (best_before >= lifted[1:] - CLEARLY_WORSE))
    result = open_.copy()
    result[rows[1:][waits]] = False
    return result


def leads_to(pool: Pool) -> Ints:
    """Each video's topic. A lesson with none, such as a welcome, takes its course's next."""
    count = len(pool.ids)
    own = np.where(pool.topic > 0, np.arange(count), count - 1)
    ahead = np.minimum.accumulate(own[::-1])[::-1]
    same_course = (pool.course > 0) & (pool.course[ahead] == pool.course)
    return np.where(same_course, pool.topic[ahead], pool.topic)


def unknown(pool: Pool, open_: Mask, known: Collection[int]) -> Mask:
    """Leaves out the topics that the learner knows, and what leads to them, while they can be."""
    if known:
        for topics in (leads_to(pool), pool.topic):
            if (rest := open_ & ~np.isin(topics, list(known))).any():
                return rest
    return open_


def topics_ahead(pool: Pool, open_: Mask, covered: set[int]) -> Array:
    """How many topics that the learner has yet to meet come before each video's."""
    to_come = sorted(set(np.flatnonzero(np.bincount(pool.topic[open_])).tolist()) - covered - {0})
    # A video on a covered topic, or on none, ranks as if it were a few topics away.
    ahead = np.full(len(pool.topic_names) + 1, 2 if to_come else 0, dtype=float)
    ahead[to_come] = np.minimum(np.arange(len(to_come)), MOST_AHEAD)
    return ahead[leads_to(pool)]


def shorter(pool: Pool, refused: int, share: float = 1) -> Mask:
    # With its length unknown, a video may be as long as the one refused.
    return (pool.seconds > 0) & (pool.seconds < share * (pool.seconds[refused] or LONG_SECONDS))


def instead_of(pool: Pool, open_: Mask, refused: int) -> Mask:
    """What may follow a video just refused as too long: a longer one only as the last resort."""
    due, short = in_turn(pool, open_), shorter(pool, refused)
    for wanted in (due & short, open_ & short, open_ & (pool.seconds == 0)):
        if wanted.any():
            return in_turn(pool, wanted)
    return due & (pool.seconds == pool.seconds[due].min())


def too_long(pool: Pool, verdicts: Judged) -> Mask:
    result = np.zeros(len(pool.ids), dtype=bool)
    for row, verdict in verdicts:
        if verdict.too_long:
            result |= ~shorter(pool, row, share=0.8)
    return result
