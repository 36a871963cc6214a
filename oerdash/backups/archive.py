"""The file: a ZIP archive with a manifest, and for each table one line of JSON a row."""

import hashlib
import io
import json
import math
import os
import tempfile
import zipfile
import zlib
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import orjson

from oerdash.background.progress import WorkError

FORMAT = 1
MANIFEST = "oerdash-backup.json"
MAX_MANIFEST = 2**22
_CHUNK = 2**20
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, TypeError, ValueError, RuntimeError)

Row = Sequence[Any]
# What JSON has no form for.
_TO_JSON: dict[str, Callable[[Any], Any]] = {
    "binary": lambda value: b64encode(value).decode(),
    "float": lambda value: value if math.isfinite(value) else str(value),
}
_FROM_JSON: dict[str, Callable[[Any], Any]] = {"binary": b64decode, "float": float}


@dataclass(frozen=True)
class Entry:
    kinds: dict[str, str]
    rows: int
    sha256: str
    # The highest id ever given, so that a deleted row's is not given again.
    last_id: int


@dataclass(frozen=True)
class Manifest:
    made_at: str
    database: str
    migrations: list[tuple[str, str]]
    tables: dict[str, Entry]
    format: int = FORMAT

    @property
    def rows(self) -> int:
        return sum(entry.rows for entry in self.tables.values())

    def summary(self) -> dict[str, Any]:
        counts = {name: entry.rows for name, entry in self.tables.items()}
        return {"made_at": self.made_at, "rows": self.rows, "tables": counts}


def converted(
    rows: Iterable[Row], kinds: dict[str, str], functions: dict[str, Callable[[Any], Any]]
) -> Iterator[Row]:
    steps = [(at, functions[kind]) for at, kind in enumerate(kinds.values()) if kind in functions]
    if not steps:
        yield from rows
        return
    for row in map(list, rows):
        for at, function in steps:
            if row[at] is not None:
                row[at] = function(row[at])
        yield row


def _member(table: str) -> str:
    return f"tables/{table}.jsonl"


def _lines(rows: Iterable[Row], kinds: dict[str, str]) -> Iterator[bytearray]:
    chunk = bytearray()
    for row in converted(rows, kinds, _TO_JSON):
        chunk += orjson.dumps(row, option=orjson.OPT_APPEND_NEWLINE)
        if len(chunk) >= _CHUNK:
            yield chunk
            chunk = bytearray()
    yield chunk


def digest_of(rows: Iterable[Row], kinds: dict[str, str]) -> str:
    """The SHA-256 that these rows would have in a manifest."""
    digest = hashlib.sha256()
    for chunk in _lines(rows, kinds):
        digest.update(chunk)
    return digest.hexdigest()


class Writer:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive

    def add(self, table: str, kinds: dict[str, str], rows: Iterable[Row], last_id: int) -> Entry:
        digest, count = hashlib.sha256(), 0
        with self._archive.open(_member(table), "w", force_zip64=True) as file:
            for chunk in _lines(rows, kinds):
                count += chunk.count(b"\n")
                digest.update(chunk)
                file.write(chunk)
        return Entry(kinds, count, digest.hexdigest(), last_id)

    def finish(self, manifest: Manifest) -> None:
        self._archive.writestr(MANIFEST, json.dumps(asdict(manifest), indent=1))


@contextmanager
def writing(path: Path, overwrite: bool) -> Iterator[Writer]:
    """The file appears whole, readable by its owner alone, or not at all."""
    taken = WorkError(f"{path} exists; choose another name, or give --overwrite")
    if path.exists() and not path.is_file():
        raise WorkError(f"{path} is not a file; give the name of the file to write")
    if path.exists() and not overwrite:
        raise taken
    try:
        handle, draft = tempfile.mkstemp(".partial", ".oerdash-", path.parent)
        try:
            with os.fdopen(handle, "wb") as file:
                with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
                    yield Writer(archive)
                file.flush()
                os.fsync(handle)
            if path.exists() and not overwrite:
                raise taken
            Path(draft).replace(path)
        finally:
            Path(draft).unlink(missing_ok=True)
        _sync(path.parent)
    except OSError as error:
        raise WorkError(f"cannot write {path}: {error.strerror or error}") from error


def _sync(folder: Path) -> None:
    handle = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)


class Reader:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        with archive.open(MANIFEST) as file:
            fields = json.loads(file.read(MAX_MANIFEST))
        if fields["format"] > FORMAT:
            raise WorkError(f"{archive.filename} was made by a newer release; upgrade first")
        self.manifest = Manifest(
            fields["made_at"],
            fields["database"],
            [(str(app), str(name)) for app, name in fields["migrations"]],
            {name: Entry(**entry) for name, entry in dict(fields["tables"]).items()},
        )
        for table, entry in self.manifest.tables.items():
            digest, count = hashlib.sha256(), 0
            with archive.open(_member(table)) as file:
                while chunk := file.read(_CHUNK):
                    digest.update(chunk)
                    count += chunk.count(b"\n")
            if (digest.hexdigest(), count) != (entry.sha256, entry.rows):
                raise ValueError(table)

    def rows(self, table: str) -> Iterator[Row]:
        kinds = self.manifest.tables[table].kinds
        with self._archive.open(_member(table)) as file:
            lines = io.BufferedReader(file, _CHUNK)  # type: ignore[type-var]
            yield from converted(map(orjson.loads, lines), kinds, _FROM_JSON)


@contextmanager
def reading(path: Path) -> Iterator[Reader]:
    """Checks every table against the manifest before it gives any."""
    if not path.is_file():
        raise WorkError(f"there is no file {path}")
    with path.open("rb") as file:
        try:
            reader = Reader(zipfile.ZipFile(file))
        except (*_DAMAGE, OSError) as error:
            raise WorkError(f"{path} is damaged, cut off, or not an OERdash backup") from error
        yield reader
