"""The topics that a learner has ticked as known."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.db.models.functions import Coalesce

from oerdash.accounts.models import User
from recommender.paths.models import KnownTopic


class Tick(NamedTuple):
    pk: int
    name: str
    level: int
    worth: float


def tick_rows(user: int) -> QuerySet[KnownTopic, Any]:
    """Each a skill's id and a tick, under its topic's present name."""
    ticks = KnownTopic.objects.filter(user=user)
    return ticks.values_list("skill", "pk", Coalesce("topic__name", "name"), "level", "worth")


def by_skill(rows: Iterable[Any]) -> defaultdict[int, list[Tick]]:
    ticks = defaultdict(list)
    for skill, *tick in rows:
        ticks[skill].append(Tick._make(tick))
    return ticks


def known_topics(user: User, skill_ids: Iterable[int]) -> dict[int, set[str]]:
    """The names of the ticked topics, for each of these skills."""
    ticks = by_skill(tick_rows(user.pk))
    return {skill: {tick.name for tick in ticks[skill]} for skill in skill_ids}
