"""The availability and normal scores of a resource's metadata.

From Tavakoli, Elias, Kismihók and Auer (2020), Quality Prediction of Open Educational Resources.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from math import ceil, floor
from statistics import fmean, pstdev
from typing import Any, NamedTuple


class Metadata(NamedTuple):
    """How much of each field a record has. Zero is absent."""

    title: int = 0  # words
    description: int = 0  # words
    subjects: int = 0
    level: bool = False
    language: bool = False
    time_required: bool = False
    accessibility: bool = False


FIELDS = Metadata._fields
MEASURED = ("title", "description", "subjects")


@dataclass(frozen=True)
class Norm:
    """The usual length of a field in quality-controlled records."""

    mean: float
    deviation: float

    def rate(self, length: int) -> float:
        if length == self.mean:
            return 1
        # A refitted deviation can be 0, and any other length is then infinitely far off.
        return 1 / ceil(abs(length - self.mean) / self.deviation) if self.deviation else 0

    @property
    def best(self) -> range:
        """The lengths that rate highest."""
        least, most = max(ceil(self.mean - self.deviation), 1), floor(self.mean + self.deviation)
        return range(least, most + 1) or range(self.typical, self.typical + 1)

    @property
    def typical(self) -> int:
        return max(round(self.mean), 1)


@dataclass(frozen=True)
class Benchmark:
    importance: Mapping[str, float]  # the share of quality-controlled records that have the field
    norms: Mapping[str, Norm] = field(default_factory=dict)

    def weight(self, name: str) -> float:
        # Derived, because the paper's rounded weights add up to 1.002.
        return self.importance.get(name, 0) / sum(self.importance.values())

    def availability(self, shares: Mapping[str, float]) -> float:
        """The mean availability score of records that have each field this often."""
        return sum(self.weight(name) * share for name, share in shares.items())

    def rate(self, name: str, amount: int) -> float:
        norm = self.norms.get(name)
        return norm.rate(amount) if amount and norm else float(bool(amount))

    def scores(self, metadata: Metadata) -> tuple[float, float]:
        """The availability score and the normal score."""
        available = normal = total = 0.0
        for amount, (share, norm) in zip(metadata, self._terms, strict=True):
            total += share
            if amount:
                available += share
                normal += share * norm.rate(amount) if norm else share
        return available / total, normal / total

    @cached_property
    def _terms(self) -> list[tuple[float, Norm | None]]:
        return [(self.importance.get(name, 0), self.norms.get(name)) for name in FIELDS]


PUBLISHED_RECORDS = 4651
PUBLISHED = Benchmark(
    importance={
        "title": 1,
        "description": 1,
        "subjects": 0.86,
        "level": 0.98,
        "language": 0.92,
        "time_required": 0.58,
        "accessibility": 0.59,
    },
    norms={"title": Norm(5.5, 2.5), "description": Norm(54.5, 40), "subjects": Norm(4.5, 3.5)},
)


def refit(controlled: Sequence[Metadata]) -> Benchmark:
    """As the study made its own. A length is averaged over the records that have the field."""
    stated = {
        name: [amount for amount in amounts if amount]
        for name, amounts in zip(FIELDS, zip(*controlled, strict=True), strict=True)
    }
    return Benchmark(
        {name: len(amounts) / len(controlled) for name, amounts in stated.items()},
        {
            name: Norm(fmean(stated[name]), pstdev(stated[name]))
            for name in MEASURED
            if stated[name]
        },
    )


def metadata_of(record: Any) -> Metadata:
    """For anything with a `Resource`'s attributes. What we estimate or detect is not present."""
    return Metadata(
        len(record.title.split()),
        len(record.description.split()),
        len(record.subjects),
        bool(record.stated_level),
        bool(record.language),
        bool(record.duration) and not record.duration_is_estimate,
        bool(record.accessibility or record.caption_codes),
    )


class Edit(NamedTuple):
    field: str
    amount: int  # what the record has now
    best: range | None  # the lengths to aim for, if the field has a length
    gain: float  # in the normal score


def best_edits(metadata: Metadata, benchmark: Benchmark = PUBLISHED) -> list[Edit]:
    """Each change to one field that would raise the normal score, the greatest first."""
    edits = []
    for name, amount in zip(FIELDS, metadata, strict=True):
        norm = benchmark.norms.get(name)
        best = norm.best if norm else None
        rise = benchmark.rate(name, best[0] if best else 1) - benchmark.rate(name, amount)
        if (gain := rise * benchmark.weight(name)) > 0:
            edits.append(Edit(name, int(amount), best, gain))
    return sorted(edits, key=lambda edit: -edit.gain)


def excusing(
    metadata: Metadata, names: Collection[str], benchmark: Benchmark = PUBLISHED
) -> Metadata:
    """The record with a typical value in each of these fields that it lacks."""
    norms = benchmark.norms
    lacking = (name for name in names if not getattr(metadata, name))
    filled: dict[str, Any] = {name: name not in norms or norms[name].typical for name in lacking}
    return metadata._replace(**filled)


def whatever_the_description(normal: float, words: int, benchmark: Benchmark) -> float:
    """The normal score that the record would have with a description of the best length."""
    return normal + benchmark.weight("description") * (1 - benchmark.rate("description", words))


def presence(metadata: Metadata) -> int:
    """The fields present, as one bit each."""
    return sum(1 << place for place, amount in enumerate(metadata) if amount)


@cache
def fields_in(bits: int) -> tuple[str, ...]:
    return tuple(name for place, name in enumerate(FIELDS) if bits >> place & 1)


def unpacked(bits: int, *lengths: int) -> Metadata:
    """From `presence` and the lengths of the measured fields."""
    rest = [name in fields_in(bits) for name in FIELDS[len(MEASURED) :]]
    return Metadata._make([*lengths, *rest])
