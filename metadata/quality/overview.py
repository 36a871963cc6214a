"""The state of the benchmarks and of the model, for their pages and the API."""

from dataclasses import dataclass

from metadata.quality import labels
from metadata.quality.benchmarks import benchmark_of
from metadata.quality.models import Refit, Run
from metadata.quality.prediction import run_in_use
from metadata.quality.scores import FIELDS, PUBLISHED_RECORDS
from metadata.quality.tasks import train_quality
from oerdash.background.models import Task

RECENT = 10


@dataclass(frozen=True)
class Term:
    field: str
    importance: float
    weight: float
    mean: float | None
    deviation: float | None


@dataclass(frozen=True)
class Choice:
    refit: Refit | None
    in_use: bool

    @property
    def records(self) -> int:
        return self.refit.records if self.refit else PUBLISHED_RECORDS

    @property
    def terms(self) -> list[Term]:
        benchmark = benchmark_of(self.refit)
        norms = {name: (norm.mean, norm.deviation) for name, norm in benchmark.norms.items()}
        return [
            Term(
                name,
                benchmark.importance[name],
                benchmark.weight(name),
                *norms.get(name, (None, None)),
            )
            for name in FIELDS
        ]


def choices() -> list[Choice]:
    """The one in use comes first."""
    refits = Refit.objects.order_by("-in_use", "-pk")[:RECENT]
    own = [Choice(refit, refit.in_use) for refit in refits]
    published = Choice(None, not any(choice.in_use for choice in own))
    return sorted([*own, published], key=lambda choice: not choice.in_use)


@dataclass(frozen=True)
class ModelState:
    in_use: Run | None
    labels: labels.Census
    task: Task | None
    runs: list[Run]


def model_state() -> ModelState:
    runs, census = list(Run.objects.defer("forest", "words")[:RECENT]), labels.census()
    if runs and "authors" in runs[0].labels:
        census = {"authors": runs[0].labels["authors"], **census}
    task = Task.objects.filter(name=train_quality.name).order_by("pk").last()
    return ModelState(run_in_use(), census, task, runs)
