"""One row as a record."""

import re
from collections.abc import Mapping
from typing import Any

from metadata.catalog.links import youtube_url
from metadata.sources.lists import exported, media
from metadata.sources.lists.names import to_store
from metadata.sources.lists.options import USUAL, Options
from metadata.sources.packs.fields import mappings, text, texts
from metadata.sources.record import Cue, Record, Rejection, Unreadable, unit_name
from metadata.sources.tables import values
from metadata.sources.tables.columns import Row
from metadata.sources.tables.values import LISTS
from metadata.sources.text import from_html
from oerdash.accounts.languages import language_code

_USUAL_COLUMNS = to_store({})
_PEOPLE = (" * ", "||")
_IDENTITY = re.compile(r" : \{[^{}]*\}")  # as in "Doe, Jane : {https://orcid.org/…}"
_DOI = re.compile(r"(?i)(?:doi:\s*)?(10\.\d{4,9}/\S+)")


def record_from(
    cells: Mapping[str, Any], where: str, day_first: bool | None = None
) -> Record | Rejection:
    """For values under their usual names, as the readers in `standards` give them."""
    return record_of(_USUAL_COLUMNS.row(cells), where, day_first)


def record_of(
    row: Row, where: str, day_first: bool | None, options: Options = USUAL
) -> Record | Rejection:
    """`day_first` settles dates such as 01/02/2024, which are otherwise no valid value."""
    record = scored_part(row, where)
    if options.is_video is not None:
        record.is_video = options.is_video
    _add_the_rest(record, row, options)
    try:
        published = row.text("published")
        record.published = values.day(published, day_first) if published else None
    except Unreadable as error:
        record.invalid["published"] = str(error)
    try:
        record.position = _position(row.text("position"))
    except Unreadable as error:
        record.invalid["position"] = str(error)
    if record.invalid:
        # Whoever wrote a list can mend it. A repository's record is flagged for the curator.
        if not media.is_from_repository(row):
            return Rejection(where, next(iter(record.invalid.values())))
        length = row.text("seconds") or row.text("minutes")
        record.invalid = {name: row.text(name) or length for name in record.invalid}
    record.invalid |= exported.notes(row.first("invalid"))
    return record


def scored_part(row: Row, where: str) -> Record:
    """Only the fields that scores are made of, which is half of the work."""
    given, is_exported = row.values, "oerdash_export" in row.values
    if is_exported:
        exported.unquote(row)
    description = row.text("description")
    record = Record(
        where,
        [],
        row.text("title"),
        description=description if is_exported else from_html(description.replace("\r\n", "\n")),
        language=_language(row.items("language", LISTS)),
        subjects=row.items("subjects", LISTS),
        stated_level=", ".join(row.items("level", LISTS)),
    )
    if "one_subject" in given:
        record.subjects += row.items("one_subject", ())
    if "discipline" in given:
        record.subjects = named_first(record.subjects + row.items("discipline", LISTS))
    if "accessibility" in given:
        features = row.items("accessibility", LISTS)
        record.accessibility = [item for item in features if _is_something(item)]
    if "seconds" in given or "minutes" in given:
        _add_length(record, row)
    if "transcript" in given or "caption_languages" in given:
        _add_captions(record, row)
    if is_exported:
        exported.restore(record, row)
    return record


def named_first(subjects: list[str]) -> list[str]:
    """A concept's bare address says little, so it counts only where nothing is named."""
    return [subject for subject in subjects if not subject.startswith("http")] or subjects


def _add_the_rest(record: Record, row: Row, options: Options) -> None:
    record.links = _links(row)
    if record.is_video is None:
        record.is_video, record.needs_player = media.judge(row)
    record.source = row.text("source") or options.source
    record.licence = row.text("licence")
    record.controlled = values.yes_or_no(row.text("controlled"))
    record.page_url, record.thumbnail_url = row.text("page_url"), row.text("thumbnail")
    record.series = row.text("series")
    if record.is_exported:
        return
    if people := row.text("creator"):
        names = values.items(_IDENTITY.sub("", people), _PEOPLE)
        record.creator = ("; " if any("," in name for name in names) else ", ").join(names)
    # A repository holds the work of many publishers, and is the source of it all.
    if record.is_video or not media.is_from_repository(row):
        record.source = record.source or row.text("publisher")
    else:
        record.creator = record.creator or row.text("publisher")
    record.kind = _kind(media.kinds(row))
    if "unit" in row.values:
        record.unit = unit_name(texts(row.first("unit")), record.title)


def _kind(stated: list[str]) -> str:
    names = [kind.rpartition("/")[2] if kind.startswith("http") else kind for kind in stated]
    return ", ".join({name.lower(): name for name in names[:3]}.values())


def _links(row: Row) -> list[str]:
    # Only the best column: a second one, such as "link" beside "video_url", is often a page
    # that many videos share.
    links = values.items(row.first("url"), ("\n", " * "))
    for video in row.items("youtube_id", ""):
        links.append(video if "/" in video else youtube_url(video))
    links += row.items("file", "")
    if links:
        return links
    names = row.items("identifier", ("\n", "||"))
    addresses = [name for name in names if name.lower().startswith(("http://", "https://"))]
    dois = [f"https://doi.org/{doi[1]}" for name in names if (doi := _DOI.fullmatch(name))]
    return (addresses or dois or names)[:1]


def _language(stated: list[str]) -> str:
    """The first that is a language, or else the first."""
    if len(stated) > 1:
        return next(filter(language_code, stated[:20]), stated[0])
    return stated[0] if stated else ""


def _is_something(text: str) -> bool:
    return values.yes_or_no(text) is not False and text.lower() not in ("none", "unknown")


def _add_length(record: Record, row: Row) -> None:
    field, unit = ("seconds", 1) if "seconds" in row.values else ("minutes", 60)
    try:
        if isinstance(number := row.first(field), float) and 0 <= number < 10**9:
            record.duration = round(number * unit)
        elif length := row.text(field):
            record.duration = values.seconds(length, unit)
    except Unreadable as error:
        record.invalid["duration"] = str(error)
    if (record.duration or 0) > 24 * 3600:  # believable only for what is no video
        record.is_video, record.needs_player = media.judge(row)


def _add_captions(record: Record, row: Row) -> None:
    cues, stated = _cues(row.first("transcript")), row.items("caption_languages", LISTS)
    if isinstance(said := row.first("transcript"), str | bool) and len(str(said)) < 50:
        stated += values.items(said, LISTS)
    if any(map(values.yes_or_no, stated)):
        record.accessibility.append("captions")
    else:
        record.captions = {language: [] for language in filter(_is_something, stated)}
    if cues and record.language:
        record.captions[record.language] = cues
    elif cues and not record.duration:
        record.duration, record.duration_source = round(max(cues)[1] / 1000), "captions"


def _position(position: str) -> int | None:
    if not position:
        return None
    if found := re.fullmatch(r"#?(\d{1,9})(?:[.,]0{0,2})?", position):
        return int(found[1])
    raise Unreadable(f"the position {position[:40]!r} is not a whole number")


def _cues(transcript: Any) -> list[Cue]:
    cues = []
    for cue in mappings(transcript):
        start, end = cue.get("start_ms"), cue.get("end_ms", cue.get("last_word_ms"))
        if isinstance(start, int) and isinstance(end, int) and 0 <= start <= end < 10**12:
            cues.append((start, end, text(cue.get("text"))))
    return cues
