from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from metadata.catalog.models import Level
from recommender.skills.models import Skill, Topic


class Prerequisite(models.Model):
    skill = models.ForeignKey(Skill, models.CASCADE, related_name="prerequisites", db_index=False)
    needs = models.ForeignKey(Skill, models.CASCADE, related_name="needed_by")
    derived = models.BooleanField(_("derived from courses"), default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["skill", "needs"], name="one_prerequisite")]

    def __str__(self) -> str:
        return f"{self.skill}: {self.needs}"


class Question(models.Model):
    skill = models.ForeignKey(Skill, models.CASCADE, related_name="questions")
    level = models.PositiveSmallIntegerField(_("level"), choices=Level)
    topic = models.ForeignKey(
        Topic, models.SET_NULL, related_name="+", null=True, blank=True, verbose_name=_("topic")
    )
    text = models.CharField(_("question"), max_length=500)
    answer = models.CharField(_("right answer"), max_length=200)
    wrong = models.JSONField(_("wrong answers"))
    explanation = models.CharField(_("explanation"), max_length=500)
    # Which bundled question it began as. A deleted one is only retired, or a release would
    # bring it back.
    bundled_key = models.CharField(max_length=64, blank=True, editable=False)
    model_written = models.BooleanField(_("model-written"), default=False, editable=False)
    retired = models.BooleanField(default=False, editable=False)

    class Meta:
        ordering = ["level", "pk"]

    def __str__(self) -> str:
        return self.text


class OfLearner(models.Model):
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    skill = models.ForeignKey(Skill, models.CASCADE, related_name="+")
    level = models.PositiveSmallIntegerField()

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return f"{self.user}: {self.skill}"


class KnownTopic(OfLearner):
    """A tick at placement. Its level and worth are fixed then, so a new path takes nothing."""

    # The link follows a change of name, and the name outlasts the topic.
    topic = models.ForeignKey(Topic, models.SET_NULL, related_name="+", null=True)
    name = models.CharField(max_length=100)
    worth = models.FloatField()


class Clearance(OfLearner):
    """The highest level that a learner has been let into. No check below it is asked again."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "skill"], name="one_clearance")]


class Attempt(OfLearner):
    """One check. It keeps its questions as they were put, whatever a curator changes."""

    asked = models.JSONField()  # each as `quiz.Asked`
    answers = models.JSONField(null=True)
    created_at = models.DateTimeField(auto_now_add=True)
