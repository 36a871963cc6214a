"""Running a task in a worker, and recovering those whose worker or message was lost."""

import logging
import threading
import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db import DatabaseError, connection
from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from oerdash.background.locks import if_free, shows_life
from oerdash.background.models import Queue, Task
from oerdash.background.outages import outage_behind
from oerdash.background.progress import Damaged, Progress, WorkError, is_resumed, printable
from oerdash.background.waking import wake
from oerdash.background.work import registry

logger = logging.getLogger(__name__)

HEARTBEAT = timedelta(seconds=10)
STALLED_AFTER = timedelta(seconds=60)
KEPT_FOR = timedelta(days=7)
# Work that kills its worker every time must not block the queue for ever.
PROMPT_ATTEMPTS, MAX_ATTEMPTS = 3, 10
# An idle worker would have answered a message by now.
LOST_AFTER = timedelta(seconds=5)

State = Task.State


def run(task_id: int) -> None:
    if not (task := Task.objects.filter(pk=task_id, state=State.QUEUED).first()):
        return
    # Two workers on the same subject could store the older outcome last.
    with if_free(_lock_of(task)) as is_free:
        if not is_free:
            return
        _run(task_id)
    if settings.REDIS_URL:
        for turned_away in _ready().filter(name=task.name, key=task.key):
            wake(turned_away)


def _run(task_id: int) -> None:
    claimed = Task.objects.filter(pk=task_id, state=State.QUEUED).update(
        state=State.RUNNING, attempts=F("attempts") + 1, touched_at=timezone.now()
    )
    if not claimed:
        return
    task = Task.objects.get(pk=task_id)
    # A worker that was given up on must not overwrite its successor's outcome.
    row = Task.objects.filter(pk=task_id, state=State.RUNNING, attempts=task.attempts)
    resumed = is_resumed.set(task.attempts > 1 or bool(task.error))
    try:
        with _heartbeat(row):
            result = registry[task.name].function(_progress(row), **task.arguments)
    except Exception as error:
        row.update(**_after_failure(task, error), touched_at=timezone.now())
    else:
        outcome = {"result": result or {}, "note": "", "error": ""}
        row.update(state=State.DONE, **outcome, touched_at=timezone.now())
    finally:
        is_resumed.reset(resumed)


def _ready() -> QuerySet[Task]:
    """One with an error waits for an outage to end, and only `recover` sends it."""
    return Task.objects.filter(state=State.QUEUED, error="")


def _lock_of(task: Task) -> str:
    return f"task {task.name} {task.key}"


def _after_failure(task: Task, error: Exception) -> dict[str, Any]:
    outage = outage_behind(error)
    if outage or isinstance(error, Damaged):
        cause = printable(str(outage.label if outage else error))
        logger.error("%s has to wait: %s", task, cause)
        return {"state": State.QUEUED, "error": cause, "attempts": task.attempts - 1}
    if isinstance(error, WorkError):
        logger.warning("%s failed: %s", task, error)
        return {"state": State.FAILED, "error": printable(str(error))}
    logger.error("%s failed", task, exc_info=error)
    return {"state": State.FAILED, "error": printable(f"{type(error).__name__}: {error}")}


def _progress(row: QuerySet[Task]) -> Progress:
    last_note, last_time = "", 0.0

    def report(note: str, done: int = 0, total: int = 0) -> None:
        nonlocal last_note, last_time
        if note != last_note or time.monotonic() - last_time > 0.5:
            row.update(note=note[:200], done=done, total=total)
            last_note, last_time = note, time.monotonic()

    return report


@contextmanager
def _heartbeat(row: QuerySet[Task]) -> Iterator[None]:
    stop = threading.Event()

    def beat() -> None:
        while not stop.wait(HEARTBEAT.total_seconds()):
            with suppress(DatabaseError):
                row.update(touched_at=timezone.now())
            connection.close()

    threading.Thread(target=beat, daemon=True).start()
    try:
        yield
    finally:
        stop.set()


def recover(silent_for: timedelta = STALLED_AFTER) -> None:
    """Send again every open task that has shown no sign of life for this long."""
    now = timezone.now()
    stalled = Task.objects.filter(state__in=Task.OPEN, touched_at__lte=now - silent_for)
    stalled.filter(state=State.RUNNING, attempts__gte=MAX_ATTEMPTS).update(
        state=State.FAILED, error=_("The worker stopped every time it ran this task.")
    )
    _send_again(stalled)


def take_up(queues: Collection[str] = Queue.values, is_new_worker: bool = False) -> None:
    """Sooner than `recover`: send again what has surely lost its worker or its message."""
    running = Task.objects.filter(queue__in=queues, state=State.RUNNING)
    cut_off = running.filter(attempts__lt=PROMPT_ATTEMPTS)
    if shows_life():
        for task in cut_off:
            with if_free(_lock_of(task)) as is_free:
                is_lost = is_free and cut_off.filter(pk=task.pk).update(state=State.QUEUED)
            # Only now, or the lock would turn the next worker away.
            if is_lost:
                wake(task)
    elif is_new_worker and not settings.REDIS_URL:
        _send_again(cut_off)  # Each queue has one worker.
    waiting = _ready().filter(queue__in=queues)
    if not is_new_worker:
        unanswered = waiting.filter(touched_at__lte=timezone.now() - LOST_AFTER)
        waiting = unanswered.exclude(queue__in=running.values("queue"))
    _send_again(waiting)


def _send_again(tasks: QuerySet[Task]) -> None:
    for task in tasks.order_by("pk"):
        if tasks.filter(pk=task.pk).update(state=State.QUEUED, touched_at=timezone.now()):
            wake(task)


def enqueue_due() -> None:
    now = timezone.now()
    for work in registry.values():
        if work.every is None:
            continue
        runs = Task.objects.filter(name=work.name)
        if not runs.filter(created_at__gt=now - work.every).exists():
            runs.filter(state=State.DONE).delete()
            work.enqueue()


def forget_old() -> None:
    """Drop old finished rows. One with a result stays: it records what was loaded."""
    old = timezone.now() - KEPT_FOR
    Task.objects.filter(state=State.DONE, touched_at__lt=old, result={}).delete()
