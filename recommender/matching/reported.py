"""Learners' reports, which are their skips with a reason that speaks of one skill."""

from recommender.matching.training.reports import Report
from recommender.skills.models import Skill

_LATEST = 20_000


def reports() -> list[Report]:
    """On listed skills only: nobody can check what a learner's own skill was meant to be."""
    rows = (
        Skill.objects.filter(
            listed=True, skips__user__is_active=True, skips__reason__in=["off_topic", "wrong_level"]
        )
        .order_by("-skips__pk")
        .values_list("skips__user", "pk", "skips__resource", "skips__level", "skips__reason")
    )
    return [
        Report(learner, skill, video, level if reason == "wrong_level" else None)
        for learner, skill, video, level, reason in rows[:_LATEST]
        if reason == "off_topic" or level is not None
    ]
