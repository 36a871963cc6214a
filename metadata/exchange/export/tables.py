"""Exports for spreadsheets, in which no cell is ever a formula."""

import csv
import io
import json
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from tempfile import TemporaryDirectory, TemporaryFile
from typing import Any

from metadata.exchange.export.rows import COLUMNS, Row
from metadata.sources.lists.exported import quoted
from metadata.sources.tables.values import LISTS, items

SHEET_ROWS = 1_000_000  # Excel has room for 1,048,576
_WIDE = ("url", "title", "flag_reasons", "description")


def as_csv(chunks: Iterable[list[Row]]) -> Iterator[bytes]:
    # Without the mark, Excel does not take the file for UTF-8.
    yield ",".join(COLUMNS).encode("utf-8-sig") + b"\r\n"
    for rows in chunks:
        text = io.StringIO()
        csv.writer(text).writerows(
            [quoted(cell) if isinstance(cell, str) else cell for cell in map(cell_of, row.values())]
            for row in rows
        )
        yield text.getvalue().encode()


def as_xlsx(chunks: Iterable[list[Row]]) -> Iterator[bytes]:
    """A workbook is a zip archive, so it is made on disk before its first byte is sent."""
    from xlsxwriter import Workbook  # few runs need it

    with TemporaryFile() as file, TemporaryDirectory() as folder:
        with Workbook(file, {"constant_memory": True, "tmpdir": folder, "use_zip64": True}) as book:
            sheet, number = _sheet(book), 0
            for row in chain.from_iterable(chunks):
                if number == SHEET_ROWS:
                    sheet, number = _sheet(book), 0
                number += 1
                _write(sheet, number, row)
        file.seek(0)
        yield from iter(partial(file.read, 2**16), b"")


def cell_of(value: Any) -> str | float:
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return "yes" if value else "no"
    if not value and value != 0:
        return ""
    if isinstance(value, list) and items(joined := "; ".join(map(str, value)), LISTS) == value:
        return joined
    return json.dumps(value, ensure_ascii=False) if isinstance(value, list | dict) else value


def _sheet(book: Any) -> Any:
    sheet = book.add_worksheet()
    sheet.freeze_panes(1, 0)
    for place, name in enumerate(COLUMNS):
        sheet.set_column(place, place, 45 if name in _WIDE else 19)
    sheet.write_row(0, 0, COLUMNS, book.add_format({"bold": True}))
    return sheet


def _write(sheet: Any, number: int, row: Row) -> None:
    for place, cell in enumerate(map(cell_of, row.values())):
        if not isinstance(cell, str):
            sheet.write_number(number, place, cell)
        elif cell:
            # XlsxWriter takes "<r>…</r>" for ready-made XML. Reading drops the space again.
            sheet.write_string(number, place, f"{cell} " if cell.endswith("</r>") else cell)
