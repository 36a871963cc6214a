"""The availability and normal scores of a resource's metadata.

From Tavakoli, Elias, Kismihók and Auer (2020), Quality Prediction of Open Educational Resources.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import ceil


@dataclass(frozen=True)
class Metadata:
    """How much of each field a record has. Zero is absent."""

    title: int = 0  # words
    description: int = 0  # words
    subjects: int = 0
    level: bool = False
    language: bool = False
    time_required: bool = False
    accessibility: bool = False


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


@dataclass(frozen=True)
class Benchmark:
    importance: Mapping[str, float]  # the share of quality-controlled records that have the field
    norms: Mapping[str, Norm] = field(default_factory=dict)

    def weigh(self, ratings: Mapping[str, float]) -> float:
        # Derived, because the paper's rounded weights add up to 1.002.
        total = sum(share * ratings[name] for name, share in self.importance.items())
        return total / sum(self.importance.values())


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


def of_video(
    *,
    title: str,
    description: str,
    subjects: list[str],
    level: str,
    language: str,
    seconds: int | None,
    length_is_estimate: bool,
    has_captions: bool,
) -> Metadata:
    """A video's stated length is its time required, and its captions are its accessibility."""
    return Metadata(
        title=len(title.split()),
        description=len(description.split()),
        subjects=len(subjects),
        level=bool(level),
        language=bool(language),
        time_required=bool(seconds) and not length_is_estimate,
        accessibility=has_captions,
    )


def ratings(metadata: Metadata, benchmark: Benchmark = PUBLISHED) -> dict[str, float]:
    """Each field's rating, from 0 to 1."""
    norms = benchmark.norms
    return {
        name: norms[name].rate(amount) if amount and name in norms else float(bool(amount))
        for name, amount in vars(metadata).items()
    }


def availability_score(metadata: Metadata, benchmark: Benchmark = PUBLISHED) -> float:
    return benchmark.weigh({name: bool(amount) for name, amount in vars(metadata).items()})


def normal_score(metadata: Metadata, benchmark: Benchmark = PUBLISHED) -> float:
    return benchmark.weigh(ratings(metadata, benchmark))
