"""The next video for each of a learner's goals, with the reason for it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cached_property
from itertools import chain

from metadata.catalog.models import Level, Resource, shown_by_id
from oerdash.accounts.models import User
from recommender.learning import offers
from recommender.learning.credits import catch_up
from recommender.learning.descent import Array
from recommender.learning.history import learners_of
from recommender.learning.models import Goal
from recommender.learning.offers import Shown
from recommender.learning.paths.shelf import shelf_of
from recommender.learning.pools import pool_of
from recommender.learning.rankers import in_use
from recommender.learning.reasons import reason_for
from recommender.learning.situation import Choice, Learner, Pool, Verdict, Why, understood
from recommender.learning.weights import weights_of
from recommender.matching.tasks import being_matched
from recommender.skills.models import Skill


class Status(StrEnum):
    READY = auto()
    MATCHING = auto()
    REACHED = auto()
    NO_VIDEOS = auto()
    NONE_IN_LANGUAGE = auto()
    NONE_AT_LEVEL = auto()
    NONE_LEFT = auto()


@dataclass(frozen=True)
class Next:
    goal: Goal
    status: Status
    resource: Resource | None = None
    level: Level | None = None
    reason: str = ""

    @cached_property
    def watch_url(self) -> str:
        return f"{self.resource.get_absolute_url()}?goal={self.goal.pk}" if self.resource else ""


def next_videos(
    user: User, goals: Sequence[Goal], weights: Array | None = None, just_rated: bool = False
) -> list[Next]:
    """A goal that was `just_rated` goes on with its course, even if another shows that lesson."""
    if not goals:
        return []
    catch_up(user, goals)
    weights = weights_of(user) if weights is None else weights
    learners = learners_of(user, [goal.skill_id for goal in goals], weights)
    pools = [pool_of(goal.skill) for goal in goals]
    before = offers.showing(user)
    while True:
        shown = dict(before)
        choices = _share_out(goals, pools, learners, shown, just_rated)
        ids = [int(p.ids[c.row]) if c else 0 for p, c in zip(pools, choices, strict=True)]
        resources = shown_by_id(ids)
        # A video can be hidden or deleted after its pool was loaded.
        gone = [Verdict(pk) for pk in ids if pk and pk not in resources]
        if not gone:
            break
        learners = [replace(each, verdicts=[*gone, *each.verdicts]) for each in learners]
    offers.record(user, [each for skill, each in shown.items() if each != before.get(skill)])
    waiting = set() if all(choices) else being_matched()
    return [
        _offer(goal, pool, choice, resources[pk])
        if choice
        else Next(goal, _why_none(goal, pool, user, waiting))
        for goal, pool, choice, pk in zip(goals, pools, choices, ids, strict=True)
    ]


def next_video(
    user: User, goal: Goal, weights: Array | None = None, just_rated: bool = False
) -> Next:
    return next_videos(user, [goal], weights, just_rated)[0]


def _share_out(
    goals: Sequence[Goal],
    pools: Sequence[Pool],
    learners: Sequence[Learner],
    shown: dict[int, Shown],
    just_rated: bool,
) -> list[Choice | None]:
    """A video for each goal that no other goal shows. Brings `shown` up to date."""
    ranker = in_use()
    choices: dict[int, Choice | None] = {}
    avoided: dict[int, set[int]] = {}
    # A later goal can free or take a video, and the page should not change when it is reloaded.
    for goal, pool, learner in [*zip(goals, pools, learners, strict=True)] * 3:
        skill = goal.skill_id
        taken = offers.taken_from(skill, shown) & pool.row_of.keys()
        if goal.reached or avoided.get(skill) == taken:
            continue
        avoided[skill] = taken
        choice = ranker.choose(
            pool, replace(learner, taken=() if just_rated else taken), goal.level
        )
        if just_rated and choice and choice.why != Why.NEXT_IN_COURSE and taken:
            choice = ranker.choose(pool, replace(learner, taken=taken), goal.level)
        choices[skill], last = choice, shown.get(skill)
        if choice is None:
            shown.pop(skill, None)
        elif not (last and last.video == pool.ids[choice.row]):
            shown.pop(skill, None)
            name = "" if choice.is_resumed else ranker.name
            shown[skill] = Shown(skill, int(pool.ids[choice.row]), name)
        elif not choice.is_resumed:
            shown[skill] = last._replace(ranker=ranker.name)
    return [choices.get(goal.skill_id) for goal in goals]


def first_videos(skill: Skill, user: User | None, count: int) -> list[list[Resource]]:
    """For each level, what someone new to it would be offered, if they liked each video in turn."""
    pool, ranker, languages = pool_of(skill), in_use(), (user or User()).languages

    def choose_each(level: int) -> list[int]:
        verdicts: list[Verdict] = []
        learner = Learner(ranker.model.default, languages, verdicts)
        while len(verdicts) < count and (choice := ranker.choose(pool, learner, level)):
            if pool.level[choice.row] != level:
                break
            verdicts.append(Verdict(int(pool.ids[choice.row]), stars=4, finished=True))
        return [verdict.video for verdict in verdicts]

    shelf = shelf_of(pool, languages)
    ids = shelf.kept((ranker.name, count), lambda: list(map(choose_each, Level)))
    resources = shown_by_id(list(chain(*ids)))
    return [[resources[pk] for pk in each if pk in resources] for each in ids]


def _why_none(goal: Goal, pool: Pool, user: User, waiting: set[int]) -> Status:
    if goal.reached:
        return Status.REACHED
    if goal.skill.matched_at is None or goal.skill_id in waiting:
        return Status.MATCHING
    if not len(pool.ids):
        return Status.NO_VIDEOS
    usable = understood(pool, user.languages)[0]
    if not usable.any():
        return Status.NONE_IN_LANGUAGE
    return Status.NONE_LEFT if (pool.level[usable] >= goal.level).any() else Status.NONE_AT_LEVEL


def _offer(goal: Goal, pool: Pool, choice: Choice, resource: Resource) -> Next:
    level = Level(pool.level[choice.row])
    return Next(goal, Status.READY, resource, level, reason_for(goal, pool, choice, resource))
