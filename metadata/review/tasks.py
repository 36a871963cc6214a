"""Checking what imports have brought or changed, without slowing them down."""

import time
from collections.abc import Sequence
from datetime import timedelta
from math import inf
from typing import Any

from django.db.models import Max, Q, QuerySet
from django.db.models.signals import post_delete
from django.dispatch import receiver

from metadata.catalog.models import Resource
from metadata.catalog.signals import catalog_changed
from metadata.quality.signals import scored
from metadata.review import findings
from metadata.review.checking import check, namesakes
from metadata.review.models import Case, Report
from oerdash.background.models import Queue
from oerdash.background.progress import Progress, silent
from oerdash.background.work import open_tasks, work

BATCH = 250
# An import checks this many of its records itself, so a small one needs no worker.
AT_ONCE = 2000
# Others wait on the same queue, and on SQLite's one write lock.
TURN_SECONDS, PAUSE_SECONDS = 5, 0.005


@receiver(scored)
def mark_stale(resources: Sequence[Resource], **kwargs: Any) -> None:
    """Every saved resource is scored. A new one has no case, which says as much."""
    if Case.objects.filter(pk__in=[each.pk for each in resources]).update(stale=True):
        namesakes(resources).filter(stale=False).update(stale=True)
        check_records.enqueue()


@receiver(post_delete, sender=Report)
def forget_report(instance: Report, **kwargs: Any) -> None:
    Case.objects.filter(pk=instance.resource_id).update(stale=True)


@receiver(catalog_changed)
def follow_import(by_curator: bool = False, **kwargs: Any) -> None:
    if not by_curator:
        _carry_on(silent, _survey(), most=AT_ONCE)


@work(Queue.QUICK, every=timedelta(minutes=10))
def check_records(progress: Progress) -> None:
    """The schedule reaches a site that has just been upgraded, and an import that was cut off."""
    _carry_on(progress, _survey())


@work(Queue.QUICK)
def check_rest(progress: Progress, until: int) -> None:
    _carry_on(progress, until)


@work(Queue.QUICK)
def survey_source(progress: Progress, source: str) -> None:
    findings.survey(source)
    if Case.objects.filter(source=source, stale=True).exists():
        check_records.enqueue()


def is_checking() -> bool:
    return open_tasks(check_rest).exists()


def _unchecked() -> QuerySet[Resource]:
    return Resource.objects.filter(Q(case=None) | Q(case__stale=True))


def _survey() -> int:
    """Returns the last record whose source is sure to have been surveyed."""
    until = Resource.objects.aggregate(last=Max("pk"))["last"] or 0
    pairs = _unchecked().values_list("source", "case__source").distinct()
    for source in {source for pair in pairs for source in pair if source is not None}:
        findings.survey(source)
    return until


def _carry_on(progress: Progress, until: int, most: float = inf) -> None:
    began, done, last = time.monotonic(), 0, 0
    waiting = _unchecked().filter(pk__lte=until).order_by("pk").values_list("pk", flat=True)
    while ids := list(waiting.filter(pk__gt=last)[:BATCH]):
        if done:
            if done >= most or time.monotonic() - began > TURN_SECONDS:
                check_rest.enqueue(str(until), until=until)
                return
            time.sleep(PAUSE_SECONDS)
        check(ids)
        done, last = done + len(ids), ids[-1]
        progress("Checking records", last, until)
