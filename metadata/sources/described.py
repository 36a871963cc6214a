"""The part of cleaning that a record's scores depend on."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Any
from unicodedata import normalize

from metadata.catalog.models import ESTIMATES, Resource
from metadata.sources.record import Cue, Record
from oerdash.accounts.languages import language_code

MAX_DESCRIPTION = 20_000
MAX_SUBJECTS = 50
MAX_DURATION = 100 * 3600
MAX_STUDY_TIME = 10 * 365 * 24 * 3600  # of what is no video, such as a course

# PostgreSQL cannot store NUL, and neither database can store half a surrogate pair. Other control
# characters and a terminal's colour codes are only noise.
_UNSTORABLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1b\x7f\ud800-\udfff]")
_CONTROLS = bytes(code for code in range(128) if _UNSTORABLE.match(chr(code)))
_LENGTH_IN_TITLE = re.compile(r"[\s-]*[(\[](?:(\d{1,2}):)?(\d{1,3}):([0-5]\d)[)\]]$")


@dataclass(slots=True)
class Described:
    """The fields that scores are made of, under `Resource`'s names."""

    title: str
    description: str
    subjects: list[str]
    stated_level: str
    language: str
    duration: int | None
    duration_source: str
    accessibility: list[str]
    description_withheld: bool
    captions: dict[str, list[Cue]]

    @property
    def caption_codes(self) -> str:
        return " ".join(self.captions)

    @property
    def duration_is_estimate(self) -> bool:
        return self.duration_source in ESTIMATES


def describe(record: Record) -> Described:
    captions = {
        code: [(start, end, _storable(text)) for start, end, text in cues]
        for language, cues in record.captions.items()
        if (code := _language(language))
    }
    title, duration, origin = _length(one_line(record.title, "title"), record, captions)
    return Described(
        title,
        _storable(record.description).strip()[:MAX_DESCRIPTION].rstrip(),
        _terms(record.subjects),
        one_line(record.stated_level, "stated_level"),
        _language(record.language),
        duration,
        origin,
        _terms(record.accessibility),
        record.description_withheld,
        captions,
    )


def _length(
    title: str, record: Record, captions: dict[str, list[Cue]]
) -> tuple[str, int | None, str]:
    """The title without a trailing "(12:31)", and the best length known with its origin."""
    options = [(record.duration or 0, str(record.duration_source))]
    may_hold_one = title.endswith((")", "]")) and not record.is_exported
    if may_hold_one and (found := _LENGTH_IN_TITLE.search(title)):
        hours, minutes, seconds = (int(part or 0) for part in found.groups())
        options.append((hours * 3600 + minutes * 60 + seconds, "title"))
        title = title[: found.start()]
    if captions:
        last_caption = max((cue[1] for cues in captions.values() for cue in cues), default=0)
        options.append((round(last_caption / 1000), "captions"))
    is_other = record.is_video is False or record.needs_player
    for seconds, origin in options:
        if 0 < seconds <= (MAX_STUDY_TIME if is_other else MAX_DURATION):
            return title, seconds, origin
    return title, None, ""


@lru_cache(maxsize=4096)
def _language(text: str) -> str:
    return language_code(normalize("NFKC", one_line(text))[:50].rstrip("."))


def _terms(texts: list[str]) -> list[str]:
    return list(filter(None, dict.fromkeys(map(_term, texts))))[:MAX_SUBJECTS] if texts else []


@lru_cache(maxsize=8192)
def _term(text: str) -> str:
    return one_line(text)[:100].rstrip()


def _storable(text: str) -> str:
    # Nearly all text is clean, which this finds out ten times faster than the pattern.
    try:
        data = text.encode()
    except UnicodeEncodeError:
        data = b"\0"
    return text if len(data.translate(None, _CONTROLS)) == len(data) else _UNSTORABLE.sub("", text)


def one_line(text: str, field: str = "", model: Any = Resource) -> str:
    if not text:
        return ""
    line = " ".join(_storable(text).split())
    # No field is shorter than this, and looking one up takes longer than the rest.
    if field and len(line) > 100:
        return line[: model._meta.get_field(field).max_length].rstrip()
    return line
