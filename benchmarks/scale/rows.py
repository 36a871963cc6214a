"""Adding rows by the million, past the ORM and its signals. For SQLite."""

from collections.abc import Iterable, Sequence
from typing import Any

from django.db import connection
from django.db.models import Model


def run(statement: str, *parameters: Any) -> None:
    with connection.cursor() as cursor:
        cursor.execute(statement, parameters or None)


def copy(model: type[Model], where: str, **changes: str) -> None:
    """Adds the rows again, with an SQL expression for each column that differs."""
    fields = model._meta.local_concrete_fields
    names = [each.column for each in fields if each.column != "id" or "id" in changes]
    values = ", ".join(changes.get(name, f'"{name}"') for name in names)
    table = model._meta.db_table
    run(f"INSERT INTO {table} ({_quoted(names)}) SELECT {values} FROM {table} WHERE {where}")


def insert(like: Model, names: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    """Rows that are like this unsaved one, but for these columns."""
    same = {
        each.column: each.get_db_prep_save(each.pre_save(like, True), connection)
        for each in like._meta.local_concrete_fields
        if not each.primary_key and each.column not in names
    }
    marks = ", ".join(["%s"] * (len(same) + len(names)))
    with connection.cursor() as cursor:
        cursor.executemany(
            f"INSERT INTO {like._meta.db_table} ({_quoted([*same, *names])}) VALUES ({marks})",
            ([*same.values(), *row] for row in rows),
        )


def _quoted(names: Iterable[str]) -> str:
    return ", ".join(f'"{name}"' for name in names)
