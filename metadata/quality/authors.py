"""The study's labelled SkillsCommons records, in the columns of its `Data-set.csv`."""

import io
from collections.abc import Mapping
from dataclasses import dataclass, field

from metadata.quality.judging import Example
from metadata.quality.predictor import Case, text_of
from metadata.quality.scores import Metadata
from metadata.sources.failures import reading
from metadata.sources.models import PackFile
from metadata.sources.packs.pinned import QUALITY_LABELS
from metadata.sources.record import Rejection, Unreadable
from metadata.sources.tables.columns import Columns, Row
from metadata.sources.tables.reader import read_rows
from metadata.sources.tables.streams import Source

_NAMES = [
    *("title", "description", "subjects", "languages", "accessibilities"),
    *("level_availability", "time_required_availability", "quality_control"),
]
_COLUMNS = Columns(
    {name: name for name in _NAMES},
    {name: [name] for name in _NAMES},
    "give a file in the columns of the authors' Data-set.csv",
)
_CONTROL = {"with control": True, "without control": False}
_AVAILABLE = {"available": True, "unavailable": False}


@dataclass
class DataSet:
    examples: list[Example] = field(default_factory=list)
    rejected: list[Rejection] = field(default_factory=list)


def read_data_set(source: Source, name: str) -> DataSet:
    found = DataSet()
    with reading(name):
        for where, cells in read_rows(source, _COLUMNS):
            try:
                if isinstance(cells, Unreadable):
                    raise cells
                found.examples.append(_example(_COLUMNS.row(cells)))
            except Unreadable as error:
                found.rejected.append(Rejection(f"{name}, {where}", str(error)))
    return found


def from_pack() -> DataSet | None:
    file = PackFile.objects.filter(pack=QUALITY_LABELS.key).first()
    return read_data_set(io.BytesIO(file.data), file.name) if file else None


def _example(row: Row) -> Example:
    title, description = row.text("title"), row.text("description")
    metadata = Metadata(
        title=len(title.split()),
        description=len(description.split()),
        subjects=_count(row, "subjects"),
        level=_choice(row, "level_availability", _AVAILABLE),
        language=bool(_count(row, "languages")),
        time_required=_choice(row, "time_required_availability", _AVAILABLE),
        accessibility=bool(_count(row, "accessibilities")),
    )
    good = _choice(row, "quality_control", _CONTROL)
    return Example(Case(metadata, text_of(title, description)), good)


def _count(row: Row, name: str) -> int:
    return sum(bool(item.strip("[] ")) for item in row.items(name, ","))


def _choice(row: Row, name: str, choices: Mapping[str, bool]) -> bool:
    text = row.text(name)
    if (choice := choices.get(" ".join(text.lower().split()))) is None:
        raise Unreadable(f"{name} is {text[:40]!r}; write {' or '.join(map(repr, choices))}")
    return choice
