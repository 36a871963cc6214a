from django.conf import settings
from django.db import models
from django.db.models import F
from django.utils.translation import gettext_lazy as _

from metadata.catalog.models import Resource

USER = settings.AUTH_USER_MODEL
_FILTERED = ("kinds", "source", "language", "is_video", "gaps", "score")


class Flag(models.Model):
    """Something wrong with a record. An open flag is deleted once it no longer holds."""

    class Kind(models.TextChoices):
        # `Case.kinds` has a bit for each, by place, so a new kind goes last.
        WILL_NOT_PLAY = "will_not_play", _("Will not play")
        REPORT = "report", _("Learner's report")
        DUPLICATE = "duplicate", _("Likely duplicate")
        LANGUAGE = "language", _("Language at odds")
        INVALID = "invalid", _("Invalid value")
        PREDICTED = "predicted", _("Predicted low quality")
        LOW_SCORE = "low_score", _("Low score")
        MISSING = "missing", _("Missing or placeholder")

    class State(models.TextChoices):
        OPEN = "open", _("Open")
        DISMISSED = "dismissed", _("Dismissed")
        APPROVED = "approved", _("Approved")

    resource = models.ForeignKey(Resource, models.CASCADE, related_name="flags", db_index=False)
    kind = models.CharField(_("kind"), max_length=15, choices=Kind)
    # Tells apart a record's flags of one kind: a field's name, or another row's id.
    subject = models.CharField(max_length=60, blank=True)
    reason = models.TextField(_("reason"))
    state = models.CharField(_("state"), max_length=10, choices=State, default=State.OPEN)
    # The record that this one may duplicate.
    other = models.ForeignKey(Resource, models.CASCADE, related_name="+", null=True, blank=True)
    # The latest report that it covers. Once it is closed, later ones raise a new flag.
    last_report = models.BigIntegerField(null=True, blank=True)

    class Meta:
        verbose_name = _("flag")
        verbose_name_plural = _("flags")
        constraints = [
            models.UniqueConstraint(fields=["resource", "kind", "subject"], name="one_flag")
        ]

    def __str__(self) -> str:
        return self.reason

    @property
    def is_open(self) -> bool:
        return self.state == Flag.State.OPEN


class Case(models.Model):
    """A record's row in the queue: all that it is filtered and ordered by, in one narrow table."""

    class Status(models.TextChoices):
        OPEN = "open", _("To review")
        CLOSED = "closed", _("Dismissed or approved")
        HIDDEN = "hidden", _("Hidden")
        CLEAR = "clear", _("Not flagged")

    resource = models.OneToOneField(Resource, models.CASCADE, primary_key=True, related_name="case")
    # The record has changed since it was checked.
    stale = models.BooleanField(default=False)
    status = models.CharField(max_length=6, choices=Status)
    source = models.CharField(max_length=100)
    language = models.CharField(max_length=3, blank=True)
    is_video = models.BooleanField()
    score = models.FloatField()
    # Bits: the kinds of its flags, and the fields that it lacks.
    kinds = models.PositiveIntegerField()
    gaps = models.PositiveIntegerField()
    # Records that may be duplicates share it.
    fingerprint = models.BigIntegerField(db_index=True)
    harm = models.FloatField()
    reach = models.FloatField(default=1)
    learners = models.PositiveIntegerField(default=0)
    skills = models.PositiveIntegerField(default=0)

    class Meta:
        # Each holds every column that is filtered on, so that no filter has to read the table.
        indexes = [
            models.Index(
                *("status", (F("harm") * F("reach")).desc(), "resource"),
                *(*_FILTERED, "harm", "reach"),
                name="by_effect",
            ),
            models.Index(fields=["status", *_FILTERED, "resource"], name="case_counts"),
        ]

    def __str__(self) -> str:
        return str(self.resource)


class Finding(models.Model):
    """A field that a source never or seldom supplies. Its records are not flagged for that."""

    source = models.CharField(_("source"), max_length=100)
    field = models.CharField(_("field"), max_length=30)
    present = models.PositiveIntegerField(_("records that have it"))
    total = models.PositiveIntegerField(_("records"))

    class Meta:
        constraints = [models.UniqueConstraint(fields=["source", "field"], name="one_finding")]

    def __str__(self) -> str:
        return f"{self.source}: {self.field}"


class Report(models.Model):
    class Problem(models.TextChoices):
        WILL_NOT_PLAY = "will_not_play", _("It will not play")
        WRONG_DETAILS = "wrong_details", _("Its details are wrong")
        OUT_OF_DATE = "out_of_date", _("It is out of date or mistaken")
        UNSUITABLE = "unsuitable", _("It is unsuitable or not educational")
        OTHER = "other", _("Something else")

    user = models.ForeignKey(USER, models.CASCADE, related_name="reports", db_index=False)
    resource = models.ForeignKey(Resource, models.CASCADE, related_name="reports")
    problem = models.CharField(_("problem"), max_length=15, choices=Problem)
    note = models.CharField(_("note"), max_length=500, blank=True)
    created_at = models.DateTimeField(_("when"), auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["user", "resource", "problem"], name="one_report")
        ]

    def __str__(self) -> str:
        return f"{self.resource}: {self.problem}"


class Merge(models.Model):
    """A duplicate stays, hidden, so that imports still find it and do not add it again."""

    duplicate = models.OneToOneField(
        Resource, models.CASCADE, primary_key=True, related_name="merge"
    )
    kept = models.ForeignKey(Resource, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"{self.duplicate} → {self.kept}"


class Change(models.Model):
    """One thing that a curator did, to one record or many."""

    class Action(models.TextChoices):
        ADD = "add", _("Added")
        EDIT = "edit", _("Edited")
        APPROVE = "approve", _("Approved")
        HIDE = "hide", _("Hidden")
        SHOW = "show", _("Shown again")
        DISMISS = "dismiss", _("Flags dismissed")
        REOPEN = "reopen", _("Flags reopened")
        MERGE = "merge", _("Merged")
        UNDO = "undo", _("Undone")

    author = models.ForeignKey(USER, models.SET_NULL, related_name="+", null=True)
    created_at = models.DateTimeField(_("when"), auto_now_add=True)
    action = models.CharField(_("action"), max_length=10, choices=Action)
    records = models.PositiveIntegerField(_("records"))
    undoes = models.OneToOneField("self", models.SET_NULL, related_name="undone_by", null=True)

    def __str__(self) -> str:
        return self.get_action_display()


class Step(models.Model):
    """One thing about one record, before and after a change. `slots.py` knows each thing."""

    change = models.ForeignKey(Change, models.CASCADE, related_name="steps")
    resource = models.ForeignKey(Resource, models.CASCADE, related_name="+")
    slot = models.CharField(max_length=200)
    before = models.JSONField(null=True)
    after = models.JSONField(null=True)

    def __str__(self) -> str:
        return self.slot
