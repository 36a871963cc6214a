"""Placement at the start of a goal, and the check before each level-up."""

from collections import Counter
from collections.abc import Collection, Sequence

from django.core.exceptions import ValidationError
from django.db import transaction
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from recommender.learning.credits import check_is_due, recount, take_turn, ticks_by_skill
from recommender.learning.models import Goal
from recommender.paths import checks
from recommender.paths.models import KnownTopic


@transaction.atomic
def place(goal: Goal, topic_ids: Collection[int]) -> None:
    """Make these the topics that the learner knows. All of a level's together complete it."""
    _take_turn(goal)
    topics = list(goal.skill.topics.all())
    if not {topic.pk for topic in topics}.issuperset(topic_ids):
        raise ValidationError(_("One of these is not a topic of this skill. It may have changed."))
    unticked = {topic.name for topic in topics if topic.pk not in topic_ids}
    ticks = ticks_by_skill(goal.user)[goal.skill_id]
    KnownTopic.objects.filter(pk__in=[t.pk for t in ticks if t.name in unticked]).delete()
    # A tick whose topic has gone cannot be shown, and keeps what it earned.
    kept = [tick for tick in ticks if tick.name not in unticked]
    left = [topic for topic in topics if topic.name not in {tick.name for tick in kept}]
    sharing = Counter(topic.level for topic in left)
    for topic in left:
        if topic.pk in topic_ids:
            to_earn = max(1 - sum(tick.worth for tick in kept if tick.level == topic.level), 0)
            KnownTopic.objects.create(
                user=goal.user,
                skill=goal.skill,
                topic=topic,
                name=topic.name,
                level=topic.level,
                worth=to_earn / sharing[topic.level],
            )
    recount(goal.user, goal)


@transaction.atomic
def start_check(goal: Goal) -> checks.Check | None:
    """None unless the study for the goal's level is done and a check is all that is left."""
    _take_turn(goal)
    recount(goal.user, goal)
    return checks.open_check(goal.user, goal.skill, goal.level) if check_is_due(goal) else None


def own_check(goal: Goal, pk: int) -> checks.Check:
    return checks.Check(get_object_or_404(checks.attempts_of(goal.user, goal.skill), pk=pk))


@transaction.atomic
def answer_check(goal: Goal, pk: int, answers: Sequence[int | None]) -> checks.Check:
    _take_turn(goal)
    check = checks.mark(own_check(goal, pk).attempt, answers)
    recount(goal.user, goal)
    return check


def _take_turn(goal: Goal) -> None:
    take_turn(goal.user)
    goal.refresh_from_db(fields=["start_level", "level", "progress"])
