"""What a learner has done, read once for all of their goals."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet

from oerdash.accounts.models import User
from oerdash.prepared import prepared
from recommender.learning.descent import Array
from recommender.learning.fields import fields_of
from recommender.learning.models import ABOUT_ONE_SKILL, Rating, Skip, SkipReason, Viewing
from recommender.learning.situation import Learner, Verdict
from recommender.matching.models import Match
from recommender.paths.knowledge import known_topics
from recommender.paths.models import KnownTopic

# Less than this is a glance, not a start.
BEGUN_SECONDS = 30
WATCHED = Q(finished=True) | Q(position__gte=BEGUN_SECONDS)
# A video that was left this many viewings ago has been given up.
RECENT_VIEWINGS = 50
_NOT_THE_COURSES_FAULT = (SkipReason.WILL_NOT_PLAY, SkipReason.TOO_LONG)


@prepared
def _ratings(user: int, skill: int | None = None) -> QuerySet[Rating, Any]:
    ratings = Rating.objects.filter(user=user)
    if skill:
        teaches = Match.objects.filter(skill=skill, resource=OuterRef("resource"))
        ratings = ratings.filter(Exists(teaches))
    return ratings.values_list("created_at", "resource", "stars", "finished", "withdrawn")


@prepared
def _skips(user: int) -> QuerySet[Skip, Any]:
    skips = Skip.objects.filter(user=user)
    return skips.values_list("created_at", "resource", "skill", "reason", "forgotten")


@prepared
def _begun(user: int) -> QuerySet[Viewing, Any]:
    begun = Viewing.objects.filter(WATCHED, user=user).order_by("-changed_at")
    return begun.values_list("resource", "finished")[:RECENT_VIEWINGS]


@prepared
def _placed(user: int) -> QuerySet[KnownTopic, Any]:
    return KnownTopic.objects.filter(user=user).values_list("skill").order_by().distinct()


class History:
    def __init__(self, user: User, skill_ids: Sequence[int]) -> None:
        # With one skill, rating a video does not slow down as the rest of the history grows.
        rated = _ratings(user.pk, *skill_ids) if len(skill_ids) == 1 else _ratings(user.pk)
        events = [
            (when, None, Verdict(video) if withdrawn else Verdict(video, stars, bool(finished)))
            for when, video, stars, finished, withdrawn in rated
        ] + [
            (
                when,
                skill if reason in ABOUT_ONE_SKILL else None,
                Verdict(
                    video,
                    blames_course=reason not in _NOT_THE_COURSES_FAULT,
                    too_long=reason == SkipReason.TOO_LONG and not forgotten,
                ),
            )
            for when, video, skill, reason, forgotten in _skips(user.pk)
        ]
        self.events = sorted(events, key=lambda event: event[0])

    def verdicts(self, skill_id: int) -> list[Verdict]:
        return [verdict for _when, only, verdict in self.events if only in (None, skill_id)]


def profile_of(user: User, weights: Array) -> Learner:
    return Learner(
        weights, user.languages, mother_tongue=user.mother_tongue, fields=fields_of(user)
    )


def learners_of(user: User, skill_ids: Sequence[int], weights: Array) -> list[Learner]:
    """The learner as a ranker sees them, for each of these skills."""
    history = History(user, skill_ids)
    ticked = {skill for (skill,) in _placed(user.pk)}.intersection(skill_ids)
    known = known_topics(user, ticked) if ticked else {}
    learner = replace(profile_of(user, weights), begun=dict(_begun(user.pk)))
    return [
        replace(
            learner,
            verdicts=history.verdicts(skill),
            known_topics=known.get(skill, ()),
            seed=user.pk * 31 + skill,
        )
        for skill in skill_ids
    ]
