"""Failures that are no fault of a request or a task, and pass when the machine is put right."""

import errno
import logging
import sqlite3
from collections.abc import Iterator

from django.db import InterfaceError, OperationalError
from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _

from oerdash.background.progress import Damaged


class Outage(TextChoices):
    DISK_FULL = "disk_full", _("The server's disk is full.")
    DISK_FAULT = "disk_fault", _("The server's disk is full or faulty.")
    UNREACHABLE = "database_unreachable", _("The database cannot be reached.")
    BUSY = "database_busy", _("The database is too busy.")


_OF_SQLITE = {
    sqlite3.SQLITE_FULL: Outage.DISK_FULL,
    sqlite3.SQLITE_IOERR: Outage.DISK_FAULT,
    sqlite3.SQLITE_CANTOPEN: Outage.UNREACHABLE,
    sqlite3.SQLITE_BUSY: Outage.BUSY,
}
# By the start of the SQLSTATE.
_OF_POSTGRESQL = {
    "53100": Outage.DISK_FULL,
    "58030": Outage.DISK_FAULT,
    "08": Outage.UNREACHABLE,
    "57P": Outage.UNREACHABLE,
    "53300": Outage.BUSY,
    "40P01": Outage.BUSY,
}


def outage_behind(error: BaseException | None) -> Outage | None:
    return next(filter(None, map(_outage, _chain(error))), None)


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    """Cleaning up after a failure often fails too, and hides it."""
    seen = set()
    while error and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or error.__context__


def _outage(error: BaseException) -> Outage | None:
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
        return Outage.DISK_FULL
    if isinstance(error, sqlite3.Error):
        return _OF_SQLITE.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
    if isinstance(error, OperationalError | InterfaceError):
        state = getattr(error.__cause__, "sqlstate", "")
        if state is None:  # The server has not answered.
            return Outage.UNREACHABLE
        return next((kind for code, kind in _OF_POSTGRESQL.items() if state.startswith(code)), None)
    return None


class InOneLine(logging.Filter):
    """A traceback for each request would bury the cause, and fill the disk."""

    def filter(self, record: logging.LogRecord) -> bool:
        error = record.exc_info[1] if record.exc_info else None
        outage = outage_behind(error)
        if outage or isinstance(error, Damaged):
            cause = " ".join(str(error).split())[:400]
            cause = f"{outage.label} ({cause})" if outage else cause
            record.msg, record.args = f"{record.getMessage()}: {cause}", ()
            record.exc_info = record.exc_text = None
        return True
