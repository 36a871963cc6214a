"""Reading tags from a table."""

from dataclasses import dataclass, field
from typing import IO

from django import forms
from django.core.exceptions import ValidationError
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from metadata.catalog.models import Resource
from metadata.sources.described import one_line
from metadata.sources.lists.exported import unquoted
from metadata.sources.record import Rejection, Unreadable
from metadata.sources.tables.columns import Columns, Row
from metadata.sources.tables.reader import read_rows
from oerdash.background.progress import printable
from recommender.tagging import limits
from recommender.tagging.entries import Entry
from recommender.tagging.models import QUESTIONS, Tagger
from recommender.tagging.times import parse_time

_COLUMNS = Columns(
    {
        "title": "title tag tag_title tag_name tags label chapter keyword topic text",
        "start": "start time timecode timestamp start_time begin at position time_(mm:ss)"
        " time_(hh:mm:ss) start_(mm:ss) start_(hh:mm:ss)",
        "start_s": "seconds start_seconds time_seconds start_s time_s start_sec sec secs",
        "end": "end end_time stop until",
        "end_s": "end_seconds end_s end_sec",
        "description": "description tag_description desc comment note notes details",
        "tagger": "tagger student student_name student_id user username user_id participant author"
        " learner email",
        "name": "name",
        "role": "role tagger_role type kind",
        "interest": "interest",
        "importance": "importance",
        "difficulty": "difficulty",
        "attended": "attended lectures_attended",
        "viewed": "viewed recordings_viewed",
        "ease": "ease ease_of_finding",
    },
    {"time": ["start", "start_s"], "title": ["title", "name"]},
    "name the columns tagger, time and title",
    # In a programming lecture, None and null are things to tag.
    verbatim=["title", "tagger", "name"],
)
_EXPERTS = {"expert", "teacher", "lecturer", "instructor"}
_STUDENTS = {"student", "learner"}


@dataclass(frozen=True)
class Line:
    where: str
    tagger: str
    is_expert: bool
    entry: Entry
    answers: dict[str, int]


@dataclass
class Table:
    lines: list[Line] = field(default_factory=list)
    rejected: list[Rejection] = field(default_factory=list)


def read_table(file: IO[bytes], resource: Resource) -> Table:
    table = Table()
    try:
        for count, (where, cells) in enumerate(read_rows(file, _COLUMNS, limits.IMPORTED_BYTES)):
            if count == limits.IMPORTED_ROWS:
                raise Unreadable(f"it has more than {count:,} rows")
            if isinstance(cells, Unreadable):
                table.rejected.append(Rejection(where, capfirst(str(cells))))
                continue
            try:
                table.lines.append(_line(where, _COLUMNS.row(cells), resource))
            except ValidationError as error:
                table.rejected.append(Rejection(where, printable(" ".join(error.messages))))
    except Unreadable as error:
        raise ValidationError(_("The file cannot be read: %s.") % printable(str(error))) from None
    return table


def _line(where: str, row: Row, resource: Resource) -> Line:
    def text(name: str) -> str:
        return unquoted(row.text(name))

    # "Name" is the tag's where nothing else is, and otherwise the tagger's.
    has_title = "title" in row.offered
    tagger = one_line(text("tagger") or (text("name") if has_title else ""))[:100]
    if (start := _time(row, "start")) is None:
        raise ValidationError(_("It has no time."))
    end = _time(row, "end")
    title = text("title" if has_title else "name")
    entry = Entry(start, title, text("description"), None if end in (0, start) else end)
    # A column called type or kind may hold the tag's, such as "signpost".
    role = text("role").lower()
    is_expert = role in _EXPERTS or (tagger.lower() in _EXPERTS and role not in _STUDENTS)
    answers = {name: _answer(name, text(name)) for name in QUESTIONS if name in row.values}
    return Line(where, tagger, is_expert, entry.checked(resource), answers)


def _time(row: Row, name: str) -> int | None:
    for column in (name, f"{name}_s"):
        if column in row.values:
            return parse_time(str(row.first(column)), is_in_seconds=column != name)
    return None


def _answer(name: str, text: str) -> int:
    try:
        number = forms.FloatField(step_size=1).clean(text.replace(",", "."))
        return Tagger._meta.get_field(name).clean(number, None)  # type: ignore[union-attr]
    except ValidationError as error:
        raise ValidationError(f"{name}: {error.messages[0][:100]}") from None
