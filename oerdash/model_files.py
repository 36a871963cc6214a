"""Models are checked before they are used: a changed bit can give answers that look right."""

import hashlib
import io
import logging
import zipfile
from pathlib import Path

from oerdash.background.progress import Damaged

logger = logging.getLogger(__name__)

# Beside the bundled files, as `sha256sum` writes it.
SUMS = "SHA256SUMS"
_REINSTALL = "install this release of OERdash again"


def recorded(folder: Path) -> dict[str, str]:
    """The digest of each bundled model in the folder, by its name."""
    try:
        lines = map(str.split, (folder / SUMS).read_text().splitlines())
        return {name: digest for digest, name in lines}
    except (OSError, ValueError):
        raise Damaged(f"the file {folder / SUMS} is damaged; {_REINSTALL}") from None


def record(*paths: Path) -> None:
    """For the tools that remake bundled models."""
    for path in paths:
        digests = recorded(path.parent) | {path.name: hashlib.sha256(path.read_bytes()).hexdigest()}
        lines = (f"{digest}  {name}\n" for name, digest in sorted(digests.items()))
        (path.parent / SUMS).write_text("".join(lines))


def checked(path: Path, digest: str, remedy: str) -> bytes:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise Damaged(f"cannot read the model file {path}: {error.strerror}; {remedy}") from error
    if hashlib.sha256(data).hexdigest() != digest:
        raise Damaged(f"the model file {path} is damaged; {remedy}")
    return data


def bundled(path: Path) -> bytes:
    return checked(path, recorded(path.parent).get(path.name, ""), _REINSTALL)


def is_whole(data: bytes, complaint: str) -> bool:
    """For a model that the site has trained, which is a ZIP archive. Logs the complaint if not."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = archive.infolist()
            # We write no comments, and one that damage has made swallows the members after it.
            if members and not any(each.comment for each in members) and not archive.testzip():
                return True
    except Exception:  # Damage comes out of zipfile and its decompressors as a dozen kinds.
        pass
    logger.error(complaint)
    return False
