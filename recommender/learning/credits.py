"""What rated videos are worth to a goal, and the level and progress that follow."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet

from metadata.catalog.models import Level
from oerdash.accounts.models import User
from oerdash.prepared import prepared
from recommender.learning import lengths, progress
from recommender.learning.models import Credit, Difficulty, Goal, Rating, Skip, SkipReason
from recommender.learning.paths.shelf import shelf_of
from recommender.learning.pools import pool_of
from recommender.matching.scoring import SURE
from recommender.paths.checks import let_in
from recommender.paths.knowledge import Tick, by_skill, tick_rows


def take_turn(user: User) -> None:
    """Makes one learner's simultaneous requests wait for each other. Call it in a transaction."""
    _lock(user.pk)


@prepared
def _lock(user: int) -> QuerySet[User, Any]:
    return User.objects.select_for_update(no_key=True).filter(pk=user).values_list("pk")


def catch_up(user: User, goals: Sequence[Goal]) -> None:
    """A skill that has been matched again may have gained videos that the learner has rated."""
    behind = {goal.pk: goal for goal in goals if goal.counted_for != goal.skill.matched_at}
    if not behind:
        return
    with transaction.atomic():
        take_turn(user)
        for pk, start_level in Goal.objects.filter(pk__in=behind).values_list("pk", "start_level"):
            behind[pk].start_level = start_level
            recount(user, behind[pk])


def recount(user: User, goal: Goal) -> None:
    """Work out level and progress from every rated video. Call it in the learner's turn."""
    award(user, goal)
    standing = standings(user, [goal], ticks_by_skill(user))[goal.pk]
    held = max(goal.level, goal.start_level)
    goal.level, goal.progress = standing.level, standing.share
    if standing.level > held:
        goal.level = let_in(user, goal.skill, held, standing.level)
        if goal.level < standing.level:
            # Only what is shown waits for the check. Study goes on counting behind it.
            goal.progress = 1.0
    goal.counted_for = goal.skill.matched_at
    goal.save(update_fields=["level", "progress", "counted_for"])


def check_is_due(goal: Goal) -> bool:
    return goal.progress >= 1


def ticks_by_skill(user: User) -> defaultdict[int, list[Tick]]:
    return by_skill(_ticks(user.pk))


_ticks = prepared(tick_rows)


def standings(
    user: User, goals: Sequence[Goal], ticks: Mapping[int, Sequence[Tick]]
) -> dict[int, progress.Standing]:
    """By goal, from one query."""
    studies = defaultdict(list)
    for goal, *credit in _credits(user.pk, *([goals[0].pk] if len(goals) == 1 else [])):
        studies[goal].append(_study(goal, *credit))
    return {
        goal.pk: progress.stand(
            goal.start_level, studies[goal.pk], [(t.level, t.worth) for t in ticks[goal.skill_id]]
        )
        for goal in goals
    }


@prepared
def _credits(user: int, goal: int | None = None) -> QuerySet[Credit, Any]:
    credits = Credit.objects.filter(goal=goal) if goal else Credit.objects.filter(goal__user=user)
    return credits.order_by("pk").values_list(
        *("goal", "rating__goal", "rating__difficulty", "rating__finished", "carried"),
        *("level", "minutes_worth", "topic_worth", "topic"),
    )


def _study(
    goal: int, felt_for: int | None, felt: str, finished: int, carried: int, *worth: Any
) -> progress.Study:
    level, minutes, of_topic, topic = worth
    felt = felt if felt_for == goal else ""
    return progress.Study(
        *(level, minutes, of_topic, topic, bool(finished)),
        too_easy=felt == Difficulty.TOO_EASY,
        too_hard=felt == Difficulty.TOO_HARD,
        carried=bool(carried),
    )


@prepared
def _due(user: int, goal: int, skill: int) -> QuerySet[Rating, Any]:
    off_topic = Skip.objects.filter(user=user, skill=skill, reason=SkipReason.OFF_TOPIC)
    # A talk that was watched for another skill may only use this one.
    for_this = Q(skill=skill) | Q(skill=None) | Q(resource__matches__fit__gte=SURE)
    counts = Q(resource__matches__skill=skill) & for_this
    return (
        Rating.objects.filter(counts, user=user, withdrawn=False)
        .exclude(Exists(Credit.objects.filter(goal=goal, rating=OuterRef("pk"))))
        .exclude(resource__in=off_topic.values("resource"))
        .order_by("pk")
        .values_list("pk", "resource", "resource__duration", "difficulty")
    )


def award(user: User, goal: Goal) -> None:
    """Credit the goal with each rated video that teaches it and has no credit yet."""
    for rating, video, seconds, felt in _due(user.pk, goal.pk, goal.skill_id):
        shelf = shelf_of(pool_of(goal.skill), user.languages)
        if video in shelf.videos:
            study = shelf.study(shelf.videos[video], seconds or lengths.seen_by(user, video))
            _credit(goal, rating, study).save()
            if felt == Difficulty.TOO_HARD and goal.skill.matched_at:
                # It was said before the video counted here, and a new match must cost nothing.
                said = Rating.objects.filter(pk=rating, changed_at__lt=goal.skill.matched_at)
                said.filter(goal=goal).update(goal=None)


def _credit(goal: Goal, rating: int, study: progress.Study) -> Credit:
    credit = Credit(goal=goal, rating_id=rating, level=study.level, topic=study.topic)
    credit.minutes_worth, credit.topic_worth = study.minutes_worth, study.topic_worth
    if check_is_due(goal) and study.level == goal.level < Level.ADVANCED:
        credit.level, credit.topic_worth = study.level + 1, 0
        credit.minutes_worth *= progress.REVISION
    return credit
