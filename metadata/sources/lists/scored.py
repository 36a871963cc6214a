"""The fields of a row that scores are made of."""

from typing import Any

from metadata.sources.lists import exported, media
from metadata.sources.packs.fields import mappings, text
from metadata.sources.record import Cue, Record, Unreadable
from metadata.sources.tables import values
from metadata.sources.tables.columns import Row
from metadata.sources.tables.values import LISTS
from metadata.sources.text import from_html
from oerdash.accounts.languages import language_code


def scored_part(row: Row, where: str) -> Record:
    """A record with no link yet. Scoring a file needs no more, which halves its time."""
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
        record.subjects = _named_first(record.subjects + row.items("discipline", LISTS))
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


def _named_first(subjects: list[str]) -> list[str]:
    """A concept's bare address says little, so it counts only where nothing is named."""
    return [subject for subject in subjects if not subject.startswith("http")] or subjects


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


def _cues(transcript: Any) -> list[Cue]:
    cues = []
    for cue in mappings(transcript):
        start, end = cue.get("start_ms"), cue.get("end_ms", cue.get("last_word_ms"))
        if isinstance(start, int) and isinstance(end, int) and 0 <= start <= end < 10**12:
            cues.append((start, end, text(cue.get("text"))))
    return cues
