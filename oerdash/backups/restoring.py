"""Putting a backup in the site's place: all of it, or nothing."""

from contextlib import closing
from itertools import zip_longest
from pathlib import Path
from typing import Any

import orjson
from django.core.management.sql import emit_post_migrate_signal
from django.db import DatabaseError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader

from metadata.catalog import search
from metadata.catalog.models import Resource
from oerdash.background.locks import SETUP, holding
from oerdash.background.progress import Progress, WorkError, silent
from oerdash.backups import sqlite
from oerdash.backups.archive import Manifest, Reader, Row, digest_of, reading
from oerdash.backups.occupied import holds_work
from oerdash.backups.saving import back_up, counted, engine, path_for
from oerdash.backups.tables import Migration, Table, applied_migrations, foreign_names, kept_tables

_BATCH = 500


def check(path: Path) -> Manifest:
    with reading(path) as backup:
        _require_known(backup.manifest, path)
        return backup.manifest


def restore(
    path: Path, overwrite: bool = False, progress: Progress = silent
) -> tuple[Manifest, Path | None]:
    """What was restored, and where the site that it replaced is kept."""
    progress("Checking the file")
    with reading(path) as backup, holding(SETUP):
        _require_known(backup.manifest, path)
        if engine().is_in_use():
            raise WorkError("the site is running; stop it and its commands on every machine first")
        former = _keep_former(overwrite, progress)
        try:
            with engine().replacing():
                _migrate(backup.manifest.migrations)
                _fill(backup, progress)
                progress("Upgrading")
                _migrate(MigrationLoader(None).graph.leaf_nodes())
                # Adds the content types and permissions of models that the backup did not have.
                emit_post_migrate_signal(0, False, connection.alias)
                _index(progress)
        except DatabaseError as error:
            cause = " ".join(str(error).split())[:400]
            raise WorkError(f"nothing was restored: {cause}") from error
    return backup.manifest, former


def _require_known(manifest: Manifest, path: Path) -> None:
    if unknown := sorted(set(manifest.migrations) - set(MigrationLoader(None).disk_migrations)):
        step = ".".join(unknown[0])
        raise WorkError(f"{path} was made by a newer release (it has {step}); upgrade first")


def _keep_former(overwrite: bool, progress: Progress) -> Path | None:
    try:
        migrations = applied_migrations()
        if engine() is sqlite and (others := foreign_names(migrations)):
            raise WorkError(f"the database has tables that would be lost: {', '.join(others)}")
        if not migrations:
            return None
        if not overwrite and holds_work():
            raise WorkError(
                "this site holds people's work; give --overwrite to back it up and replace it"
            )
        back_up(former := path_for("before-restore"), progress=progress)
    except DatabaseError as error:
        if not sqlite.is_damage(error):
            raise
        if not overwrite:
            raise WorkError("the database is damaged; give --overwrite to set it aside") from error
        sqlite.set_aside(former := path_for("damaged", ".sqlite3"))
    return former


def _migrate(targets: list[Migration]) -> None:
    def settle(action: str, *_details: Any) -> None:
        # In one transaction, PostgreSQL alters no table that has checks pending.
        if action == "apply_success" and connection.vendor == "postgresql":
            connection.check_constraints()

    executor = MigrationExecutor(connection, settle)
    graph = executor.loader.graph
    steps = dict.fromkeys(step for target in targets for step in graph.forwards_plan(target))
    applied = executor.loader.applied_migrations
    if plan := [(graph.nodes[step], False) for step in steps if step not in applied]:
        executor.migrate(targets, plan)


def _fill(backup: Reader, progress: Progress) -> None:
    database, entries = engine(), backup.manifest.tables
    tables = kept_tables(backup.manifest.migrations)
    expected = {(table.name, *table.kinds) for table in tables}
    if odd := expected ^ {(name, *entry.kinds) for name, entry in entries.items()}:
        raise WorkError(f"nothing was restored: the backup's {min(odd)[0]} is not as expected")
    with database.loading(tables):
        for table in tables:
            entry = entries[table.name]
            rows = counted(backup.rows(table.name), f"Loading {table.name}", progress, entry.rows)
            database.load(table, rows, entry.last_id)
        progress("Building indexes")
    for table in tables:
        entry = entries[table.name]
        note, total = f"Comparing {table.name}", entry.rows
        # Writing rows out is quicker than reading the file again. Mostly the text is the same.
        with closing(database.rows(table)) as stored:
            if digest_of(counted(stored, note, progress, total), table.kinds) == entry.sha256:
                continue
        with closing(database.rows(table)) as stored:
            saved = counted(backup.rows(table.name), note, progress, total)
            if not all(_same(table, *pair) for pair in zip_longest(saved, stored)):
                raise WorkError(f"nothing was restored: {table.name} differs from the backup")


def _same(table: Table, saved: Row | None, stored: Row | None) -> bool:
    if saved is None or stored is None:
        return False
    if tuple(saved) == stored:
        return True
    for kind, one, other in zip(table.kinds.values(), saved, stored, strict=True):
        if one == other or (one != one and other != other):  # NaN
            continue
        # Each database spells JSON in its own way.
        if kind != "json" or None in (one, other) or orjson.loads(one) != orjson.loads(other):
            return False
    return True


@transaction.atomic
def _index(progress: Progress) -> None:
    resources, total = Resource.objects.select_related("series"), Resource.objects.count()
    after = done = 0
    while batch := list(resources.filter(pk__gt=after).order_by("pk")[:_BATCH]):
        progress("Building the text index", done, total)
        search.index(batch)
        after, done = batch[-1].pk, done + len(batch)
    search.note_growth(done)
