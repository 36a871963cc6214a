"""Queries that learners' requests make all the time, compiled once.

Building a queryset and its SQL takes several times as long as the database takes to answer.
"""

from collections.abc import Callable, Hashable, Iterator
from copy import copy
from functools import lru_cache
from itertools import count
from typing import Any

from django.contrib.auth.models import AnonymousUser
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import QuerySet

from oerdash.accounts.models import User

# Stand-ins for the arguments count up from here. By them, their parameters are found.
_FIRST_MARK = 2_000_000_001


def prepared(build: Callable[..., QuerySet[Any, Any]]) -> Callable[..., list[Any]]:
    """Decorates a function that makes a queryset, which then returns its rows.

    It takes ids, texts, lists of those to choose among, and users.
    It may look at nothing of them but a user's role.
    A `values_list` comes as the database gives it: JSON as text, a boolean perhaps as 0 or 1.
    """

    @lru_cache(maxsize=128)
    def compiled(*shapes: Hashable) -> _Statement:
        marks = count(_FIRST_MARK)
        stand_ins = [_stand_in(shape, marks) for shape in shapes]
        return _Statement(build(*stand_ins), list(_values(stand_ins)))

    def rows(*arguments: Any) -> list[Any]:
        arguments = tuple(map(_padded, arguments))
        values = list(_values(arguments))
        # No SQL stands for these. Django knows that they match nothing.
        if [] in arguments or any(isinstance(v, int) and abs(v) >= 2**63 for v in values):
            return list(build(*arguments))
        return compiled(*map(_shape, arguments)).run(values)

    return rows


def first(rows: list[Any]) -> Any:
    return rows[0] if rows else None


def _padded(argument: Any) -> Any:
    """Repeats a list's end up to a power of two, since each length needs its own statement."""
    if not (isinstance(argument, list) and argument):
        return argument
    return argument + argument[-1:] * (2 ** (len(argument) - 1).bit_length() - len(argument))


def _shape(argument: Any) -> Hashable:
    if isinstance(argument, list):
        return tuple(map(_shape, argument))
    if isinstance(argument, int | str):
        return int if isinstance(argument, int) else str
    return argument.role if argument.is_authenticated else None


def _stand_in(shape: Any, marks: Iterator[int]) -> Any:
    if isinstance(shape, tuple):
        return [_stand_in(each, marks) for each in shape]
    if shape in (int, str):
        return shape(next(marks))
    return User(pk=next(marks), role=shape) if shape else AnonymousUser()


def _values(arguments: Any) -> Iterator[int | str]:
    for each in arguments:
        if isinstance(each, list):
            yield from each
        elif isinstance(each, int | str):
            yield each
        elif each.is_authenticated:
            yield each.pk


class _Statement:
    def __init__(self, queryset: QuerySet[Any, Any], marks: list[int | str]) -> None:
        self.queryset, self.marks = queryset, marks
        self.compiler: Any = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        self.sql, self.parameters = self.compiler.as_sql()
        self.converters = self.compiler.get_converters([each[0] for each in self.compiler.select])
        # `contains` and its like rewrite their text, so they would search for the stand-in.
        if any(isinstance(mark, str) and mark not in self.parameters for mark in marks):
            raise TypeError(f"a text does not reach the database as it is in {self.sql}")

    def run(self, values: list[int | str]) -> list[Any]:
        given = dict(zip(self.marks, values, strict=True))
        parameters = [given.get(each, each) for each in self.parameters]
        connection: Any = connections[DEFAULT_DB_ALIAS]
        with connection.cursor() as cursor:
            # With this kind the server keeps the plan, but Django cannot log the statement.
            if connection.vendor == "postgresql" and not connection.queries_logged:
                cursor.cursor = connection.Database.Cursor(connection.connection)
            cursor.execute(self.sql, parameters)
            rows = cursor.fetchall()
        if self.queryset.query.selected:
            return rows
        # Django makes the objects, with a compiler that has its answers already.
        compiler, query = copy(self.compiler), copy(self.queryset.query)
        vars(compiler).update(
            connection=connection,
            execute_sql=lambda **_how: [rows],
            get_converters=lambda _columns: self.converters,
        )
        vars(query).update(get_compiler=lambda **_where: compiler)
        return list(QuerySet(self.queryset.model, query))
