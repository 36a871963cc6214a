"""Declaring and queueing background work."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from oerdash.background.models import Queue, Task
from oerdash.background.waking import wake

# Takes a Progress and the task's arguments. It may run twice, so it must be idempotent.
Function = Callable[..., dict[str, Any] | None]


@dataclass(frozen=True)
class Work:
    name: str
    queue: Queue
    function: Function
    every: timedelta | None

    def enqueue(self, key: str = "", **arguments: Any) -> Task:
        """Record the work and wake a worker. Asking again while it waits adds nothing."""
        waiting = Task.objects.filter(name=self.name, key=key, state=Task.State.QUEUED)
        with transaction.atomic():
            # The lock keeps a worker from starting before the caller's changes are committed.
            if task := waiting.select_for_update().first():
                task.arguments = arguments
                task.save(update_fields=["arguments"])
                return task
            task = Task.objects.create(
                name=self.name, key=key, queue=self.queue, arguments=arguments
            )
            transaction.on_commit(lambda: wake(task))
        return task


registry: dict[str, Work] = {}


def work(queue: Queue, every: timedelta | None = None) -> Callable[[Function], Work]:
    def register(function: Function) -> Work:
        name = function.__name__
        registry[name] = Work(name, queue, function, every)
        return registry[name]

    return register


def open_tasks(*works: Work) -> QuerySet[Task]:
    return Task.objects.filter(name__in=[each.name for each in works], state__in=Task.OPEN)


def retry(task: Task) -> bool:
    """Queue a failed task again."""
    changed = Task.objects.filter(pk=task.pk, state=Task.State.FAILED).update(
        state=Task.State.QUEUED, attempts=0, error="", done=0, total=0, touched_at=timezone.now()
    )
    if changed:
        transaction.on_commit(lambda: wake(task))
    return bool(changed)
