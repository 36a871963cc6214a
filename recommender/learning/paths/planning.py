"""The videos that take a learner to a target, found by applying the progress rules to each."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from recommender.learning.paths.shelf import Shelf, Video
from recommender.learning.progress import Standing


@dataclass(frozen=True)
class Start:
    standing: Standing
    target: int
    closed: frozenset[int] = frozenset()  # rated or skipped, so never offered again
    known: frozenset[str] = frozenset()  # topics ticked at placement
    first: int | None = None  # the goal's next video
    assumed: tuple[int, ...] = ()  # to be counted as watched first


@dataclass(frozen=True)
class Plan:
    videos: tuple[Video, ...]
    end: Standing
    is_short: bool  # the videos run out before the target

    @cached_property
    def seconds(self) -> int:
        return sum(video.seconds for video in self.videos)

    @property
    def untimed(self) -> int:
        return sum(not video.is_timed for video in self.videos)


def plan(shelf: Shelf, start: Start) -> Plan:
    return shelf.kept(start, lambda: _plan(shelf, start))


def _plan(shelf: Shelf, start: Start) -> Plan:
    standing = start.standing
    for pk in start.assumed:
        standing = standing.after(shelf.study(shelf.videos[pk]))
    taken = {*start.closed, *start.assumed}
    videos: list[Video] = []
    first = shelf.videos.get(start.first or 0)
    while standing.level < start.target:
        level, last = standing.level, videos[-1] if videos else first
        for video in _queue(shelf, level, first, last, start.known):
            if video.id not in taken:
                taken.add(video.id)
                videos.append(video)
                standing = standing.after(shelf.study(video))
                if standing.level != level:
                    break
        else:
            break
    return Plan(tuple(videos), standing, standing.level < start.target)


def _queue(
    shelf: Shelf, level: int, first: Video | None, last: Video | None, known: frozenset[str]
) -> Iterator[Video]:
    """As recommendations go: on through a course, known topics last, and then a level up."""
    if first and first.level >= level:
        yield first
    videos = shelf.videos
    for rows in shelf.by_level[level:]:
        new = rows[~videos.under(known)[rows]] if known else rows
        if last and last.course:
            yield from videos.each(new[(videos.course[new] == last.course) & (new > last.row)])
        yield from videos.each(new)
        yield from videos.each(rows)
