"""One skill's videos for a learner's languages: what each is worth, and the order to take them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from math import inf
from typing import Any, NamedTuple, TypeVar

import numpy as np

from recommender.learning import progress
from recommender.learning.order import MARATHON_SECONDS
from recommender.learning.situation import Pool, of_use, understood

_MOST_SHELVES, _MOST_RESULTS = 16, 100
T = TypeVar("T")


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
    _kept: dict[Hashable, Any] = field(default_factory=dict, init=False)

    def kept(self, key: Hashable, work_out: Callable[[], T]) -> T:
        """For what depends on no more than this shelf and the key. It goes when the shelf does."""
        if len(self._kept) > _MOST_RESULTS:
            self._kept.clear()
        found = self._kept.get(key)
        return self._kept.setdefault(key, work_out()) if found is None else found

    @cached_property
    def lessons(self) -> dict[tuple[int, int], list[Video]]:
        """Those of `by_level`, by level and course."""
        found = defaultdict(list)
        for video in chain(*self.by_level):
            if video.course:
                found[video.level, video.course].append(video)
        return dict(found)

    def study(self, video: Video, seconds: int | None = None) -> progress.Study:
        """What finishing it earns. What a level asks depends on what there is to study in it."""
        worth = progress.worth((seconds or video.seconds) / 60, *self.offers[video.level])
        return progress.Study(video.level, *worth, video.topic, finished=True)


def shelf_of(pool: Pool, languages: frozenset[str]) -> Shelf:
    key = of_use(pool, languages)
    if not (shelf := pool.shelves.get(key)):
        if len(pool.shelves) >= _MOST_SHELVES:
            pool.shelves.clear()
        shelf = pool.shelves[key] = _shelf(pool, languages)
    return shelf


def _videos(pool: Pool) -> dict[int, Video]:
    for other in list(pool.shelves.values()):
        return other.videos
    names = ["", *pool.topic_names]
    columns = (
        *(pool.row_of, pool.row_of.values(), pool.level.tolist()),
        *([names[topic] for topic in pool.topic.tolist()], pool.course.tolist()),
        *(pool.likely_seconds.tolist(), (pool.seconds > 0).tolist()),
    )
    return dict(zip(pool.row_of, map(Video._make, zip(*columns, strict=True)), strict=True))


def _shelf(pool: Pool, languages: frozenset[str]) -> Shelf:
    by_id = _videos(pool)
    videos = list(by_id.values())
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
    return Shelf(by_id, by_level, offers, bool(pool.topic_names))


def _in_order(pool: Pool, rows: list[int]) -> list[int]:
    """Courses by the topic that they open with; then single videos, one for each topic in turn."""
    course, topic, fit = pool.course.tolist(), pool.topic.tolist(), pool.fit.tolist()
    sizes = Counter(course[row] for row in rows if course[row])
    lessons = [row for row in rows if sizes[course[row]] > 1]
    opening = {course[row]: topic[row] for row in reversed(lessons) if topic[row]}
    rank = {each: (size < 3, opening.get(each, inf), -size) for each, size in sizes.items()}
    lessons.sort(key=lambda row: rank[course[row]])
    met = Counter(topic[row] for row in lessons)
    is_marathon, turn = (pool.seconds > MARATHON_SECONDS).tolist(), {}
    for row in sorted(set(rows).difference(lessons), key=lambda row: (-fit[row], row)):
        turn[row] = (is_marathon[row], met[topic[row]], not topic[row], topic[row])
        met[topic[row]] += 1
    return [*lessons, *sorted(turn, key=turn.__getitem__)]
