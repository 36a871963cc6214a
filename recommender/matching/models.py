from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from metadata.catalog.models import Level, Resource
from recommender.skills.models import Skill, Topic


class Pair(models.Model):
    skill = models.ForeignKey(Skill, models.CASCADE, db_index=False)
    resource = models.ForeignKey(Resource, models.CASCADE)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return f"{self.skill}: {self.resource}"


class Match(Pair):
    """A video that teaches a skill, with what the worker worked out about the pair."""

    fit = models.FloatField(_("fit"))
    similarity = models.FloatField(_("text similarity"))
    level = models.PositiveSmallIntegerField(_("level"), choices=Level)
    topic = models.ForeignKey(Topic, models.SET_NULL, related_name="+", null=True, blank=True)

    class Meta:
        default_related_name = "matches"
        verbose_name = _("match")
        verbose_name_plural = _("matches")
        constraints = [models.UniqueConstraint(fields=["skill", "resource"], name="one_match")]


class Embedding(models.Model):
    resource = models.OneToOneField(Resource, models.CASCADE, primary_key=True, related_name="+")
    digest = models.BigIntegerField(help_text="Of the text that was embedded.")
    title = models.BinaryField()
    text = models.BinaryField()

    def __str__(self) -> str:
        return str(self.pk)


class Doubt(Pair):
    """One of the pairs on which the models were least sure when its skill was last matched."""

    doubt = models.FloatField(db_index=True)

    class Meta:
        default_related_name = "doubts"
        constraints = [models.UniqueConstraint(fields=["skill", "resource"], name="one_doubt")]


class Judgement(Pair):
    class Fit(models.TextChoices):
        YES = "yes", _("Teaches it")
        PARTLY = "partly", _("Only uses it")
        NO = "no", _("Off topic")

    # A judgement outlasts its curator's account.
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True)
    fit = models.CharField(_("fit"), max_length=6, choices=Fit)
    level = models.PositiveSmallIntegerField(_("level"), choices=Level, null=True, blank=True)
    changed_at = models.DateTimeField(_("when"), auto_now=True)

    class Meta:
        default_related_name = "judgements"
        verbose_name = _("judgement")
        verbose_name_plural = _("judgements")
        constraints = [
            models.UniqueConstraint(fields=["skill", "resource", "user"], name="one_judgement")
        ]


class FitTraining(models.Model):
    """One model that this site trained."""

    class Target(models.TextChoices):
        MEANING = "meaning", _("Fit, by words and meaning")
        WORDS = "words", _("Fit, by words alone")
        LEVEL = "level", _("Level")
        PUBLISHED = "published", _("Fit, by the published method")

    target = models.CharField(_("model"), max_length=10, choices=Target)
    # Of the release's features and examples. A model is of no use with others.
    release = models.CharField(max_length=64)
    labels = models.CharField(max_length=64, help_text="A digest of what it was trained on.")
    scores = models.JSONField(_("held-out scores"))
    scores_before = models.JSONField(_("those of the model that was in use"), default=dict)
    promoted = models.BooleanField(_("put to use"))
    model = models.BinaryField()
    created_at = models.DateTimeField(_("trained"), auto_now_add=True)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.get_target_display()


class HitList(models.Model):
    """What one common word or one filter finds. See `hitlists.py`."""

    key = models.CharField(max_length=200, primary_key=True)
    bits = models.BinaryField()
    scores = models.BinaryField()

    def __str__(self) -> str:
        return self.key
