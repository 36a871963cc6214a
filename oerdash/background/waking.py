"""Telling a worker of a task. A message may be lost: its row stands, and is sent again."""

import logging
import time
from concurrent.futures import ThreadPoolExecutor
from math import inf

from django.conf import settings

from oerdash.background.models import Task

logger = logging.getLogger(__name__)

REDIS_TIMEOUTS = {"socket_connect_timeout": 1, "socket_timeout": 2}

# No request waits for Redis. A command that ends waits for this thread.
_sender = ThreadPoolExecutor(1, "waking")
_failed_at = -inf


def wake(task: Task) -> None:
    message = (task.pk, task.queue, time.monotonic())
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
