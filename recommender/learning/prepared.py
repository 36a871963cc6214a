"""Queries that every rating makes, compiled once.

Building a queryset and its SQL takes several times as long as the database takes to answer.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

from django.db import connection
from django.db.models import QuerySet

# Stand-ins for the arguments, by which their places among the parameters are found.
_MARKS = (2_000_000_001, 2_000_000_002)


def prepared(build: Callable[..., QuerySet[Any, Any]]) -> Callable[..., list[Any]]:
    """Decorates a function from ids to a `values_list`, which then returns the rows.

    They come as the database gives them: JSON as text, and a boolean perhaps as 0 or 1.
    """

    @cache
    def compiled(arguments: int) -> tuple[str, Any]:
        return build(*_MARKS[:arguments]).query.sql_with_params()

    def rows(*ids: int) -> list[Any]:
        sql, parameters = compiled(len(ids))
        given = dict(zip(_MARKS, ids, strict=False))
        with connection.cursor() as cursor:
            cursor.execute(sql, [given.get(each, each) for each in parameters])
            return cursor.fetchall()

    return rows
