"""Adding rows in bulk. `bulk_create` takes five times as long to prepare the same statement."""

from collections.abc import Sequence
from operator import attrgetter
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections, models
from django.utils import timezone

from metadata.catalog.models import Address, Resource

_FIELDS = [field for field in Resource._meta.concrete_fields if not field.primary_key]
_values = attrgetter(*(field.attname for field in _FIELDS))
# The drivers take texts, numbers and booleans as they are.
_ADAPTED = [
    (place, field)
    for place, field in enumerate(_FIELDS)
    if isinstance(field, models.JSONField | models.DateField)
]


def insert_resources(resources: Sequence[Resource]) -> None:
    """Gives each its id."""
    connection, now, rows = connections[DEFAULT_DB_ALIAS], timezone.now(), []
    for resource in resources:
        resource.created_at = now
        rows.append(list(_values(resource)))
    for place, field in _ADAPTED:
        # Most rows share their value, such as an empty list.
        adapted: dict[str, Any] = {}
        for row in rows:
            if (key := repr(row[place])) not in adapted:
                adapted[key] = field.get_db_prep_save(row[place], connection)
            row[place] = adapted[key]
    ids = _insert(Resource, [field.column for field in _FIELDS], rows)
    for resource, pk in zip(resources, ids, strict=True):
        resource.pk = pk
        resource._state.adding, resource._state.db = False, DEFAULT_DB_ALIAS


def insert_addresses(owners: dict[str, Resource]) -> None:
    _insert(Address, ["key", "resource_id"], [(key, owner.pk) for key, owner in owners.items()])


def _insert(model: Any, columns: Sequence[Any], rows: Sequence[Sequence[Any]]) -> list[Any]:
    if not rows:
        return []
    connection = connections[DEFAULT_DB_ALIAS]
    quote, marks = connection.ops.quote_name, f"({', '.join(['%s'] * len(columns))})"
    with connection.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO {model._meta.db_table} ({', '.join(map(quote, columns))})"
            f" VALUES {', '.join([marks] * len(rows))} RETURNING {quote(model._meta.pk.column)}",
            [value for row in rows for value in row],
        )
        return [pk for (pk,) in cursor.fetchall()]
