"""What a database holds. It is asked, not the models, so any release's database can be read."""

from collections.abc import Collection
from dataclasses import dataclass

from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from oerdash.background.progress import WorkError

Migration = tuple[str, str]

# Sessions are credentials that need the secret key, and the others hold nothing lasting.
PASSING = frozenset({"accounts_ratecount", "cache", "django_migrations", "django_session"})
# Kept only for speed. Workers make them again.
PASSING |= {"learning_storedpool", "matching_hitlist"}
# Built again by a restore. SQLite keeps each in further tables, which are named after it.
TEXT_INDEXES = frozenset({"catalog_search", "catalog_passage_search"})
_INDEX_PARTS = ("", "_config", "_content", "_data", "_docsize", "_idx")
NOT_KEPT = PASSING | {index + part for index in TEXT_INDEXES for part in _INDEX_PARTS}

_KINDS = {
    "BinaryField": "binary",
    "BooleanField": "boolean",
    "CharField": "text",
    "DateField": "date",
    "DateTimeField": "time",
    "FloatField": "float",
    "JSONField": "json",
    "TextField": "text",
}


@dataclass(frozen=True)
class Table:
    name: str
    kinds: dict[str, str]  # by column, in the order of their names
    key: list[str]


def applied_migrations() -> set[Migration]:
    return set(MigrationRecorder(connection).applied_migrations())


def own_names(migrations: Collection[Migration]) -> list[str]:
    """The site's tables. A database may hold others', which are left alone."""
    prefixes = ("django_", *{f"{app}_" for app, _name in migrations})
    names = connection.introspection.table_names()
    return [name for name in names if name in NOT_KEPT or name.startswith(prefixes)]


def foreign_names(migrations: Collection[Migration]) -> list[str]:
    return sorted(set(connection.introspection.table_names()) - set(own_names(migrations)))


def kept_tables(migrations: Collection[Migration]) -> list[Table]:
    return [_describe(name) for name in own_names(migrations) if name not in NOT_KEPT]


def _describe(name: str) -> Table:
    with connection.cursor() as cursor:
        columns = connection.introspection.get_table_description(cursor, name)
        key = connection.introspection.get_primary_key_columns(cursor, name)
        generated = set()
        if connection.vendor == "postgresql":
            cursor.execute(
                "SELECT attname FROM pg_attribute"
                " WHERE attrelid = %s::regclass AND attgenerated <> ''",
                [connection.ops.quote_name(name)],
            )
            generated = {column for (column,) in cursor.fetchall()}
    kinds = {}
    for column in sorted(columns, key=lambda column: column.name):
        if column.name in generated:
            continue
        try:
            field = connection.introspection.get_field_type(column.type_code, column)
            whole = field.endswith(("IntegerField", "AutoField"))
            kinds[column.name] = "integer" if whole else _KINDS[field]
        except KeyError:
            raise WorkError(f"a backup cannot hold the type of {name}.{column.name}") from None
    return Table(name, kinds, list(key or kinds))
