from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from metadata.catalog.models import Resource
from metadata.quality.judging import Result
from metadata.quality.scores import Benchmark, Norm


class Score(models.Model):
    """A resource's scores under the benchmark in use. Only `scoring.py` writes them."""

    resource = models.OneToOneField(
        Resource, models.CASCADE, primary_key=True, related_name="score"
    )
    availability = models.FloatField(_("availability score"))
    normal = models.FloatField(_("normal score"))
    # Null until a model has been trained.
    predicted = models.FloatField(_("chance of being quality-controlled"), null=True)

    # The rest lets reports on a whole collection read a narrow index instead of the resources.
    present = models.PositiveSmallIntegerField()  # see `scores.presence`
    title = models.PositiveIntegerField()  # words
    description = models.PositiveIntegerField()  # words
    subjects = models.PositiveIntegerField()
    band = models.PositiveSmallIntegerField()  # of the normal score
    source = models.CharField(max_length=100)
    controlled = models.BooleanField(null=True)
    year = models.PositiveSmallIntegerField(null=True)

    class Meta:
        indexes = [
            models.Index(
                fields=["source", "controlled", "present", "band", "normal", "resource"],
                name="score_groups",
            ),
            models.Index(
                fields=["year", "controlled", "source"],
                condition=models.Q(controlled__isnull=False),
                name="score_years",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.normal:.2f}"


class Refit(models.Model):
    """A benchmark fitted to this site's records. With none in use, the published one is."""

    importance = models.JSONField()
    norms = models.JSONField()  # by field, the mean and the deviation
    records = models.PositiveIntegerField()
    in_use = models.BooleanField(default=False)
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["in_use"], condition=models.Q(in_use=True), name="one_benchmark_in_use"
            )
        ]

    def __str__(self) -> str:
        return f"{self.records} records"

    @property
    def benchmark(self) -> Benchmark:
        return Benchmark(self.importance, {name: Norm(*pair) for name, pair in self.norms.items()})


class Label(models.Model):
    """A curator's judgement, with the record as it was then: a later repair must not inherit it."""

    resource = models.OneToOneField(
        Resource, models.CASCADE, primary_key=True, related_name="label"
    )
    good = models.BooleanField()
    metadata = models.JSONField()  # a `scores.Metadata`
    text = models.TextField()
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    decided_at = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        return "good" if self.good else "poor"


class Run(models.Model):
    """One training of the quality model. The latest promoted one is in use."""

    labels = models.JSONField()  # by origin, how many were good and how many poor
    # Each of these is a `judging.Result` on the same held-out records.
    published = models.JSONField()
    with_text = models.JSONField(null=True)
    before = models.JSONField(null=True)
    uses_text = models.BooleanField()
    importances = models.JSONField()
    promoted = models.BooleanField()
    # Dropped once later runs have replaced it.
    forest = models.BinaryField()
    words = models.JSONField(null=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"run {self.pk}"

    @property
    def results(self) -> dict[str, Result | None]:
        stored = {"published": self.published, "with_text": self.with_text, "before": self.before}
        return {name: Result(**cells) if cells else None for name, cells in stored.items()}

    @property
    def result(self) -> Result | None:
        """Of the model that this run put forward."""
        return self.results["with_text" if self.uses_text else "published"]


class Snapshot(models.Model):
    """A source's scores at the end of a day."""

    day = models.DateField()
    source = models.CharField(max_length=100)
    records = models.PositiveIntegerField()
    availability = models.FloatField()  # summed over the records
    normal = models.FloatField()  # likewise
    refit = models.ForeignKey(Refit, models.PROTECT, null=True, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["day", "source"], name="one_snapshot")]

    def __str__(self) -> str:
        return f"{self.source}, {self.day}"
