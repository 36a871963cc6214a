"""Reading one page of a run."""

import logging
import threading
import time
from datetime import timedelta

from django.db import OperationalError, transaction
from django.db.models import Q
from django.utils import timezone

from metadata.crawling.lanes import add_pages, advance
from metadata.crawling.models import Hit, Page, Run, keyword_key
from metadata.crawling.pacing import Caller, Wait, hold
from metadata.crawling.runs import fail_pages, locked, settle
from metadata.crawling.service import Counts, Reading, Service, Stop
from metadata.crawling.signals import run_progressed
from metadata.sources.web import Failure, Web
from oerdash.background.progress import printable

logger = logging.getLogger(__name__)

# Of a passing fault. A server that says when to come back is given longer.
TRIES, TRIES_IF_OPTIONAL, TRIES_IF_TOLD = 5, 2, 20
FIRST_WAIT = 2.0  # seconds, tripled each time
LONGEST_WAIT = 7 * 24 * 3600
MAX_PAGES = 200_000
KEPT_REJECTIONS = 50

State = Page.State
# Python runs one thread at a time anyway, and this way learners' writes get their turn between.
_storing = threading.Lock()


def crawl(page_id: int) -> None:
    page = (
        Page.objects.filter(pk=page_id, state__in=Page.BUSY).select_related("run__source").first()
    )
    if page is None:
        return
    if not page.run.is_open:
        return _put_back(page)
    service = page.run.source.service
    try:
        reading = _read(page, service)
        _follow(page, service, reading)
        with _storing:
            counts = service.store(reading)
    except Wait as wait:
        _put_back(page, wait)
    except Failure as failure:
        _meet(page, failure, _worded(str(failure), service))
    except Stop as stop:
        _fail(page, _worded(str(stop), service), Q(state=State.WAITING))
    except OperationalError as error:
        # Such as a lock that was not had in time. It is no fault of the server or its other pages.
        logger.warning("Page %s of %s: %s", page.pk, page.run, error)
        _try_again(page, _worded(f"the database failed: {error}", service))
    except Exception as error:
        # Whatever a reply held, the run must end and say so.
        logger.exception("Page %s of %s failed", page.pk, page.run)
        _fail(page, _worded(f"{type(error).__name__}: {error}", service))
    else:
        _complete(page, reading, counts)


def _read(page: Page, service: Service) -> Reading:
    time.sleep(max((page.due_at - timezone.now()).total_seconds(), 0))
    keeps_reserve = service.searches and not page.urgent
    with Web(trusted=filter(None, [service.address])) as web:
        caller = Caller(web, page.lane_id, service.limits(page.lane_id), keeps_reserve)
        return service.read(page.cursor, caller)


def _worded(cause: str, service: Service) -> str:
    for secret in filter(None, service.secrets()):
        cause = cause.replace(secret, "…")
    return printable(cause)[:500]


@transaction.atomic
def _follow(page: Page, service: Service, reading: Reading) -> None:
    """The lane goes on to its next page while this one is stored."""
    run, lanes = locked(page.run_id), {page.lane_id}
    is_first = Page.objects.filter(pk=page.pk, followed=False).update(followed=True)
    Page.objects.filter(pk=page.pk, state=State.FETCHING).update(state=State.STORING)
    if is_first and (reading.next or reading.notes):
        if run.notes["pages"] + len(reading.next) > MAX_PAGES:
            raise Stop(f"it has more than {MAX_PAGES:,} pages")
        lanes |= add_pages(run, reading.next, service.lane())
        run.notes |= reading.notes
        run.pages_total = max(run.pages_total, min(reading.total_pages, MAX_PAGES))
        run.save(update_fields=["notes", "pages_total"])
    advance(lanes)


@transaction.atomic
def _complete(page: Page, reading: Reading, counts: Counts) -> None:
    run = locked(page.run_id)
    if Page.objects.filter(pk=page.pk, state__in=Page.BUSY).update(state=State.DONE, error=""):
        _count(run, reading, counts)
        settle(run)
    elif (word := page.cursor.get("keyword")) and word not in run.request.get("keywords", [word]):
        # Its skill was deleted while it was read, and it has stored the name again.
        Hit.objects.filter(keyword=keyword_key(word), source=run.source).delete()
    advance([page.lane_id])


def _count(run: Run, reading: Reading, counts: Counts) -> None:
    rejected = reading.rejected + counts.rejected
    if counts.created and not run.created:
        run_progressed.send(Run, run=run)
    run.pages_done += 1
    run.created += counts.created
    run.updated += counts.updated
    run.unchanged += counts.unchanged
    run.removed += counts.removed
    run.rejected += len(rejected)
    run.has_news |= counts.changes_catalogue
    for each in rejected[:KEPT_REJECTIONS]:
        row = [printable(each.where)[:300], printable(each.reason)[:300]]
        # The searches of one run find the same record many times.
        if row not in run.rejections and len(run.rejections) < KEPT_REJECTIONS:
            run.rejections.append(row)


def _meet(page: Page, failure: Failure, cause: str) -> None:
    if not failure.may_pass:
        return _fail(page, cause)
    told = failure.reply.retry_after if failure.reply else 0
    seconds = min(told or FIRST_WAIT * 3 ** min(page.failures, 6), LONGEST_WAIT)
    wait = Wait(timezone.now() + timedelta(seconds=seconds), cause)
    page.failures += 1
    if page.failures < (TRIES_IF_OPTIONAL if page.optional else TRIES_IF_TOLD if told else TRIES):
        return _put_back(page, wait)
    if told:
        hold(page.lane_id, wait.until, cause)
    # A server that is down would make each of the others wait as long, and then fail.
    is_down = not failure.reply or failure.status in (429, 502, 503, 504)
    _fail(page, cause, Q(state=State.WAITING, lane=page.lane_id) if is_down else None)


def _try_again(page: Page, cause: str) -> None:
    page.failures += 1
    return _put_back(page) if page.failures < TRIES else _fail(page, cause)


@transaction.atomic
def _put_back(page: Page, wait: Wait | None = None) -> None:
    run = locked(page.run_id)
    run.pages.filter(pk=page.pk).update(state=State.WAITING, failures=page.failures)
    if wait and wait.whole_lane:
        hold(page.lane_id, wait.until, str(wait))
    elif wait:
        others = run.pages.filter(state=State.WAITING, lane=page.lane_id)
        others.update(due_at=wait.until, error=str(wait))
    advance([page.lane_id])


@transaction.atomic
def _fail(page: Page, cause: str, others: Q | None = None) -> None:
    run = locked(page.run_id)
    fail_pages(run, Q(pk=page.pk) | (others or Q()), cause)
    settle(run)
    advance([page.lane_id])
