"""The rows of an XLSX workbook, from the sheets that have the wanted columns."""

import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import islice
from typing import IO, Any

from metadata.sources.packs.files import MB
from metadata.sources.record import NotAnInput, Unreadable
from metadata.sources.tables.columns import Columns, Entry
from metadata.sources.tables.grid import HEADER_WITHIN, Cells, Header, find_header, under
from metadata.sources.tables.streams import check_size

# A workbook's texts are held in memory, unlike those of a CSV file.
MAX_WORKBOOK = 500 * MB
_ESCAPED = re.compile(r"_x(00[01][0-9A-F]|005F|FFF[EF])_")  # how Excel stores control characters


def workbook_rows(file: IO[bytes], columns: Columns, limit: int) -> Iterator[Entry]:
    import openpyxl  # takes a fifth of a second, which few runs need

    with _damage_named(), zipfile.ZipFile(file) as archive, warnings.catch_warnings():
        size = sum(member.file_size for member in archive.infolist())
        check_size(size, min(limit, MAX_WORKBOOK), "split it or save it as CSV")
        warnings.simplefilter("ignore")  # about styles and extensions, which we do not read
        book = openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)
    with closing(book):
        tables = list(_tables(book.worksheets, columns))
        for sheet, header in tables:
            place = f"sheet {sheet.title}, row" if len(tables) > 1 else "row"
            # No cell can have slipped into the next column, so notes beside the table do no harm.
            yield from under(header, _cells(sheet, len(header.names)), place)


def _tables(sheets: list[Any], columns: Columns) -> Iterator[tuple[Any, Header]]:
    """The likeliest sheet and those like it, such as one for each month; not a page of notes."""
    starts = [(sheet, list(islice(_cells(sheet), HEADER_WITHIN))) for sheet in sheets]
    best = columns.fields(find_header(starts, columns)[1].names)
    for start in starts:
        with suppress(NotAnInput):
            sheet, header = find_header([start], columns)
            if len(best & columns.fields(header.names)) >= min(len(best), 2):
                yield sheet, header


def _cells(sheet: Any, width: int | None = None) -> Iterator[Cells]:
    sheet.reset_dimensions()  # some programs state them wrongly
    with _damage_named():
        for number, row in enumerate(sheet.iter_rows(max_col=width, values_only=True), 1):
            yield number, [_value(cell) for cell in row]


def _value(cell: Any) -> str | float:
    """Fractions stay numbers, since as text 1.234 could be read in two ways."""
    if isinstance(cell, float):
        return str(int(cell)) if cell.is_integer() else cell
    return "" if cell is None else _ESCAPED.sub(lambda code: chr(int(code[1], 16)), str(cell))


@contextmanager
def _damage_named() -> Iterator[None]:
    try:
        yield
    except Unreadable:
        raise
    except Exception as error:  # openpyxl passes on whatever its zip and XML layers raise
        raise Unreadable(f"the workbook is damaged ({error})") from None
