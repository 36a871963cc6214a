"""From a path or an address to records, whatever kind of input it is."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from metadata.catalog.links import Player, parse_link, split_web_address
from metadata.sources.download import client, download
from metadata.sources.lists.options import USUAL, Options
from metadata.sources.lists.reader import read_list
from metadata.sources.packs import github
from metadata.sources.packs.archives import head, is_archive
from metadata.sources.packs.files import MAX_FILE, Files
from metadata.sources.packs.kinds import archive_files, find_packs, read_pack, read_packs
from metadata.sources.packs.pinned import Pack
from metadata.sources.packs.pyvideo import WITHHELD
from metadata.sources.record import NotAnInput, Record, Rejection, Unreadable
from oerdash.background.outages import outage_behind
from oerdash.background.progress import Progress

Found = Iterator[Record | Rejection]

_DATA_FILE = re.compile(
    r"\.(csv|tsv|tab|txt|json|jsonl|jsonld|ndjson|xml|rdf|xlsx|gz|tgz|tar|zip)$", re.I
)
# Such files often hold one record, or one page of a harvest, and so are named for their folder.
_PIECE = re.compile(r"\.(json|jsonld|xml|rdf)$", re.I)
_WEB_PAGE = re.compile(rb"\s*<(!doctype|html)", re.I)
_NEEDS_A_TITLE = (
    "a link alone is not enough, since a video needs a title;"
    " put it in a CSV file with the columns url and title"
)


def read_input(origin: str | Path | Pack, progress: Progress, options: Options = USUAL) -> Found:
    """Raises Unreadable, BadLink, OSError or WorkError when the input as a whole is of no use."""
    if isinstance(origin, Pack):
        return iter(read_pack(github.fetch(origin, progress)))
    if isinstance(origin, str) and re.match(r"https?://", origin, re.I):
        return _read_address(origin, progress, options)
    path = Path(origin)
    progress(f"Reading {path.name}")
    if path.is_dir():
        return _read_folder(path, progress, options)
    return _read_path(path, options, stem(path.name))


def read_file(file: IO[bytes], label: str, options: Options, name: str) -> Found:
    """`label` is for messages, and `name` for the source of records that state none."""
    if is_archive(file):
        return iter(read_pack(archive_files(file, label)))
    as_course = Files.in_memory(f"{label}: ", {"lessons.json": file.read(MAX_FILE + 1)})
    if find_packs(as_course):
        return iter(read_pack(as_course))
    return read_list(file, label, options, name)


def stem(file_name: str) -> str:
    """Without endings, so that "harvest.1.xml" and "harvest.2.xml.gz" are one source."""
    return re.sub(r"(\.\d{1,3})?(\.[A-Za-z]\w{1,5})?(\.gz)?$", "", file_name, count=1)


def _read_address(url: str, progress: Progress, options: Options) -> Found:
    if pack := github.pack_at(url):
        yield from read_input(pack, progress)
        return
    parts = split_web_address(url)
    if not _DATA_FILE.search(parts.path) and parse_link(url).player != Player.NONE:
        raise NotAnInput(_NEEDS_A_TITLE)
    with client() as http, download(http, github.file_address(url), progress) as file:
        if _WEB_PAGE.match(head(file)):
            raise NotAnInput(f"it is a web page: {_NEEDS_A_TITLE}")
        name = stem(Path(parts.path).name) if _DATA_FILE.search(parts.path) else parts.hostname
        yield from read_file(file, url, options, name or "")


def _read_path(path: Path, options: Options, name: str) -> Found:
    with path.open("rb") as file:
        yield from read_file(file, str(path), options, name)


def _read_folder(folder: Path, progress: Progress, options: Options) -> Found:
    files = Files.in_folder(folder, sorted(_walk(folder)))
    if "category.json" in files.names and find_packs(event := _as_event(folder, files.names)):
        yield from read_pack(event)
        return
    packs = find_packs(files)
    yield from read_packs(files, packs)
    for name in files.names:
        if not name.startswith(tuple(packs)) and _DATA_FILE.search(name):
            progress(f"Reading {name}")
            inner = name.rpartition("/")[0] or folder.resolve().name
            source = inner if _PIECE.search(name) else stem(Path(name).name)
            yield from _read_among_others(folder / name, options, source)


def _as_event(folder: Path, names: list[str]) -> Files:
    """One of PyVideo's events, with the list of withdrawn talks that lies beside it."""
    folder = folder.resolve()
    beside = [WITHHELD] if (folder.parent / WITHHELD).exists() else []
    return Files.in_folder(folder.parent, [f"{folder.name}/{name}" for name in names] + beside)


def _read_among_others(path: Path, options: Options, name: str) -> Found:
    try:
        yield from _read_path(path, options, name)
    except NotAnInput:
        return
    except Unreadable as error:
        yield Rejection(str(path), str(error))
    except OSError as error:
        if outage_behind(error):
            raise
        yield Rejection(str(path), f"it cannot be read: {error.strerror}")


def _walk(folder: Path) -> Iterator[str]:
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        inner = Path(parent).relative_to(folder)
        yield from ((inner / name).as_posix() for name in names if not name.startswith("."))
