"""One skill's videos for a learner's languages: what each is worth, and the order to take them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from math import inf
from typing import Any, NamedTuple

import numpy as np

from recommender.learning import progress
from recommender.learning.order import MARATHON_SECONDS
from recommender.learning.ranking import Pool, understood


class Video(NamedTuple):
    id: int
    row: int  # in the pool, where a course's lessons are in order
    level: int
    topic: str
    course: int
    seconds: int
    is_timed: bool  # else its length is a guess


@dataclass(frozen=True, eq=False)
class Shelf:
    videos: dict[int, Video]  # in any language
    by_level: Sequence[Sequence[Video]]  # those that the learner can follow
    offers: Sequence[tuple[float, int]]  # each level's minutes and topics
    has_topics: bool
    plans: dict[Any, Any] = field(default_factory=dict, init=False)

    def study(self, video: Video, seconds: int | None = None) -> progress.Study:
        """What finishing it earns. What a level asks depends on what there is to study in it."""
        worth = progress.worth((seconds or video.seconds) / 60, *self.offers[video.level])
        return progress.Study(video.level, *worth, video.topic, finished=True)


@dataclass(frozen=True)
class _Loaded:
    """Lets a pool, whose arrays have no hash, be a cache key."""

    pool: Pool

    def __hash__(self) -> int:
        return id(self.pool)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Loaded) and other.pool is self.pool


def shelf_of(pool: Pool, languages: frozenset[str]) -> Shelf:
    return _shelf(_Loaded(pool), languages)


@lru_cache(maxsize=64)
def _shelf(loaded: _Loaded, languages: frozenset[str]) -> Shelf:
    pool, names = loaded.pool, ["", *loaded.pool.topic_names]
    columns = (pool.ids, pool.level, pool.topic, pool.course, pool.likely_seconds)
    videos = [
        Video(pk, row, level, names[topic], course, seconds, bool(pool.seconds[row]))
        for row, (pk, level, topic, course, seconds) in enumerate(np.column_stack(columns).tolist())
    ]
    usable = understood(pool, languages)[0]
    by_level = [
        [
            videos[row]
            for row in _in_order(pool, np.flatnonzero(usable & (pool.level == n)).tolist())
        ]
        for n in range(progress.MASTERED)
    ]
    offers = [
        (sum(video.seconds for video in each) / 60, len({video.topic for video in each} - {""}))
        for each in by_level
    ]
    return Shelf({video.id: video for video in videos}, by_level, offers, len(names) > 1)


def _in_order(pool: Pool, rows: list[int]) -> list[int]:
    """Courses by the topic that they open with; then single videos, one for each topic in turn."""
    course, topic, fit = pool.course.tolist(), pool.topic.tolist(), pool.fit.tolist()
    sizes = Counter(course[row] for row in rows if course[row])
    lessons = [row for row in rows if sizes[course[row]] > 1]
    opening = {course[row]: topic[row] for row in reversed(lessons) if topic[row]}
    rank = {each: (size < 3, opening.get(each, inf), -size) for each, size in sizes.items()}
    lessons.sort(key=lambda row: rank[course[row]])
    met = Counter(topic[row] for row in lessons)
    turn = {}
    for row in sorted(set(rows).difference(lessons), key=lambda row: (-fit[row], row)):
        turn[row] = (
            pool.seconds[row] > MARATHON_SECONDS,
            met[topic[row]],
            not topic[row],
            topic[row],
        )
        met[topic[row]] += 1
    return [*lessons, *sorted(turn, key=turn.__getitem__)]
