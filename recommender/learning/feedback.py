"""Rating and skipping videos."""

from dataclasses import dataclass
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from metadata.catalog.models import Resource
from oerdash.accounts.models import User
from oerdash.prepared import prepared
from recommender.learning import snapshots
from recommender.learning.credits import recount, take_turn
from recommender.learning.goals import goals_of
from recommender.learning.models import Goal, Offer, Rating, Skip, SkipReason, Viewing
from recommender.learning.recommend import Next, next_video
from recommender.learning.weights import relearn


@dataclass(frozen=True)
class Rated:
    rating: Rating
    next: Next | None
    level_before: int | None


def goals_taught_by(user: User, resource: Resource, first: int | None = None) -> list[Goal]:
    """The learner's goals that this video matches, best fit first, after the one with this id."""
    return sorted(_taught(user, resource.pk), key=lambda goal: (goal.pk != first, goal.reached))


@prepared
def _taught(user: User, resource: int) -> QuerySet[Goal]:
    return goals_of(user).filter(skill__matches__resource=resource).order_by("-skill__matches__fit")


def rate(
    user: User,
    resource: Resource,
    stars: int,
    difficulty: str = "",
    finished: bool | None = None,
    goal: Goal | None = None,
) -> Rated:
    """Store or change a rating, learn from it, apply its progress, and find the next video.

    A video counts for every goal that it matches, and its difficulty for one at most.
    `finished` defaults to what the player saw.
    """
    with transaction.atomic():
        take_turn(user)
        earlier = _rated(user.pk, resource.pk)
        rating = Rating.objects.get(pk=earlier[0][0]) if earlier else None
        meant = goal.pk if goal else rating.goal_id if rating else None
        taught = goals_taught_by(user, resource, meant)
        # Its credits stand, even where the video has since ceased to match.
        credited = goals_of(user).filter(credits__rating=rating) if rating else []
        goals = {each.pk: each for each in [*taught, *credited]}
        goal = goals.get(meant or 0, goal) or next(iter(taught), None)
        level_before = goal.level if goal else None
        rating = rating or Rating(user=user, resource=resource, stars=stars)
        is_new = rating.pk is None or rating.withdrawn
        is_changed = not is_new and stars != rating.stars
        if is_new:
            snapshots.take(user, rating, taught)
            rating.created_at = timezone.now()
        rating.forgotten &= not (is_new or is_changed)
        if meant is None and (difficulty != rating.difficulty or rating.withdrawn):
            meant = _only_goal(taught)
        rating.stars, rating.difficulty = stars, difficulty
        rating.goal_id = meant if difficulty else None
        rating.finished, rating.withdrawn = _note_viewing(user, resource, finished), False
        rating.save()
        if is_changed:
            snapshots.revise_after(user, rating)
        for each in goals.values():
            recount(user, each)
        weights = relearn(user)
        step = next_video(user, goal, weights, just_rated=True) if goal else None
    return Rated(rating, step, level_before)


@transaction.atomic
def withdraw_rating(user: User, resource: Resource) -> bool:
    """Undo what a rating did to preferences and progress."""
    take_turn(user)
    rating = Rating.objects.filter(user=user, resource=resource, withdrawn=False).first()
    if rating is None:
        return False
    goals = list(goals_of(user).filter(credits__rating=rating))
    rating.credits.all().delete()
    rating.withdrawn, rating.goal = True, None
    rating.save()
    snapshots.revise_after(user, rating)
    for goal in goals:
        recount(user, goal)
    relearn(user)
    return True


def skip(user: User, goal: Goal, resource: Resource, reason: str = "") -> Next:
    with transaction.atomic():
        take_turn(user)
        # The next video answers the latest skip, so one that is made again is made now.
        latest: dict[str, Any] = {
            "reason": reason,
            "created_at": timezone.now(),
            "forgotten": False,
            "level": None,
        }
        # A step up is meant to be hard, so refusing it says nothing against its level.
        as_offered = goal.skill.matches.filter(resource=resource, level=goal.level)
        if reason == SkipReason.WRONG_LEVEL and as_offered.exists():
            latest["level"] = goal.level
        Skip.objects.update_or_create(
            user=user, skill=goal.skill, resource=resource, defaults=latest
        )
        Offer.objects.filter(user=user, skill=goal.skill, resource=resource).update(
            skipped=True, off_topic=reason == SkipReason.OFF_TOPIC
        )
        earned = goal.credits.filter(rating__resource=resource)
        if reason == SkipReason.OFF_TOPIC and earned.delete()[0]:
            recount(user, goal)
    return next_video(user, goal)


def _only_goal(taught: list[Goal]) -> int | None:
    """The goal that a difficulty must be meant for, where there is no other to choose."""
    candidates = [goal for goal in taught if not goal.reached] or taught
    return candidates[0].pk if len(candidates) == 1 else None


@prepared
def _rated(user: int, resource: int) -> QuerySet[Rating, Any]:
    return Rating.objects.filter(user=user, resource=resource).values_list("pk")


@prepared
def _finished(user: int, resource: int) -> QuerySet[Viewing, Any]:
    return Viewing.objects.filter(user=user, resource=resource).values_list("finished")


def _note_viewing(user: User, resource: Resource, finished: bool | None) -> bool:
    stored = [bool(value) for (value,) in _finished(user.pk, resource.pk)]
    finished = any(stored) if finished is None else finished
    if stored != [finished]:
        # The player may be storing its first position at this moment.
        Viewing.objects.bulk_create(
            [Viewing(user=user, resource=resource, finished=finished)],
            update_conflicts=True,
            unique_fields=["user", "resource"],
            update_fields=["finished", "changed_at"],
        )
    return finished
