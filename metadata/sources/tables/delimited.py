"""The rows of a CSV or TSV file, whatever separates its cells."""

import csv
import io
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import IO

from metadata.sources.record import Unreadable
from metadata.sources.tables.columns import Columns, Entry
from metadata.sources.tables.grid import HEADER_WITHIN, Cells, find_header, under
from metadata.sources.tables.streams import MAX_LINE, lines

SEPARATORS = ",;\t|"

# The module's own limit of 128 kB a cell is less than a long transcript.
csv.field_size_limit(MAX_LINE)


def delimited_rows(text: IO[str], start: str, columns: Columns) -> Iterator[Entry]:
    starts = (
        (separator, islice(_cells(io.StringIO(start, newline=""), separator), HEADER_WITHIN))
        for separator in SEPARATORS
    )
    separator, header = find_header(starts, columns)
    return under(header, _cells(lines(text), separator), "line")


def _cells(text: Iterable[str], separator: str) -> Iterator[Cells]:
    source, line = iter(text), 1
    taken: list[str] = []  # the lines of the row that is being read
    again: deque[str] = deque()
    farthest = 0

    def feed() -> Iterator[str]:
        while each := again.popleft() if again else next(source, ""):
            taken.append(each)
            yield each

    def start() -> Iterator[list[str]]:
        return csv.reader(feed(), delimiter=separator, skipinitialspace=True, strict=True)

    reader = start()
    while True:
        try:
            yield line, next(reader)
        except StopIteration:
            return
        except csv.Error:
            last = line + len(taken) - 1
            cause = "a quotation mark is misplaced or not closed"
            # An open quote swallows good rows. No line is read more than twice to get them back.
            if line >= farthest:
                again.extendleft(reversed(taken[1:]))
                del taken[1:]
                farthest, reader = last, start()
            else:
                cause += f" (read to line {last})"
            yield line, Unreadable(cause)
        line += len(taken)
        taken.clear()
