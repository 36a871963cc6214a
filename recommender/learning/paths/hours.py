"""What a learner has left to watch, for each goal and for several skills together."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cached_property
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from oerdash.accounts.models import User
from oerdash.prepared import prepared
from recommender.learning.credits import standings, ticks_by_skill
from recommender.learning.models import ABOUT_ONE_SKILL, Difficulty, Rating, Skip, SkipReason, Stage
from recommender.learning.paths.planning import Plan, Start, plan
from recommender.learning.paths.schedule import Week
from recommender.learning.paths.shelf import Shelf, shelf_of
from recommender.learning.pools import pool_of
from recommender.learning.progress import Standing
from recommender.learning.recommend import Next
from recommender.skills.models import Skill


@dataclass(frozen=True)
class Joint:
    """Several skills' plans as one. A video that teaches two of them is in it once."""

    seconds: int
    videos: int
    finish: date | None
    short: list[Skill]  # whose videos run out before the target


def week_of(user: User) -> Week:
    return Week(user.weekly_minutes, timezone.localdate() + timedelta(days=1))


@prepared
def _ratings(user: int) -> QuerySet[Rating, Any]:
    ratings = Rating.objects.filter(user=user).order_by("pk")
    return ratings.values_list("resource", "finished", "withdrawn", "difficulty")


@prepared
def _skips(user: int) -> QuerySet[Skip, Any]:
    return Skip.objects.filter(user=user).values_list("resource", "skill", "reason")


class Planner:
    """Reads a learner's record once, however many goals and skills it is then asked about."""

    def __init__(self, user: User, steps: Sequence[Next]) -> None:
        self.user = user
        self.steps = {step.goal.skill_id: step for step in steps}
        self.ticks = ticks_by_skill(user)
        goals = [step.goal for step in steps if not step.goal.reached]
        self._standings = standings(user, goals, self.ticks)
        self._rated = {
            video: finished and not withdrawn and felt != Difficulty.TOO_HARD
            for video, finished, withdrawn, felt in _ratings(user.pk)
        }
        self._skips = _skips(user.pk)

    @cached_property
    def finished(self) -> set[int]:
        return {video for video, finished in self._rated.items() if finished}

    def shelf(self, skill: Skill) -> Shelf:
        return shelf_of(pool_of(skill), self.user.languages)

    def start(self, skill: Skill) -> Start:
        """A skill that is no goal yet starts as it would if it were added now."""
        videos = self.shelf(skill).videos
        skipped = {
            video: reason
            for video, only, reason in self._skips
            if video in videos and (only == skill.pk or reason not in ABOUT_ONE_SKILL)
        }
        rated = [video for video in self._rated if video in videos]
        closed = frozenset([*rated, *skipped])
        if step := self.steps.get(skill.pk):
            goal = step.goal
            standing = self._standings.get(goal.pk) or Standing(goal.level)
            known = frozenset(tick.name for tick in self.ticks[skill.pk])
            first = step.resource.pk if step.resource else None
            return Start(standing, goal.target, closed, known, first)
        studied = (v for v in rated if self._rated[v] and skipped.get(v) != SkipReason.OFF_TOPIC)
        return Start(Standing(Stage.BEGINNER), Stage.INTERMEDIATE, closed, assumed=tuple(studied))

    def plan(self, skill: Skill) -> Plan:
        return plan(self.shelf(skill), self.start(skill))

    def together(self, skills: Sequence[Skill]) -> Joint:
        """Each skill's plan starts from what the plans before it will have taught."""
        lengths: dict[int, int] = {}
        short = []
        for skill in skills:
            shelf, start = self.shelf(skill), self.start(skill)
            shared = (pk for pk in lengths if pk in shelf.videos and pk not in start.closed)
            own = plan(shelf, replace(start, assumed=(*start.assumed, *shared)))
            lengths |= {video.id: video.seconds for video in own.videos}
            if own.is_short:
                short.append(skill)
        seconds = sum(lengths.values())
        return Joint(seconds, len(lengths), week_of(self.user).finish(seconds), short)
