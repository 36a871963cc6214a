"""One skill's videos for a learner's languages: what each is worth, and the order to take them."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

import numpy as np

from recommender.learning import progress
from recommender.learning.order import MARATHON_SECONDS
from recommender.learning.situation import Ints, Pool, of_use, understood

_MOST_SHELVES, _MOST_RESULTS = 16, 30
T = TypeVar("T")


class Video(NamedTuple):
    id: int
    row: int  # in the pool, where a course's lessons are in order
    level: int
    topic: str
    course: int
    seconds: int
    is_timed: bool  # else its length is a guess


class Videos(Mapping[int, Video]):
    """By id. Each is made when it is asked for, since a request needs few of the thousands."""

    def __init__(self, pool: Pool) -> None:
        # Not the pool itself: it holds this, and a cycle would put off freeing them.
        self._row_of, self._timed, self._names = pool.row_of, pool.seconds, ["", *pool.topic_names]
        self._ids, self._seconds = pool.ids, pool.likely_seconds
        self.level, self.topic, self.course = pool.level, pool.topic, pool.course

    def at(self, row: int) -> Video:
        return Video(
            *(self._ids.item(row), row, self.level.item(row), self._names[self.topic.item(row)]),
            *(self.course.item(row), self._seconds.item(row), self._timed.item(row) > 0),
        )

    def each(self, rows: Ints) -> Iterator[Video]:
        return map(self.at, map(int, rows))

    def under(self, topics: Any) -> Any:
        """Whether each is under one of the topics with these names."""
        return np.array([name in topics for name in self._names])[self.topic]

    def __getitem__(self, pk: int) -> Video:
        return self.at(self._row_of[pk])

    def __contains__(self, pk: object) -> bool:
        return pk in self._row_of

    def __iter__(self) -> Iterator[int]:
        return iter(self._row_of)

    def __len__(self) -> int:
        return len(self._row_of)


@dataclass(frozen=True, eq=False)
class Shelf:
    videos: Videos  # in any language
    by_level: Sequence[Ints]  # the rows of those that the learner can follow
    offers: Sequence[tuple[float, int]]  # each level's minutes and topics
    has_topics: bool
    _kept: dict[Hashable, Any] = field(default_factory=dict, init=False)

    def kept(self, key: Hashable, work_out: Callable[[], T]) -> T:
        """For what depends on no more than this shelf and the key. It goes when the shelf does."""
        if len(self._kept) > _MOST_RESULTS:
            self._kept.clear()
        found = self._kept.get(key)
        return self._kept.setdefault(key, work_out()) if found is None else found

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


def _shelf(pool: Pool, languages: frozenset[str]) -> Shelf:
    usable, names = understood(pool, languages)[0], ["", *pool.topic_names]
    by_level = [
        _in_order(pool, np.flatnonzero(usable & (pool.level == level)))
        for level in range(progress.MASTERED)
    ]
    offers = [
        (
            int(pool.likely_seconds[rows].sum()) / 60,
            len({names[topic] for topic in set(pool.topic[rows].tolist())} - {""}),
        )
        for rows in by_level
    ]
    return Shelf(Videos(pool), by_level, offers, len(names) > 1)


def _in_order(pool: Pool, rows: Ints) -> Ints:
    """Courses by the topic that they open with; then single videos, one for each topic in turn."""
    _, course, sizes = np.unique(pool.course[rows], return_inverse=True, return_counts=True)
    is_lesson, topic = (pool.course[rows] > 0) & (sizes[course] > 1), pool.topic[rows]
    opening = np.full(len(sizes), np.inf)
    courses, first = np.unique(course[topic > 0], return_index=True)
    opening[courses] = topic[topic > 0][first]
    own = course[is_lesson]
    lessons = rows[is_lesson][np.lexsort([-sizes[own], opening[own], sizes[own] < 3])]

    singles = rows[~is_lesson][np.argsort(-pool.fit[rows[~is_lesson]], kind="stable")]
    topic, turn = pool.topic[singles], np.zeros(len(singles), dtype=int)
    for each in set(topic.tolist()):
        met = np.count_nonzero(pool.topic[lessons] == each)
        turn[topic == each] = met + np.arange(np.count_nonzero(topic == each))
    order = np.lexsort([topic, topic == 0, turn, pool.seconds[singles] > MARATHON_SECONDS])
    return np.append(lessons, singles[order])
