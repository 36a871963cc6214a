"""Gunicorn's hooks."""

import threading
import time
from typing import Any

import psutil

# Python keeps what a large report or export has once needed, so such a process is replaced.
MOST_MEGABYTES = 150
# So that a process that needs more from its start is not replaced at every request.
LEAST_SECONDS = 60

_busy: set[int] = set()


def post_fork(server: Any, worker: Any) -> None:
    worker.process, worker.born = psutil.Process(), time.monotonic()


def pre_request(worker: Any, request: Any) -> None:
    _busy.add(threading.get_ident())


def post_request(worker: Any, request: Any, environ: Any, response: Any) -> None:
    _busy.discard(threading.get_ident())
    # Not beside another request, since a long one would outlast the time allowed for stopping.
    may_go = not _busy and time.monotonic() - worker.born > LEAST_SECONDS
    if may_go and worker.process.memory_info().rss > MOST_MEGABYTES * 1e6:
        worker.alive = False
