"""The rows of any file that holds a table, read one at a time."""

import io
from collections.abc import Callable, Iterator
from typing import IO

from metadata.sources.packs.archives import head, is_workbook
from metadata.sources.packs.files import MB
from metadata.sources.record import NotAnInput
from metadata.sources.tables.columns import Columns, Entry
from metadata.sources.tables.delimited import delimited_rows
from metadata.sources.tables.documents import is_json, is_page, is_xml, json_rows, page_rows
from metadata.sources.tables.streams import MAX_SIZE, Source, as_text, unpacked
from metadata.sources.tables.workbooks import workbook_rows

_OTHER_KINDS = {
    b"PK\x03\x04": "a zip archive, a cut-off workbook or another kind of document",
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
    b"%PDF-": "a PDF document",
    b"PAR1": "a Parquet file",
}


def read_rows(
    source: Source,
    columns: Columns,
    limit: int = MAX_SIZE,
    xml_rows: Callable[[IO[str]], Iterator[Entry]] | None = None,
) -> Iterator[Entry]:
    """
    Reads CSV, TSV, XLSX, JSON, JSON Lines or a web page's JSON-LD, gzipped or not.

    `limit` is in bytes, after unpacking. Raises Unreadable, or OSError for a path, when the file
    as a whole is of no use. `columns.row` gives a row's values by field.
    """
    with unpacked(source, limit) as file:
        if is_workbook(file):
            yield from workbook_rows(file, columns, limit)
            return
        size = file.seek(0, io.SEEK_END)
        for mark, kind in _OTHER_KINDS.items():
            if head(file).startswith(mark):
                raise NotAnInput(f"it is {kind}; save the table as CSV or XLSX")
        with as_text(file) as text:
            start = text.read(MB)
            if not start.strip():
                raise NotAnInput("it is empty")
            if is_json(start):
                yield from json_rows(text, start, size, columns)
            elif xml_rows and is_xml(start):
                yield from xml_rows(text)
            elif is_page(start):
                yield from page_rows(text, size, columns)
            else:
                yield from delimited_rows(text, start, columns)
