"""Records with their scores and flags as a file, a piece at a time."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from django.http import StreamingHttpResponse
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from metadata.exchange.export.json_ld import as_json_ld
from metadata.exchange.export.rows import Row, Selection, chunks
from metadata.exchange.export.tables import as_csv, as_xlsx


class Format(NamedTuple):
    write: Callable[[Iterable[list[Row]]], Iterator[bytes]]
    content_type: str


# By the ending of a file's name.
FORMATS = {
    "csv": Format(as_csv, "text/csv; charset=utf-8"),
    "xlsx": Format(as_xlsx, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
    "jsonld": Format(as_json_ld, "application/ld+json"),
}


def export(selection: Selection, form: str) -> Iterator[bytes]:
    return FORMATS[form].write(chunks(selection, form))


def download(selection: Selection, form: str) -> StreamingHttpResponse:
    name = f"{slugify(selection.source) or 'records'}-{timezone.localdate()}.{form}"
    headers = {"Content-Disposition": content_disposition_header(True, name) or ""}
    return StreamingHttpResponse(
        export(selection, form), content_type=FORMATS[form].content_type, headers=headers
    )
