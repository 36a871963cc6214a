"""The collection report: what is weak, where, and what to fix first."""

from collections import Counter
from dataclasses import dataclass

from django.db.models import Count
from django.utils import timezone

from metadata.catalog.models import Resource
from metadata.quality.benchmarks import benchmark_of, refit_in_use
from metadata.quality.groups import Group, Summary, by_source, groups, summary
from metadata.quality.history import Day, earlier_days
from metadata.quality.models import Refit, Score
from metadata.quality.scores import Benchmark, fields_in
from metadata.quality.scoring import BANDS, band_of

LISTED = 8


@dataclass(frozen=True)
class Band:
    """How many records have each score from `least` to below `most`; 1 is in the last band."""

    least: float
    most: float
    availability: int
    normal: int


@dataclass(frozen=True)
class Year:
    year: int
    records: int  # of which control is stated
    controlled: int

    @property
    def share(self) -> float:
        return self.controlled / self.records


@dataclass(frozen=True)
class Gap:
    source: str
    field: str
    lacking: int
    never_supplied: bool
    gain: float  # in the mean availability score, were it filled


@dataclass(frozen=True)
class Report:
    source: str
    all_sources: list[str]
    refit: Refit | None
    overall: Summary
    distribution: list[Band]
    by_class: dict[bool | None, Summary]
    by_source: dict[str, Summary]
    by_year: list[Year]
    over_time: list[Day]
    gaps: list[Gap]
    weakest: list[Resource]


def collection_report(source: str = "") -> Report:
    refit, everything = refit_in_use(), groups()
    benchmark = benchmark_of(refit)
    found = [group for group in everything if not source or group.source == source]
    overall, sources = summary(found, benchmark), by_source(found, benchmark)
    classes = {
        kind: summary((group for group in found if group.controlled is kind), benchmark)
        for kind in (True, False, None)
    }
    today = Day(
        timezone.localdate(),
        overall.records,
        overall.availability,
        overall.normal,
        refit.pk if refit else None,
    )
    return Report(
        source=source,
        all_sources=sorted({group.source for group in everything}, key=str.casefold),
        refit=refit,
        overall=overall,
        distribution=_distribution(found, benchmark),
        by_class={kind: each for kind, each in classes.items() if each.records},
        by_source=sources,
        by_year=_years(source),
        over_time=[*earlier_days(source), today] if found else [],
        gaps=_gaps(sources, overall.records, benchmark),
        weakest=_weakest(source),
    )


def _distribution(found: list[Group], benchmark: Benchmark) -> list[Band]:
    normal, kinds, availability = Counter[int](), Counter[int](), Counter[int]()
    for group in found:
        normal[group.band] += group.records
        kinds[group.present] += group.records
    for present, records in kinds.items():
        score = benchmark.availability(dict.fromkeys(fields_in(present), 1))
        availability[band_of(score)] += records
    return [Band(n / BANDS, (n + 1) / BANDS, availability[n], normal[n]) for n in range(BANDS)]


def _years(source: str) -> list[Year]:
    stated = Score.objects.filter(controlled__isnull=False, year__isnull=False)
    rows = (stated.filter(source=source) if source else stated).values_list("year", "controlled")
    records, controlled = Counter[int](), Counter[int]()
    for year, is_controlled, count in rows.annotate(records=Count("*")):
        records[year] += count
        controlled[year] += count * is_controlled
    return [Year(year, records[year], controlled[year]) for year in sorted(records)]


def _gaps(sources: dict[str, Summary], total: int, benchmark: Benchmark) -> list[Gap]:
    gaps = [
        Gap(source, name, lacking, not share, benchmark.weight(name) * lacking / total)
        for source, found in sources.items()
        for name, share in found.fields.items()
        if (lacking := round((1 - share) * found.records)) and benchmark.weight(name)
    ]
    return sorted(gaps, key=lambda gap: -gap.gain)[:LISTED]


def _weakest(source: str) -> list[Resource]:
    scores = Score.objects.filter(source=source) if source else Score.objects.all()
    # Spare ones stand in for those that are hidden, which the index does not know.
    lowest = list(scores.order_by("normal", "pk").values_list("pk", flat=True)[: LISTED * 50])
    shown = Resource.objects.filter(pk__in=lowest, hidden=False).select_related("score")
    return list(shown.order_by("score__normal", "pk")[:LISTED])
