"""Whether a row describes a video, which decides whether learners are offered it."""

import re
from functools import lru_cache

from metadata.sources.tables.columns import Row
from metadata.sources.tables.values import LISTS, yes_or_no

_VIDEO = re.compile(
    r"(?i)v[ií]d[eé]o|moving ?image|movie|\b(clip|film|screencast|audiovisual|mp4|webm)\b"
)
_BOOK = re.compile(r"(?i)(open |e-?|text ?)*books?|lehrbuch|buch|monograph")
_OTHER = re.compile(
    r"(?i)\b(text|pdf|epub|html?|docx?|pptx?|zip|mp3|audio|sound|podcast|image|slides?|article"
    r"|worksheet|quiz|assessment|data ?set|software|code|web ?page|web ?site|document|syllabus"
    r"|lesson plan|reading|report|thesis|poster)"
)
_DOCUMENT_LINK = re.compile(r"(?i)\.(pdf|epub|mobi|docx?|pptx?|xlsx?|od[tps]|zip|mp3|ipynb)$")
_VIDEO_LINKS = frozenset(["url", "youtube_id", "file"])
_OF_A_REPOSITORY = frozenset(["oerdash_standard", "medium", "isbn"])


def is_from_repository(row: Row) -> bool:
    """A repository describes things of every kind, whereas a plain list is one of videos."""
    return not _OF_A_REPOSITORY.isdisjoint(row.offered) or _VIDEO_LINKS.isdisjoint(row.offered)


def kinds(row: Row) -> list[str]:
    return row.items("kind", LISTS) + row.items("medium", LISTS) + row.items("format", LISTS)


def judge(row: Row) -> tuple[bool | None, bool]:
    """A record's `is_video` and `needs_player`."""
    if (stated := yes_or_no(row.text("is_video"))) is not None:
        return stated, False
    says = {_says(kind) for kind in kinds(row)}
    if "book" in says or "isbn" in row.values:
        # A textbook that holds videos is still no video, though a film may have an ISBN.
        return (None, True) if "video" in says else (False, False)
    is_document = bool(_DOCUMENT_LINK.search(row.text("url")))
    if "video" in says and not is_document:
        return True, False
    return None, is_document or "other" in says or is_from_repository(row)


@lru_cache(maxsize=4096)
def _says(kind: str) -> str:
    if _BOOK.fullmatch(kind.rpartition("/")[2]):
        return "book"
    return "video" if _VIDEO.search(kind) else "other" if _OTHER.search(kind) else ""
