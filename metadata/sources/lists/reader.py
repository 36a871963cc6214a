"""A file that lists resources, one to a row, object or XML record."""

from collections.abc import Iterator
from itertools import chain
from typing import IO

from metadata.sources.lists.names import to_store
from metadata.sources.lists.options import USUAL, Options
from metadata.sources.lists.rows import record_of
from metadata.sources.packs.files import MB
from metadata.sources.record import Record, Rejection, Unreadable, local_source
from metadata.sources.spool import Spool
from metadata.sources.standards import json_ld
from metadata.sources.standards.xml_records import xml_rows
from metadata.sources.tables.columns import Columns, Entry, Row
from metadata.sources.tables.reader import read_rows
from metadata.sources.tables.streams import Source
from metadata.sources.tables.values import DateOrder, is_ambiguous

MAX_LIST = 2048 * MB

Placed = tuple[str, Row | Unreadable]


def read_list(
    file: IO[bytes], label: str, options: Options = USUAL, name: str = ""
) -> Iterator[Record | Rejection]:
    """`name` becomes the source of records that state none."""
    order, local = DateOrder(), local_source(name)
    for place, row in _dates_settled(rows(file, to_store(options.columns)), order):
        where = f"{label}, {place}"
        if isinstance(row, Unreadable):
            yield Rejection(where, str(row))
            continue
        found = record_of(row, where, order.day_first, options)
        if isinstance(found, Record):
            found.source = found.source or local
        yield found


def entries(file: Source, columns: Columns) -> Iterator[Entry]:
    """Every format as flat rows."""
    for place, item in read_rows(file, columns, MAX_LIST, xml_rows):
        if isinstance(item, Unreadable) or not json_ld.is_node(item):
            yield place, item
        elif other := json_ld.other_type(item):
            yield place, Unreadable(f"it describes a {other[:40]}, not a learning resource")
        else:
            yield from ((place, json_ld.cells_of(node)) for node in json_ld.resources_in(item))


def rows(file: Source, columns: Columns) -> Iterator[Placed]:
    for place, item in entries(file, columns):
        yield place, item if isinstance(item, Unreadable) else columns.row(item)


def _dates_settled(found: Iterator[Placed], order: DateOrder) -> Iterator[Placed]:
    """From the first date such as 01/02/2024, rows wait until the file has shown its order."""
    for entry in found:
        if not is_ambiguous(_learn(entry, order)):
            yield entry
            continue
        with Spool[Placed]() as rest:
            for later in chain([entry], found):
                _learn(later, order)
                rest.add(later)
            yield from rest


def _learn(entry: Placed, order: DateOrder) -> str:
    written = entry[1].text("published") if isinstance(entry[1], Row) else ""
    order.learn([written])
    return written
