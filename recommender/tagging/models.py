import secrets
from typing import Any

from django.conf import settings
from django.core.validators import MaxValueValidator
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from metadata.catalog.models import Resource
from recommender.tagging.methods.timecodes import MAX_TITLE

MAX_DESCRIPTION = 2000
QUESTIONS = ["interest", "importance", "difficulty", "attended", "viewed", "ease"]


class Mark(models.Model):
    """Words about a moment of a video. Times are in seconds."""

    start = models.PositiveIntegerField(_("start"))
    end = models.PositiveIntegerField(_("end"), null=True, blank=True)
    title = models.CharField(_("title"), max_length=MAX_TITLE)
    description = models.TextField(_("description"), max_length=MAX_DESCRIPTION, blank=True)
    created_at = models.DateTimeField(_("added"), auto_now_add=True)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        # Never its words: the admin site lists what goes with a deleted account or video.
        return str(self.pk)


class Tag(Mark):
    class Kind(models.TextChoices):
        EXPERT = "expert", _("Expert")
        CREATOR = "creator", _("Creator")
        LEARNER = "learner", _("Learner")

    resource = models.ForeignKey(Resource, models.CASCADE, related_name="tags")
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="tags", null=True, blank=True
    )
    kind = models.CharField(_("kind"), max_length=10, choices=Kind)
    # The record that gave a creator's tag. It is no foreign key, which a merge would move too.
    given_by = models.BigIntegerField(null=True, editable=False, db_index=True)
    # On the most typical of several learners' like tags, how many learners they are.
    agreed = models.PositiveIntegerField(_("learners who agree"), default=0, editable=False)
    removed_at = models.DateTimeField(_("removed"), null=True, editable=False)
    removed_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, related_name="+", null=True, editable=False
    )

    class Meta:
        verbose_name = _("tag")
        verbose_name_plural = _("tags")

    def __str__(self) -> str:
        return self.title

    @property
    def is_chapter(self) -> bool:
        return self.kind != Tag.Kind.LEARNER or self.agreed > 0


IS_CHAPTER = ~Q(kind=Tag.Kind.LEARNER) | Q(agreed__gt=0)


class Note(Mark):
    resource = models.ForeignKey(Resource, models.CASCADE, related_name="notes")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="notes")


class Complaint(models.Model):
    tag = models.ForeignKey(Tag, models.CASCADE, related_name="complaints")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    is_open = models.BooleanField(default=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tag", "user"], name="one_complaint")]

    def __str__(self) -> str:
        return str(self.pk)


def new_code() -> str:
    return secrets.token_hex(10)


class Exercise(models.Model):
    # Whoever knows it may join.
    code = models.CharField(max_length=20, unique=True, default=new_code, editable=False)
    # Students keep their work when the teacher's account is deleted.
    teacher = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, related_name="exercises", null=True
    )
    resource = models.ForeignKey(Resource, models.CASCADE, related_name="exercises")
    title = models.CharField(_("title"), max_length=200)
    instructions = models.TextField(_("instructions"), max_length=MAX_DESCRIPTION, blank=True)
    has_questionnaire = models.BooleanField(_("ask the questionnaire"), default=True)
    is_closed = models.BooleanField(_("closed"), default=False)
    created_at = models.DateTimeField(_("added"), auto_now_add=True)

    class Meta:
        verbose_name = _("exercise")
        verbose_name_plural = _("exercises")

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("exercise", args=[self.code])

    @property
    def expert(self) -> "Tagger":
        return self.taggers.get(is_expert=True)

    @property
    def students(self) -> models.QuerySet["Tagger"]:
        return self.taggers.filter(is_expert=False)


def _scale(label: Any) -> Any:
    choices = [(number, str(number)) for number in range(1, 6)]
    return models.PositiveSmallIntegerField(label, choices=choices, null=True, blank=True)


def _count(label: Any) -> Any:
    limits = [MaxValueValidator(500)]
    return models.PositiveSmallIntegerField(label, validators=limits, null=True, blank=True)


class Tagger(models.Model):
    """An exercise's expert, a student who joined it, or one who was named in a file."""

    exercise = models.ForeignKey(Exercise, models.CASCADE, related_name="taggers")
    is_expert = models.BooleanField(default=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", null=True)
    imported_name = models.CharField(max_length=100, blank=True)
    handed_in = models.BooleanField(default=False)

    interest = _scale(_("interest in the course"))
    importance = _scale(_("importance of the course"))
    difficulty = _scale(_("difficulty of the course"))
    attended = _count(_("lectures attended"))
    viewed = _count(_("recordings viewed"))
    ease = _scale(_("ease of finding a part"))

    class Meta:
        constraints = [models.UniqueConstraint(fields=["exercise", "user"], name="one_tagger")]

    def __str__(self) -> str:
        return str(self.pk)

    @property
    def name(self) -> str:
        return str(self.user or self.imported_name)

    @property
    def tags_in_order(self) -> models.QuerySet["ExerciseTag"]:
        return self.tags.order_by("start", "pk")

    @property
    def is_done(self) -> bool:
        return self.handed_in or self.exercise.is_closed


class ExerciseTag(Mark):
    """Kept apart from a video's tags, so that no page, search or export of those can show one."""

    tagger = models.ForeignKey(Tagger, models.CASCADE, related_name="tags")
