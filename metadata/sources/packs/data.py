"""Packs that hold training data instead of videos."""

import re
import tarfile
import zlib
from pathlib import Path

from metadata.sources.download import client, download
from metadata.sources.failures import reading
from metadata.sources.models import PackFile
from metadata.sources.packs import github
from metadata.sources.packs.archives import read_archive
from metadata.sources.packs.files import MB, Files
from metadata.sources.packs.pinned import Pack
from metadata.sources.record import Unreadable
from oerdash.background.progress import WorkError

MAX_TABLE = 64 * MB


class Missing(Exception):
    """A pack that the site can do without is not to be had."""


def keep_data(pack: Pack, archive: str) -> None:
    """From the archive at this path; without one, from the repository."""
    with reading(archive or pack.key):
        files = _unpack(pack, Path(archive)) if archive else github.fetch_data(pack)
        contents = {name: _read(files, name) for name in pack.data_files}
    for name, data in contents.items():
        PackFile.objects.update_or_create(pack=pack.key, name=name, defaults={"data": data})


def keep_table(pack: Pack, archive: str) -> None:
    """Like `keep_data`, for one file that may be larger than a pack's others. Raises Missing."""
    (name,) = pack.data_files
    with reading(archive or pack.key):
        data = _table_in(Path(archive), name) if archive else _table_at(pack, name)
        if len(data) > MAX_TABLE:
            raise Unreadable(f"{name} is larger than {MAX_TABLE // MB} MB")
    PackFile.objects.update_or_create(pack=pack.key, name=name, defaults={"data": data})


def _table_at(pack: Pack, name: str) -> bytes:
    url = github.file_address(f"https://github.com/{pack.key}/blob/{pack.commit}/{name}")
    try:
        with client() as http, download(http, url) as file:
            return file.read(MAX_TABLE + 1)
    except WorkError as error:
        raise Missing(str(error)) from error


def _table_in(path: Path, name: str) -> bytes:
    if not path.is_file():
        raise Missing(f"{path.name} is not in the folder of packs")
    try:
        with tarfile.open(path) as archive:
            for member in archive:
                if Path(member.name).name == name and (file := archive.extractfile(member)):
                    return file.read(MAX_TABLE + 1)
    except (tarfile.TarError, zlib.error, EOFError):
        raise Unreadable("the archive is damaged or cut off") from None
    raise Unreadable(f"it lacks {name}")


def _unpack(pack: Pack, archive: Path) -> Files:
    with archive.open("rb") as file:
        return read_archive(file, "", re.compile("|".join(map(re.escape, pack.data_files))))


def _read(files: Files, name: str) -> bytes:
    for found in files.matching(f"(?:.*/)?{re.escape(name)}"):
        return files.read(found[0])
    raise Unreadable(f"it lacks {name}")
