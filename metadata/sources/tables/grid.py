"""Rows of cells as values by column, wherever the header is."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, TypeVar

from metadata.sources.record import Unreadable
from metadata.sources.tables.columns import Columns, Entry

HEADER_WITHIN = 30  # rows
MAX_COLUMNS = 1000
MAX_ROWS = 2_000_000
_LONGEST_NAME = 60

Origin = TypeVar("Origin")
Cells = tuple[int, list[Any] | Unreadable]  # with the number of the row


class Header(NamedTuple):
    number: int
    names: list[str]


def find_header(
    starts: Iterable[tuple[Origin, Iterable[Cells]]], columns: Columns
) -> tuple[Origin, Header]:
    """The likeliest header in the first rows of each sheet, or of each way to split a text."""
    candidates = [
        (origin, Header(number, [str(cell) for cell in cells]))
        for origin, rows in starts
        for number, cells in rows
        if isinstance(cells, list)
    ]
    if not candidates:
        raise columns.refusal([])
    origin, header = max(candidates, key=lambda pair: _likeness(pair[1].names, columns))
    if columns.missing(header.names):
        raise columns.refusal(header.names)
    if sum(map(_is_filled, header.names)) > MAX_COLUMNS:
        raise Unreadable(f"it has more than {MAX_COLUMNS:,} columns")
    return origin, header


def under(header: Header, rows: Iterable[Cells], place: str) -> Iterator[Entry]:
    names = header.names
    has_repeats, is_open = len(set(names)) < len(names), _is_open_ended(names)
    for count, (number, cells) in enumerate(rows):
        if count > MAX_ROWS:
            raise Unreadable(f"it has more than {MAX_ROWS:,} rows; split it")
        if number <= header.number:
            continue
        if isinstance(cells, Unreadable):
            yield f"{place} {number}", cells
        elif cells != names and any(map(_is_filled, cells)):
            yield f"{place} {number}", _by_column(names, cells, has_repeats, is_open)


def _likeness(names: list[str], columns: Columns) -> tuple[int, ...]:
    return (
        not columns.missing(names),
        len(columns.fields(names)),
        all(len(name) <= _LONGEST_NAME for name in names),
        sum(map(_is_filled, names)) > 1,
        len(names),
    )


def _is_open_ended(names: list[str]) -> bool:
    """A header that ends "URL 5, URL 6" has only run out of names for a row with a seventh."""
    named = [name for name in names if name.strip()][::-1]
    stems = [re.sub(r"\d+\s*$", "#", name[:_LONGEST_NAME]) for name in named]
    return bool(stems) and stems[0].endswith("#") and stems[0] in stems[1:]


def _by_column(
    names: list[str], cells: list[Any], has_repeats: bool, is_open: bool
) -> dict[str, Any] | Unreadable:
    if len(cells) < len(names):
        cells = cells + [""] * (len(names) - len(cells))
    elif len(cells) > len(names) and not is_open and any(map(_is_filled, cells[len(names) :])):
        return Unreadable(
            f"it has {len(cells)} cells but the header has {len(names)};"
            " put quotes around a cell that holds the separator"
        )
    if not has_repeats:
        return dict(zip(names, cells, strict=False))
    # Spaces do not count in a name, so a repeated column is read as one more for its field.
    row: dict[str, Any] = {}
    for name, cell in zip(names, cells, strict=False):
        while name.strip() and row.get(name, "") != "":
            name += " "
        row[name] = cell
    return row


def _is_filled(cell: Any) -> bool:
    return bool(str(cell).strip())
