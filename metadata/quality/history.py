"""The collection's mean scores, day by day."""

from dataclasses import dataclass
from datetime import date, timedelta

from django.db import transaction
from django.db.models import Sum
from django.utils import timezone

from metadata.quality.benchmarks import benchmark_of, refit_in_use
from metadata.quality.groups import by_source, groups
from metadata.quality.models import Snapshot

SHOWN = timedelta(days=365)


@dataclass(frozen=True)
class Day:
    day: date
    records: int
    availability: float
    normal: float
    refit: int | None  # the benchmark then in use, unless it was the published one


def record_today() -> None:
    today, refit = timezone.localdate(), refit_in_use()
    snapshots = [
        Snapshot(
            day=today,
            source=source,
            records=found.records,
            availability=found.availability * found.records,
            normal=found.normal * found.records,
            refit=refit,
        )
        for source, found in by_source(groups(), benchmark_of(refit)).items()
    ]
    with transaction.atomic():
        Snapshot.objects.filter(day=today).delete()
        Snapshot.objects.bulk_create(snapshots, ignore_conflicts=True)


def earlier_days(source: str = "") -> list[Day]:
    today = timezone.localdate()
    snapshots = Snapshot.objects.filter(day__gte=today - SHOWN, day__lt=today)
    rows = (snapshots.filter(source=source) if source else snapshots).values_list("day", "refit")
    sums = rows.annotate(Sum("records"), Sum("availability"), Sum("normal")).order_by("day")
    return [
        Day(day, records, availability / records, normal / records, refit)
        for day, refit, records, availability, normal in sums
    ]
