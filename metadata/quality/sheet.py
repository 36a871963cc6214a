"""One record's scores, field by field, for its page, the public form and the API."""

from dataclasses import dataclass
from typing import Any

from metadata.quality import wording
from metadata.quality.benchmarks import benchmark_of, refit_in_use
from metadata.quality.models import Refit
from metadata.quality.prediction import chances
from metadata.quality.predictor import EVEN
from metadata.quality.scores import FIELDS, Benchmark, best_edits, metadata_of


@dataclass(frozen=True)
class Line:
    field: str
    label: str
    value: str
    amount: int
    size: str  # the amount in words, for a field that is measured
    aim: str  # likewise, the amounts that rate best
    rating: float
    weight: float

    @property
    def points(self) -> float:
        return self.rating * self.weight


@dataclass(frozen=True)
class Advice:
    field: str
    text: str
    gain: float


@dataclass(frozen=True)
class Sheet:
    availability: float
    normal: float
    predicted: float | None
    lines: list[Line]
    edits: list[Advice]
    refit: Refit | None

    @property
    def looks_controlled(self) -> bool:
        return self.predicted is not None and self.predicted >= EVEN


def sheet_of(record: Any) -> Sheet:
    """The record is a `Resource`, saved or not."""
    metadata, refit = metadata_of(record), refit_in_use()
    benchmark = benchmark_of(refit)
    values = wording.values_of(record, metadata)
    return Sheet(
        *benchmark.scores(metadata),
        predicted=chances([record])[0] if any(metadata) else None,
        lines=[
            _line(name, values[name], int(amount), benchmark)
            for name, amount in zip(FIELDS, metadata, strict=True)
        ],
        edits=[
            Advice(edit.field, wording.advice(edit), edit.gain)
            for edit in best_edits(metadata, benchmark)
        ],
        refit=refit,
    )


def _line(name: str, value: str, amount: int, benchmark: Benchmark) -> Line:
    norm = benchmark.norms.get(name)
    return Line(
        field=name,
        label=str(wording.FIELD_NAMES[name]),
        value=value,
        amount=amount,
        size=wording.size(name, amount),
        aim=wording.span(name, norm.best) if norm else "",
        rating=benchmark.rate(name, amount),
        weight=benchmark.weight(name),
    )
