"""Choosing each lane's next page."""

import hashlib
import json
from collections.abc import Iterable

from django.db import transaction
from django.utils import timezone

from metadata.crawling import tasks
from metadata.crawling.models import Lane, Page, Run
from metadata.crawling.pacing import SHORT_WAIT
from metadata.crawling.service import Step
from oerdash.background.progress import printable

# The next page is fetched while the last is stored, but no further ahead: memory stays flat.
MAX_STORING = 2

State = Page.State


def add_pages(run: Run, steps: Iterable[Step], usual_lane: str) -> set[str]:
    """Returns their lanes. The caller holds the run's lock, and saves it."""
    pages = {
        (digest := _digest(step)): Page(
            run=run,
            lane_id=step.lane or usual_lane,
            cursor=step.cursor,
            digest=digest,
            label=printable(step.label)[:300],
            optional=step.optional,
            urgent=run.urgent,
        )
        for step in steps
    }
    known = set(run.pages.filter(digest__in=pages).values_list("digest", flat=True))
    new = [page for digest, page in pages.items() if digest not in known]
    lanes = {page.lane_id for page in new}
    Lane.objects.bulk_create([Lane(name=name) for name in sorted(lanes)], ignore_conflicts=True)
    Page.objects.bulk_create(new, batch_size=500)
    run.notes["pages"] = run.notes.get("pages", 0) + len(new)
    run.pages_total = max(run.pages_total, run.notes["pages"])
    return lanes


def _digest(step: Step) -> str:
    return hashlib.sha256(json.dumps(step.cursor, sort_keys=True).encode()).hexdigest()[:32]


@transaction.atomic
def advance(names: Iterable[str]) -> None:
    """Queues a task for the next page of each of these lanes that is free."""
    soon = timezone.now() + SHORT_WAIT
    free = Lane.objects.filter(pk__in=list(names), next_at__lte=soon)
    for lane in free.order_by("pk").select_for_update(no_key=True):
        busy = list(lane.pages.filter(state__in=Page.BUSY).values_list("state", flat=True))
        if State.FETCHING in busy or len(busy) >= MAX_STORING:
            continue
        due = lane.pages.filter(state=State.WAITING, due_at__lte=soon, run__state=Run.State.RUNNING)
        # Whoever has locked a page advances its lane afterwards.
        due = due.select_for_update(skip_locked=True, of=["self"]).order_by("-urgent", "pk")
        if pk := due.values_list("pk", flat=True).first():
            Page.objects.filter(pk=pk).update(state=State.FETCHING)
            tasks.crawl_page.enqueue(str(pk), page_id=pk)
