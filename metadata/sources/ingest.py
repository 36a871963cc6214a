"""Adding resources from files, folders, archives and addresses."""

from collections.abc import Sequence
from pathlib import Path
from typing import IO, Any

from metadata.sources.failures import reading
from metadata.sources.inputs import Found, read_file, read_input, stem
from metadata.sources.lists.options import USUAL, Options
from metadata.sources.packs.pinned import Pack
from metadata.sources.record import Record, Rejection
from metadata.sources.spool import Spool
from metadata.sources.writer import Outcome, write
from oerdash.background.progress import Progress, WorkError, silent

Records = Spool[Record | Rejection]


def ingest(
    paths: Sequence[str | Path], progress: Progress = silent, options: Options = USUAL
) -> Outcome:
    """Reads every input before it writes, so that a WorkError leaves the catalogue untouched."""
    with Records() as found:
        for path in paths:
            with reading(path):
                _keep(read_input(path, progress, options), found, path, progress)
        return write(found, progress=progress)


def ingest_file(
    file: IO[bytes], name: str, progress: Progress, options: Options, seen: set[int]
) -> Outcome:
    """`seen` gains the ids of the file's resources."""
    with Records() as found:
        with reading(name):
            _keep(read_file(file, name, options, stem(name)), found, name, progress)
        return write(found, progress=progress, seen=seen)


def ingest_pack(origin: Path | Pack, progress: Progress) -> dict[str, Any]:
    """Loads one pack, and returns the figures that its task keeps."""
    name = origin.key if isinstance(origin, Pack) else origin
    with Records() as found:
        with reading(name):
            _keep(read_input(origin, progress), found, name, progress)
        outcome = write(found, progress=progress)
        require_records(outcome)
        title = next(item.series for item in found if isinstance(item, Record))
    return {
        "title": title,
        "videos": outcome.accepted,
        "created": outcome.created,
        "updated": outcome.updated,
        "rejected": len(outcome.rejected),
    }


def require_records(outcome: Outcome) -> None:
    if outcome.rejected and not outcome.accepted:
        first = outcome.rejected[0]
        raise WorkError(f"no record could be read; {first.where}: {first.reason}")


def _keep(items: Found, found: Records, name: object, progress: Progress) -> None:
    before = len(found)
    for count, item in enumerate(items, before + 1):
        found.add(item)
        if count % 2000 == 0:
            progress("Reading records", count)
    if len(found) == before:
        raise WorkError(f"{name}: it holds no records")
