"""Reading and replacing a SQLite database. `postgresql.py` has the same functions."""

import json
import shutil
import sqlite3
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.db import connection, transaction

from oerdash.background.progress import WorkError
from oerdash.backups.archive import Row, converted
from oerdash.backups.tables import Table

_quote = connection.ops.quote_name
_CACHE_KB = 64_000


def file() -> Path:
    return Path(connection.settings_dict["NAME"])


@contextmanager
def snapshot() -> Iterator[None]:
    # Not atomic(), which takes the write lock. In WAL mode a reader holds nobody up.
    with connection.cursor() as cursor:
        cursor.execute("SAVEPOINT snapshot")
        try:
            yield
        finally:
            cursor.execute("RELEASE snapshot")


def rows(table: Table) -> Iterator[Row]:
    # The plus hides a column's type from Django's converters: the stored form is the file's.
    columns = ", ".join(f"+{_quote(column)}" for column in table.kinds)
    order = ", ".join(map(_quote, table.key))
    query = f"SELECT {columns} FROM {_quote(table.name)} ORDER BY {order}"
    with connection.wrap_database_errors:
        # Not "yield from", which would close the cursor after a failure has closed its database.
        for row in connection.connection.execute(query):  # noqa: UP028
            yield row


def last_id(table: Table) -> int:
    with connection.cursor() as cursor:
        cursor.execute("SELECT max(seq) FROM sqlite_sequence WHERE name = %s", [table.name])
        return cursor.fetchone()[0] or 0


def is_in_use() -> bool:
    """In WAL mode even an idle connection keeps others from having the file to themselves."""
    connection.close()
    with closing(sqlite3.connect(file(), timeout=1)) as probe:
        try:
            probe.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")
        except sqlite3.DatabaseError as error:
            return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False


@contextmanager
def replacing() -> Iterator[None]:
    """Gives an empty database, which takes the site's place if all goes well."""
    live = file()
    connection.close()
    for left_by_a_crash in live.parent.glob("restoring-*/"):
        shutil.rmtree(left_by_a_crash)
    with tempfile.TemporaryDirectory(prefix="restoring-", dir=live.parent) as folder:
        connection.settings_dict["NAME"] = Path(folder) / live.name
        try:
            with connection.cursor() as cursor:
                # A draft that is cut off is thrown away, so it need not survive a crash.
                cursor.execute("PRAGMA journal_mode=MEMORY")
                cursor.execute("PRAGMA synchronous=OFF")
                cursor.execute(f"PRAGMA cache_size=-{_CACHE_KB}")
            yield
            # One transaction, so a crash leaves the old site or the new.
            with closing(sqlite3.connect(live)) as target, connection.wrap_database_errors:
                # Through the write-ahead log every page would be written, and need room, twice.
                target.execute("PRAGMA journal_mode=DELETE")
                connection.connection.backup(target)
        finally:
            connection.close()
            connection.settings_dict["NAME"] = live


@contextmanager
def loading(tables: list[Table]) -> Iterator[None]:
    """Indexes are built and references checked once, when all rows are in."""
    names = [table.name for table in tables]
    with (
        connection.constraint_checks_disabled(),
        transaction.atomic(),
        connection.cursor() as cursor,
    ):
        cursor.execute("SELECT tbl_name, name, sql FROM sqlite_master WHERE type = 'index'")
        indexes = [(name, sql) for table, name, sql in cursor.fetchall() if sql and table in names]
        for name, _sql in indexes:
            cursor.execute(f"DROP INDEX {_quote(name)}")
        yield
        for _name, sql in indexes:
            cursor.execute(sql)
        connection.check_constraints()


def load(table: Table, new_rows: Iterable[Row], highest_id: int) -> None:
    columns, marks = ", ".join(map(_quote, table.kinds)), ", ".join("?" * len(table.kinds))
    with connection.cursor() as cursor, connection.wrap_database_errors:
        cursor.execute(f"DELETE FROM {_quote(table.name)}")
        connection.connection.executemany(
            f"INSERT INTO {_quote(table.name)} ({columns}) VALUES ({marks})",
            converted(new_rows, table.kinds, {"json": _as_django_writes}),
        )
        if highest_id > last_id(table):
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table.name])
            cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table.name, highest_id])


def _as_django_writes(text: str) -> str:
    """SQLite compares JSON as text, and PostgreSQL does not escape what Django does."""
    return text if text.isascii() else json.dumps(json.loads(text))


def is_damage(error: Exception) -> bool:
    code = getattr(error.__cause__, "sqlite_errorcode", 0) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def set_aside(target: Path) -> None:
    """Moves a database that cannot be read, with its log."""
    connection.close()
    if target.exists():
        raise WorkError(f"{target} exists")
    for ending in ("", "-wal", "-shm"):
        if (part := Path(f"{file()}{ending}")).exists():
            part.rename(f"{target}{ending}")
