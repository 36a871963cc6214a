"""The whole collection in a few rows, from one pass over an index."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from django.db.models import Count, Sum

from metadata.quality.models import Score
from metadata.quality.scores import FIELDS, Benchmark, fields_in


class Group(NamedTuple):
    """Records that are alike in all that a report tells apart."""

    source: str
    controlled: bool | None
    present: int
    band: int
    records: int
    normal: float  # summed


def groups(source: str = "") -> list[Group]:
    scores = Score.objects.filter(source=source) if source else Score.objects.all()
    rows = scores.values_list(*Group._fields[:4]).annotate(records=Count("*"), total=Sum("normal"))
    return list(map(Group._make, rows))


@dataclass
class Summary:
    records: int = 0
    availability: float = 0  # the mean
    normal: float = 0  # the mean
    fields: dict[str, float] = field(default_factory=dict)  # the share of records that have each


def summary(found: Iterable[Group], benchmark: Benchmark) -> Summary:
    records, normal, having = 0, 0.0, dict.fromkeys(FIELDS, 0)
    for group in found:
        records, normal = records + group.records, normal + group.normal
        for name in fields_in(group.present):
            having[name] += group.records
    shares = {name: count / (records or 1) for name, count in having.items()}
    return Summary(records, benchmark.availability(shares), normal / (records or 1), shares)


def by_source(found: Iterable[Group], benchmark: Benchmark) -> dict[str, Summary]:
    """The largest first."""
    sources: dict[str, list[Group]] = {}
    for group in found:
        sources.setdefault(group.source, []).append(group)
    summaries = [(source, summary(own, benchmark)) for source, own in sources.items()]
    return dict(sorted(summaries, key=lambda pair: (-pair[1].records, pair[0])))
