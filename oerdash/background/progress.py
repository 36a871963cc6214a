from contextvars import ContextVar
from typing import Protocol

# Whether the running task was begun before. What that run stored, it may not have announced.
is_resumed = ContextVar("is_resumed", default=False)


class Progress(Protocol):
    """Told how far some work has come; `total` is 0 when it is not known."""

    def __call__(self, note: str, done: int = 0, total: int = 0) -> None: ...


def silent(note: str, done: int = 0, total: int = 0) -> None:
    pass


class WorkError(Exception):
    """An expected failure, worded for the person who will read it."""


class Damaged(WorkError):
    """A model cannot be used. Work that needs it waits until it is mended."""


def printable(text: str) -> str:
    """For quoting a file in a page or a database, which refuse NUL and half a surrogate pair."""
    return text.replace("\0", "").encode(errors="replace").decode()
