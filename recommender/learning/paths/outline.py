"""A path: a skill's topics by level, each with its videos and how far the learner has got."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from itertools import islice
from typing import Any

import numpy as np
from django.db.models import TextChoices
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from metadata.catalog.models import Level, Resource
from oerdash.accounts.models import User
from recommender.learning.goals import goals_of
from recommender.learning.models import Goal, Stage
from recommender.learning.paths.hours import Planner, week_of
from recommender.learning.paths.planning import Plan, Start, plan
from recommender.learning.paths.shelf import Shelf, Video, shelf_of
from recommender.learning.pools import pool_of
from recommender.learning.progress import Standing
from recommender.learning.recommend import Next, next_video
from recommender.paths.checks import cleared_level, questions_of
from recommender.paths.origin import Origin, origin_of
from recommender.paths.prerequisites import prerequisites_of
from recommender.skills.models import Skill, Topic


class State(TextChoices):
    KNOWN = "known", _("You know this")
    COVERED = "covered", _("Covered")
    STARTED = "started", _("Started")
    TO_DO = "to_do", _("To do")
    OPTIONAL = "optional", _("Optional")
    NONE_LEFT = "none_left", _("No video left for you")
    NO_VIDEO = "no_video", _("No video yet")


@dataclass(frozen=True)
class Step:
    topic: Topic | None  # none for a level's videos that are under no topic
    name: str
    state: State
    video: Resource | None  # the one to open
    planned: list[Resource]
    watched: list[Resource]
    seconds: int

    @property
    def is_done(self) -> bool:
        return self.state in (State.KNOWN, State.COVERED)


@dataclass(frozen=True)
class Part:
    level: Level
    steps: list[Step]
    has_check: bool

    @property
    def seconds(self) -> int:
        return sum(step.seconds for step in self.steps)


@dataclass(frozen=True)
class Needed:
    skill: Skill
    goal: Goal | None

    @property
    def is_met(self) -> bool:
        return self.goal is not None and self.goal.level > Stage.BEGINNER


@dataclass(frozen=True)
class Path:
    skill: Skill
    origin: Origin
    prerequisites: list[Needed]
    parts: list[Part]
    plan: Plan
    resources: dict[int, Resource]
    next: Next | None = None  # none in a preview
    finish: date | None = None

    @property
    def planned(self) -> list[tuple[Resource, int]]:
        """In the order to watch them, each with the seconds that it counts as."""
        return [
            (self.resources[v.id], v.seconds) for v in self.plan.videos if v.id in self.resources
        ]

    @property
    def topics(self) -> list[Step]:
        return [step for part in self.parts for step in part.steps if step.topic]


def path_of(goal: Goal) -> Path:
    user, skill = goal.user, goal.skill
    step = next_video(user, goal)
    planner = Planner(user, [step])
    cleared = max(goal.level, goal.start_level, cleared_level(user, skill))
    drawing = _Drawing(skill, planner.shelf(skill), planner.start(skill), planner.finished)
    return drawing.path(user, cleared, step, week_of(user).finish(drawing.plan.seconds))


def preview_of(skill: Skill, user: Any) -> Path:
    """The whole path, as it would be for someone who starts from nothing."""
    user = user if user.is_authenticated else User()
    start = Start(Standing(Stage.BEGINNER), Stage.MASTERED)
    return _Drawing(skill, shelf_of(pool_of(skill), user.languages), start, set()).path(user, 0)


class _Drawing:
    def __init__(self, skill: Skill, shelf: Shelf, start: Start, finished: set[int]) -> None:
        self.skill, self.start, self.topics = skill, start, list(skill.topics.all())
        self.plan = plan(shelf, start)
        self.names = {topic.name for topic in self.topics}
        self.planned = self._grouped(self.plan.videos)
        watched = (shelf.videos[pk] for pk in finished if pk in shelf.videos)
        self.watched = self._grouped(sorted(watched, key=lambda video: video.row))
        self.stocked: set[str | int] = set()
        self.open: defaultdict[str | int, list[Video]] = defaultdict(list)
        offered, first = np.concatenate(shelf.by_level), shelf.videos.get(start.first or 0)
        if first:
            offered = offered[np.argsort(offered != first.row, kind="stable")]
        loose = ~shelf.videos.under(self.names)
        members: dict[str | int, Any] = {name: shelf.videos.under({name}) for name in self.names}
        members |= {level: loose & (shelf.videos.level == level) for level in Level.values}
        for key, is_member in members.items():
            if is_member.any():
                self.stocked.add(key)
                in_turn = shelf.videos.each(offered[is_member[offered]])
                # A few to spare, as one may have been hidden since the pool was loaded.
                self.open[key] = list(islice((v for v in in_turn if v.id not in start.closed), 3))
        groups = [*self.planned.values(), *self.watched.values(), *self.open.values()]
        self.resources = Resource.objects.shown().in_bulk({v.id for each in groups for v in each})

    def _grouped(self, videos: Iterable[Video]) -> defaultdict[str | int, list[Video]]:
        """By topic, or by level for those under none."""
        groups: defaultdict[str | int, list[Video]] = defaultdict(list)
        for video in videos:
            groups[video.topic if video.topic in self.names else video.level].append(video)
        return groups

    def path(
        self, user: User, cleared: int, step: Next | None = None, finish: date | None = None
    ) -> Path:
        checked = set(questions_of(self.skill).values_list("level", flat=True))
        parts = [
            Part(level, steps, level in checked and level >= cleared)
            for level in Level
            if (steps := self._steps(level))
        ]
        needs = list(prerequisites_of(self.skill))
        goals = goals_of(user).filter(skill__in=needs) if needs and user.pk else []
        by_skill = {goal.skill_id: goal for goal in goals}
        needed = [Needed(skill, by_skill.get(skill.pk)) for skill in needs]
        origin = origin_of(self.skill, self.topics)
        return Path(self.skill, origin, needed, parts, self.plan, self.resources, step, finish)

    def _steps(self, level: Level) -> list[Step]:
        steps = [self._step(t.name, t.name, t) for t in self.topics if t.level == level]
        name = gettext("More at this level") if steps else gettext("Videos at this level")
        rest = self._step(level.value, name, None)
        is_next = rest.video and rest.video.pk == self.start.first
        wanted = rest.planned or rest.watched or is_next or (rest.video and not steps)
        return [*steps, rest] if wanted else steps

    def _step(self, key: str | int, name: str, topic: Topic | None) -> Step:
        planned, watched, open_ = (
            [self.resources[video.id] for video in group[key] if video.id in self.resources]
            for group in (self.planned, self.watched, self.open)
        )
        is_met = bool(watched) or key in self.start.standing.covered
        if key in self.start.known:
            state = State.KNOWN
        elif planned:
            state = State.STARTED if is_met else State.TO_DO
        elif is_met:
            state = State.COVERED
        elif open_:
            state = State.OPTIONAL
        else:
            state = State.NONE_LEFT if key in self.stocked else State.NO_VIDEO
        is_next = [video for video in open_ if video.pk == self.start.first]
        video = next(iter([*is_next, *planned, *open_, *watched]), None)
        seconds = sum(video.seconds for video in self.planned[key])
        return Step(topic, name, state, video, planned, watched, seconds)
