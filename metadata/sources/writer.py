"""The one way into the catalogue, for every source."""

import gc
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from operator import length_hint

from django.db import transaction

from metadata.catalog import search
from metadata.catalog.editing import one_writer_at_a_time
from metadata.catalog.models import Resource
from metadata.catalog.signals import catalog_changed
from metadata.sources.batch import Batch
from metadata.sources.cleaning import BadRecord, Clean, clean
from metadata.sources.record import Record, Rejection
from oerdash.background.progress import Progress, is_resumed, silent

# Small enough that a learner's rating never waits long for SQLite's one write lock.
BATCH = 200
# This many cues take about as long to store and index as a record does.
CUES_PER_RECORD = 30


@dataclass
class Outcome:
    created: int = 0
    updated: int = 0
    unchanged: int = 0
    rejected: list[Rejection] = field(default_factory=list)
    # Of the unchanged, those with the link of an earlier record.
    repeats: int = field(default=0, compare=False)
    # The repeats with a title of their own, which may be other resources that lack their own link.
    joined: list[Rejection] = field(default_factory=list, compare=False)

    @property
    def accepted(self) -> int:
        return self.created + self.updated + self.unchanged


def write(
    records: Iterable[Record | Rejection],
    *,
    only_fill: bool = False,
    progress: Progress = silent,
    note: str = "Saving records",
    seen: set[int] | None = None,
    ids: dict[str, int] | None = None,
    announce: bool = True,
) -> Outcome:
    """Add or update resources, each identified by its links.

    `merging.py` says who may change what. Repeats within one run, and all records under
    `only_fill`, just fill gaps. `seen` gains the id of each resource that a record met, and `ids`
    that of each record, by its `where`. Without `announce`, the caller sends `catalog_changed`.
    """
    outcome = Outcome()
    seen = set() if seen is None else seen
    total = length_hint(records)
    try:
        for items in _batches(_cleaned(records, outcome.rejected)):
            batch = _store(items, seen, only_fill)
            updated = sum(resource.pk not in seen for resource in batch.changed)
            outcome.created += len(batch.new)
            outcome.updated += updated
            outcome.unchanged += len(items) - len(batch.new) - updated
            seen.update(resource.pk for resource in batch.named)
            if ids is not None:
                ids.update((where, resource.pk) for where, resource in batch.merged)
            outcome.joined += batch.joined
            outcome.repeats = max(outcome.accepted - len(seen), 0)
            progress(note, outcome.accepted + len(outcome.rejected), total)
    finally:
        if announce and (outcome.created or outcome.updated or is_resumed.get()):
            search.note_growth(outcome.created)
            catalog_changed.send(Resource)
    return outcome


def _cleaned(records: Iterable[Record | Rejection], rejected: list[Rejection]) -> Iterator[Clean]:
    for record in records:
        if isinstance(record, Rejection):
            rejected.append(record)
            continue
        try:
            yield clean(record)
        except BadRecord as error:
            rejected.append(Rejection(record.where, str(error)))


def _batches(items: Iterable[Clean]) -> Iterator[list[Clean]]:
    batch, weight = [], 0.0
    for item in items:
        batch.append(item)
        weight += 1 + sum(map(len, item.captions.values())) / CUES_PER_RECORD
        if weight >= BATCH:
            yield batch
            batch, weight = [], 0.0
    if batch:
        yield batch


def _store(items: list[Clean], seen: set[int], only_fill: bool) -> Batch:
    # Merging and language detection are the slow part, so they run before the lock is taken,
    # and again only if someone has changed these resources in between.
    batch = Batch(items, seen, only_fill)
    if batch.has_changes:
        with _collector_paused(), transaction.atomic():
            one_writer_at_a_time()
            if not batch.lock():
                batch = Batch(items, seen, only_fill)
            batch.save()
    return batch


@contextmanager
def _collector_paused() -> Iterator[None]:
    # With a large pack in memory, one full collection takes longer than the whole transaction.
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
