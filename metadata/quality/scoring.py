"""Keeping every resource's stored scores current."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from django.db import connection, transaction
from django.dispatch import receiver

from metadata.catalog.editing import one_writer_at_a_time
from metadata.catalog.models import Resource
from metadata.catalog.signals import resources_saved
from metadata.quality import benchmarks
from metadata.quality.models import Score
from metadata.quality.prediction import chances
from metadata.quality.scores import Benchmark, metadata_of, presence
from metadata.quality.signals import scored
from metadata.sources.models import LoadedFile
from oerdash.background.progress import Progress, silent

BANDS = 10
# Small enough that nobody waits long for SQLite's one write lock.
BATCH = 200


def band_of(score: float) -> int:
    return min(int(score * BANDS + 1e-9), BANDS - 1)


@receiver(resources_saved)
def store_scores(resources: Sequence[Resource], **kwargs: Any) -> None:
    if not resources:
        return
    benchmark = benchmarks.in_use()
    rows = [
        _row(resource, benchmark, chance)
        for resource, chance in zip(resources, chances(resources), strict=True)
    ]
    # By hand, because `bulk_create` takes longer than all the scoring and predicting.
    with connection.cursor() as cursor:
        cursor.executemany(_upsert(), rows)
    for resource, row in zip(resources, rows, strict=True):
        resource.score = Score.from_db(connection.alias, _columns(), row)
    scored.send(Resource, resources=resources)


def score_all(progress: Progress = silent) -> None:
    total, done, last = Resource.objects.count(), 0, 0
    while True:
        # Read under the lock, or an edit made meanwhile would be left with its old score.
        with transaction.atomic():
            # Or a check in progress would clear the mark that these scores need checking.
            one_writer_at_a_time()
            rest = Resource.objects.select_for_update(no_key=True).filter(pk__gt=last)
            resources = list(rest.order_by("pk")[:BATCH])
            store_scores(resources)
        if not resources:
            return
        done, last = done + len(resources), resources[-1].pk
        progress("Scoring", done, total)


def score_earlier_resources(progress: Progress = silent) -> None:
    """For a site from a release without scores. Does nothing the second time."""
    if version := LoadedFile.if_new("scores", b"1"):
        score_all(progress)
        version.save()


def _row(resource: Resource, benchmark: Benchmark, chance: float | None) -> tuple[Any, ...]:
    """In the order of `Score`'s fields."""
    metadata = metadata_of(resource)
    availability, normal = benchmark.scores(metadata)
    return (
        resource.pk,
        availability,
        normal,
        chance,
        presence(metadata),
        metadata.title,
        metadata.description,
        metadata.subjects,
        band_of(normal),
        resource.source,
        resource.controlled,
        resource.published.year if resource.published else None,
    )


@cache
def _columns() -> list[str]:
    return [field.attname for field in Score._meta.concrete_fields]


def _upsert() -> str:
    key, *rest = names = [connection.ops.quote_name(name) for name in _columns()]
    return (
        f"INSERT INTO {Score._meta.db_table} ({', '.join(names)})"
        f" VALUES ({', '.join(['%s'] * len(names))}) ON CONFLICT ({key})"
        f" DO UPDATE SET {', '.join(f'{name} = excluded.{name}' for name in rest)}"
    )
