"""From a record as its source gave it to values fit for the catalogue."""

import re
from contextlib import suppress
from dataclasses import dataclass, fields
from functools import lru_cache
from typing import Any, NamedTuple
from unicodedata import normalize

from metadata.catalog.licences import is_known, licence_name
from metadata.catalog.links import BadLink, Link, Player, parse_link, split_web_address
from metadata.catalog.models import ESTIMATES, Resource, Series
from metadata.sources.models import Edition
from metadata.sources.record import Cue, Record
from oerdash.accounts.languages import language_code

MAX_DESCRIPTION = 20_000
MAX_SUBJECTS = 50
MAX_DURATION = 100 * 3600
MAX_STUDY_TIME = 10 * 365 * 24 * 3600  # of what is no video, such as a course
MAX_NOTES = 30
MAX_POSITION = 1_000_000

# PostgreSQL cannot store NUL, and neither database can store half a surrogate pair. Other control
# characters and a terminal's colour codes are only noise.
_UNSTORABLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1b\x7f\ud800-\udfff]")
_LENGTH_IN_TITLE = re.compile(r"[\s-]*[(\[](?:(\d{1,2}):)?(\d{1,3}):([0-5]\d)[)\]]$")
# YouTube plays most reliably; a link with no player comes last.
_BEST_PLAYER_FIRST = [Player.YOUTUBE, Player.VIMEO, Player.FILE, Player.ARCHIVE, Player.NONE]
_VIDEO_PLAYERS = (Player.YOUTUBE, Player.VIMEO, Player.FILE)
_FIELD_NAMES = {field.name for field in Resource._meta.fields}


class BadRecord(ValueError):
    pass


class SeriesName(NamedTuple):
    title: str
    kind: str
    edition: str


@dataclass(slots=True)
class Clean:
    links: list[Link]  # best first
    source: str
    values: dict[str, Any]  # Resource fields that are known
    series: SeriesName | None
    captions: dict[str, list[Cue]]
    invalid: dict[str, str]
    if_new: dict[str, Any]  # fields that only a new resource takes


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


_DESCRIBED = [field.name for field in fields(Described) if field.name != "captions"]


def describe(record: Record) -> Described:
    captions = {
        code: [(start, end, _storable(text)) for start, end, text in cues]
        for language, cues in record.captions.items()
        if (code := _language(language))
    }
    title, duration, origin = _length(_line(record.title, "title"), record, captions)
    return Described(
        title,
        _storable(record.description).strip()[:MAX_DESCRIPTION].rstrip(),
        _terms(record.subjects),
        _line(record.stated_level, "stated_level"),
        _language(record.language),
        duration,
        origin,
        _terms(record.accessibility),
        record.description_withheld,
        captions,
    )


def clean(record: Record) -> Clean:
    links, described = _links(record), describe(record)
    if not described.title:
        raise BadRecord("it has no title")
    values = {name: getattr(described, name) for name in _DESCRIBED} | {
        "creator": _line(record.creator, "creator"),
        "licence": licence_name(_line(record.licence)),
        "published": record.published,
        "kind": _line(record.kind, "kind"),
        "page_url": _address(record.page_url),
        # The player's own thumbnail always exists; a source's copy of its address may not.
        "thumbnail_url": ""
        if links[0].player is Player.YOUTUBE
        else _address(record.thumbnail_url),
        "unit": _line(record.unit, "unit"),
        "position": record.position if 0 < (record.position or 0) <= MAX_POSITION else None,
    }
    answers = {"is_video": _is_video(record, links[0]), "controlled": record.controlled}
    series = _line(record.series, "title", Series)
    edition = _line(record.series_edition, "name", Edition)
    edited = [name for name in record.edited_fields if name in _FIELD_NAMES]
    return Clean(
        links,
        _line(record.source, "source"),
        {name: value for name, value in values.items() if value}
        | {name: answer for name, answer in answers.items() if answer is not None},
        SeriesName(series, record.series_kind, edition) if series else None,
        described.captions,
        _invalid(record, values),
        {"hidden": record.hidden, "edited_fields": edited} if record.is_exported else {},
    )


def _is_video(record: Record, link: Link) -> bool | None:
    if link.is_playlist:
        return False
    if record.is_video is None and record.needs_player:
        # The Internet Archive's player shows books as well.
        return link.player in _VIDEO_PLAYERS or link.key.startswith("peertube:")
    return record.is_video


def _invalid(record: Record, values: dict[str, Any]) -> dict[str, str]:
    notes = dict(list(record.invalid.items())[:MAX_NOTES])
    if record.language and not values["language"]:
        notes["language"] = record.language
    # An export says itself what was invalid.
    if values["licence"] and not record.is_exported and not is_known(values["licence"]):
        notes["licence"] = record.licence
    return {_line(name)[:50]: _line(text)[:500].rstrip() for name, text in notes.items()}


def player_order(link: Link) -> int:
    return _BEST_PLAYER_FIRST.index(link.player)


def _links(record: Record) -> list[Link]:
    links, cause = {}, "it has no link"
    for text in filter(str.strip, record.links):
        try:
            link = parse_link(text)
        except BadLink as error:
            cause = str(error)
            continue
        # A repository may describe a playlist. In a list of videos it is a mistake.
        if link.is_playlist and record.is_video is None and not record.needs_player:
            cause = f"{link.url[:80]!r} does not name one YouTube video"
        else:
            links[link.key] = link
    if not links:
        raise BadRecord(cause)
    return sorted(links.values(), key=player_order)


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
    return language_code(normalize("NFKC", _line(text))[:50].rstrip("."))


def _terms(texts: list[str]) -> list[str]:
    return list(filter(None, dict.fromkeys(map(_term, texts))))[:MAX_SUBJECTS] if texts else []


@lru_cache(maxsize=8192)
def _term(text: str) -> str:
    return _line(text)[:100].rstrip()


def _storable(text: str) -> str:
    return text if text.isprintable() else _UNSTORABLE.sub("", text)


def _line(text: str, field: str = "", model: Any = Resource) -> str:
    if not text:
        return ""
    line = " ".join(_storable(text).split())
    # No field is shorter than this, and looking one up takes longer than the rest.
    if field and len(line) > 100:
        return line[: model._meta.get_field(field).max_length].rstrip()
    return line


def _address(text: str) -> str:
    if text:
        with suppress(BadLink):
            return split_web_address(text).geturl()
    return ""
