"""Which ranker recommended what. The latest offer for a goal is the video that it shows."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.db.models import F, OuterRef, QuerySet, Subquery
from django.utils import timezone

from oerdash.accounts.models import User
from oerdash.prepared import prepared
from recommender.learning.models import Goal, Offer


class Shown(NamedTuple):
    skill: int
    video: int
    ranker: str  # empty for a video that the learner had begun by themselves


@prepared
def _latest(user: int) -> QuerySet[Offer, Any]:
    own = Offer.objects.filter(user=user, skill=OuterRef("skill")).order_by("-shown_at")
    goals = Goal.objects.filter(user=user, level__lt=F("target"))
    latest = Offer.objects.filter(pk__in=goals.values(latest=Subquery(own.values("pk")[:1])))
    return latest.order_by("shown_at", "pk").values_list("skill", "resource", "ranker")


def showing(user: User) -> dict[int, Shown]:
    """By skill, what each open goal last showed; the longest shown first."""
    return {row[0]: Shown._make(row) for row in _latest(user.pk)}


def taken_from(skill: int, shown: dict[int, Shown]) -> set[int]:
    """The videos of the other goals. One that two goals show belongs to the later."""
    holders = {each.video: each.skill for each in shown.values()}
    return {video for video, holder in holders.items() if holder != skill}


def record(user: User, offers: Sequence[Shown]) -> None:
    now = timezone.now()
    # Resuming a video does not change which ranker, if any, first recommended it.
    for ranked, changes in [(True, ["shown_at", "ranker"]), (False, ["shown_at"])]:
        rows = [
            Offer(user_id=user.pk, skill_id=skill, resource_id=video, ranker=ranker, shown_at=now)
            for skill, video, ranker in offers
            if bool(ranker) == ranked
        ]
        Offer.objects.bulk_create(
            rows,
            update_conflicts=True,
            unique_fields=["user", "skill", "resource"],
            update_fields=changes,
        )
