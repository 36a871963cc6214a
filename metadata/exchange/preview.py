"""How a file would be read, shown before anything is stored."""

import json
from dataclasses import dataclass
from itertools import islice
from typing import IO, Any

from metadata.catalog.models import Resource
from metadata.sources.cleaning import BadRecord, clean
from metadata.sources.lists.names import ResourceColumns, to_store
from metadata.sources.lists.options import Options
from metadata.sources.lists.reader import entries
from metadata.sources.lists.rows import record_of
from metadata.sources.packs.archives import is_archive
from metadata.sources.record import NotAnInput, Rejection, Unreadable
from metadata.sources.tables.columns import Columns
from oerdash.background.progress import printable

SHOWN = 5
_SAMPLED = 30
_LONGEST = 2000  # characters of a cell
_MOST_COLUMNS = 200

Sample = list[tuple[str, dict[str, Any]]]


@dataclass(frozen=True)
class Column:
    name: str
    field: str  # as we would read it; empty for not at all
    example: str


@dataclass(frozen=True)
class Reading:
    place: str
    resource: Resource | None = None  # not saved
    problem: str = ""


def sample_of(file: IO[bytes]) -> Sample:
    """Empty for a pack. Raises Unreadable."""
    if is_archive(file):
        return []
    try:
        return _first_rows(file, to_store({}))
    except NotAnInput:
        # The curator can say which columns hold the link and the title.
        return _first_rows(file, ResourceColumns({}, {}))


def standard_of(sample: Sample) -> str:
    return str(sample[0][1].get("oerdash_standard", "")) if sample else ""


def columns_of(sample: Sample) -> list[Column]:
    """None for a standard or an export, which say themselves what each value is."""
    if not sample or not {"oerdash_standard", "oerdash_export"}.isdisjoint(sample[0][1]):
        return []
    usual = to_store({})
    examples: dict[str, str] = {}
    for _, cells in sample:
        for name, value in cells.items():
            if name := name.strip():
                examples[name] = examples.get(name) or _shown(value)
    named = islice(examples.items(), _MOST_COLUMNS)
    return [Column(name, usual.field_of(name), example) for name, example in named]


def lacking(sample: Sample, options: Options) -> list[str]:
    """Which of "link" and "title" no column provides."""
    names = {name for _, cells in sample for name in cells}
    return to_store(options.columns).missing(names) if sample else []


def readings(sample: Sample, options: Options) -> list[Reading]:
    columns, found = to_store(options.columns), []
    for place, cells in sample[:SHOWN]:
        # Only the whole file can settle a date such as 01/02/2024, and no date is shown.
        record = record_of(columns.row(cells), place, True, options)
        if isinstance(record, Rejection):
            found.append(Reading(place, problem=printable(record.reason)))
            continue
        try:
            item = clean(record)
        except BadRecord as error:
            found.append(Reading(place, problem=printable(str(error))))
        else:
            found.append(Reading(place, Resource(url=item.links[0].url, **item.values)))
    return found


def _first_rows(file: IO[bytes], columns: Columns) -> Sample:
    first = list(islice(entries(file, columns), _SAMPLED))
    if sample := [(place, _short(cells)) for place, cells in first if isinstance(cells, dict)]:
        return sample
    raise Unreadable(f"{first[0][0]}: {first[0][1]}" if first else "it holds no records")


def _short(cells: dict[str, Any]) -> dict[str, Any]:
    return {
        printable(name): value[:_LONGEST] if isinstance(value, str) else value
        for name, value in cells.items()
        if isinstance(value, str) or len(json.dumps(value)) < 10 * _LONGEST
    }


def _shown(value: Any) -> str:
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return "" if value is None else printable(text.strip()[:120])
