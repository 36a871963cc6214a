"""Telling a worker of a task. A message may be lost: its row stands, and is sent again."""

import logging
import os
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from math import inf
from typing import TYPE_CHECKING

from django.conf import settings

if TYPE_CHECKING:  # A web process imports this before Django is set up.
    from oerdash.background.models import Task

logger = logging.getLogger(__name__)

REDIS_TIMEOUTS = {"socket_connect_timeout": 1, "socket_timeout": 2}

# No request waits for Redis. A command that ends waits for this thread.
_sender = ThreadPoolExecutor(1, "waking")
_failed_at = -inf
_relay: int | None = None


def wake(task: "Task") -> None:
    if _relay is None:
        _pass_on(task.pk, task.queue)
    else:
        with suppress(OSError):
            os.write(_relay, f"{task.pk} {task.queue}\n".encode())


def open_relay() -> int:
    """A pipe through which other processes have this one send their messages."""
    incoming, outgoing = os.pipe()
    os.set_blocking(outgoing, False)

    def relay() -> None:
        with os.fdopen(incoming) as lines:
            for task_id, queue in map(str.split, lines):
                _pass_on(int(task_id), queue)

    threading.Thread(target=relay, daemon=True).start()
    return outgoing


def use_relay(pipe: int) -> None:
    """Spares a web process the 30 MB of Celery and its transport."""
    global _relay
    _relay = pipe


def _pass_on(task_id: int, queue: str) -> None:
    message = (task_id, queue, time.monotonic())
    if settings.REDIS_URL:
        _sender.submit(_send, *message)
    else:
        _send(*message)


def _send(task_id: int, queue: str, asked_at: float) -> None:
    global _failed_at
    # Those that waited behind a failure would each wait out a timeout of their own.
    if asked_at < _failed_at:
        return
    # Imported late: Celery and its transport would add to every command's start-up.
    from oerdash.background import broker

    try:
        broker.run.apply_async([task_id], queue=queue, retry=False)
    except Exception as error:  # Of any broker.
        _failed_at = time.monotonic()
        cause = str(error).partition("\n")[0]
        logger.warning("Could not reach the broker for task %s: %s", task_id, cause)


def redis_trouble() -> str:
    """Why Redis cannot be used, if it is wanted."""
    if not settings.REDIS_URL:
        return ""
    import redis

    try:
        with redis.from_url(settings.REDIS_URL, **REDIS_TIMEOUTS) as server:
            server.ping()
    except redis.RedisError as error:
        return str(error)
    return ""
