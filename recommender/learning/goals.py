"""Adding and changing goals, and keeping their progress."""

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from oerdash.accounts.models import User
from oerdash.prepared import prepared
from recommender.learning.credits import award, recount, take_turn
from recommender.learning.models import ABOUT_ONE_SKILL, Goal, Skip, Stage
from recommender.learning.progress import WHOLE
from recommender.matching.tasks import catalogue_is_growing, match_soon
from recommender.paths.models import KnownTopic
from recommender.skills.lookup import skill_for
from recommender.skills.models import Skill

MAX_GOALS = 100


def goals_of(user: User) -> QuerySet[Goal]:
    return Goal.objects.filter(user=user).select_related("skill").order_by("-pk")


all_goals = prepared(goals_of)


@transaction.atomic
def add_goal(
    user: User, skill: Skill | str, level: int = Stage.BEGINNER, target: int | None = None
) -> tuple[Goal, bool]:
    """The learner's goal for this skill or name, and whether it is new. An old one is unchanged."""
    target = min(level + 1, Stage.MASTERED) if target is None else target
    if target <= level:
        raise ValidationError(_("Choose a target above your current level."))
    take_turn(user)
    if isinstance(skill, str):
        skill = skill_for(user, skill)
    elif not skill.listed:
        skill.added_by.add(user)
    goal, created = Goal.objects.get_or_create(
        user=user, skill=skill, defaults={"start_level": level, "level": level, "target": target}
    )
    if created and user.goals.count() > MAX_GOALS:
        raise ValidationError(_("You can have up to %d goals.") % MAX_GOALS)
    if created:
        recount(user, goal)
    if skill.matched_at is None or catalogue_is_growing():
        match_soon(skill)
    return goal, created


@transaction.atomic
def change_goal(goal: Goal, level: int | None = None, target: int | None = None) -> None:
    """A new level holds, with a head start from earlier study. A new target changes no more."""
    take_turn(goal.user)
    goal.refresh_from_db(fields=["level"])
    if level is not None and level != goal.level:
        award(goal.user, goal)
        goal.credits.update(carried=True)
        _untick_to_hold(goal, level)
        goal.start_level = level
        goal.save(update_fields=["start_level"])
        recount(goal.user, goal)
    if target is not None:
        if target == Stage.BEGINNER:
            raise ValidationError(_("Choose a target above beginner."))
        goal.target = target
        goal.save(update_fields=["target"])


def _untick_to_hold(goal: Goal, level: int) -> None:
    """Going back to a level is asking for its videos, and no tick may carry anyone past it."""
    ticks = KnownTopic.objects.filter(user=goal.user, skill=goal.skill_id, level=level)
    if level < goal.level or sum(tick.worth for tick in ticks) >= WHOLE:
        ticks.delete()


@transaction.atomic
def remove_goal(goal: Goal) -> None:
    """Ratings and passed checks stay. A private skill goes with the last learner who had it."""
    take_turn(goal.user)
    skill = goal.skill
    goal.delete()
    KnownTopic.objects.filter(user=goal.user, skill=skill).delete()
    if not skill.listed:
        give_up_skill(goal.user, skill)


def give_up_skill(user: User, skill: Skill) -> bool:
    """For an unlisted skill that is no longer their goal. Whether it was deleted."""
    skill.added_by.remove(user)
    if is_unused := skill.is_learners_own and not (skill.added_by.exists() or skill.goals.exists()):
        skill.delete()
    return is_unused


@transaction.atomic
def forget_skips(goal: Goal) -> None:
    """Undo each skip that keeps a video from this goal, whichever goal it was made for."""
    take_turn(goal.user)
    for_all_goals = Q(resource__matches__skill=goal.skill_id) & ~Q(reason__in=ABOUT_ONE_SKILL)
    Skip.objects.filter(Q(skill=goal.skill_id) | for_all_goals, user=goal.user).delete()
    goal.refresh_from_db(fields=["start_level"])
    recount(goal.user, goal)
