"""Locks that hold across all machines of a site, and end with the process that has them."""

import fcntl
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.conf import settings
from django.db import Error, connection

# For whatever migrates, restores or loads the bundled data.
SETUP = "setup"


@contextmanager
def on_this_machine(name: str) -> Iterator[None]:
    with (settings.HOME / f"{name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


@contextmanager
def holding(name: str) -> Iterator[None]:
    """Waits its turn."""
    on_postgresql = connection.vendor == "postgresql"
    with _advisory("pg_advisory_lock", name) if on_postgresql else on_this_machine(name):
        yield


def shows_life() -> bool:
    """Whether `if_free` really locks, so that a free lock means that its holder is gone."""
    return connection.vendor == "postgresql" and bool(settings.REDIS_URL)


@contextmanager
def if_free(name: str) -> Iterator[bool]:
    """Says whether it got the lock. Without Redis each queue has one worker, and so no rival."""
    if shows_life():
        with _advisory("pg_try_advisory_lock", name) as got:
            yield got
    else:
        yield True


@contextmanager
def _advisory(function: str, name: str) -> Iterator[bool]:
    def call(function: str) -> object:
        with connection.cursor() as cursor:
            cursor.execute(f"SELECT {function}(hashtextextended(%s, 0))", [f"oerdash {name}"])
            return cursor.fetchone()[0]

    got = call(function) is not False
    try:
        yield got
    finally:
        # A connection that broke has let go already.
        with suppress(Error):
            if got:
                call("pg_advisory_unlock")
