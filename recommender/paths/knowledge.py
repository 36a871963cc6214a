"""The topics that a learner has ticked as known."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from django.db.models.functions import Coalesce

from oerdash.accounts.models import User
from recommender.paths.models import KnownTopic


class Tick(NamedTuple):
    pk: int
    name: str
    level: int
    worth: float


def ticks_of(user: User, skill_ids: Iterable[int]) -> dict[int, list[Tick]]:
    """By skill, under the topics' present names. A skill with none gives an empty list."""
    rows = KnownTopic.objects.filter(user=user, skill__in=list(skill_ids)).values_list(
        "skill", "pk", Coalesce("topic__name", "name"), "level", "worth"
    )
    ticks = defaultdict(list)
    for skill, *tick in rows:
        ticks[skill].append(Tick._make(tick))
    return ticks


def known_topics(user: User, skill_ids: Iterable[int]) -> dict[int, set[str]]:
    """The names of the ticked topics, for each of these skills."""
    skill_ids = list(skill_ids)
    ticks = ticks_of(user, skill_ids)
    return {skill: {tick.name for tick in ticks[skill]} for skill in skill_ids}
