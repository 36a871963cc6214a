from collections.abc import Sequence

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _

from recommender.skills.models import Skill, Topic


class Origin(TextChoices):
    """Where a skill's topics came from."""

    WRITTEN = "model_written", _("Model-written")
    DERIVED = "derived", _("Derived from courses")
    CURATED = "curated", _("Edited by a curator")
    NONE = "none", _("No topics yet")


def origin_of(skill: Skill, topics: Sequence[Topic]) -> Origin:
    if skill.path_curated:
        return Origin.CURATED
    if not topics:
        return Origin.NONE
    return Origin.WRITTEN if any(topic.terms for topic in topics) else Origin.DERIVED
