import csv
import gzip
import io
import json
import os

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from metadata.sources.record import Unreadable
from metadata.sources.tables import documents, streams
from metadata.sources.tables.columns import Columns
from metadata.sources.tables.reader import read_rows
from metadata.sources.text import decode

COLUMNS = Columns({"name": "name", "note": "note"}, {"name": ["name"]}, "add one", types="Pet")
CSV = b"name,note\nRex,dog\n"
REX = {"name": "Rex", "note": "dog"}


def workbook(*sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def read(data, **options):
    return [row for _, row in read_rows(io.BytesIO(data), COLUMNS, **options)]


def test_the_table_is_found_on_any_sheet_and_under_a_title():
    data = workbook([["Read me"]], [["Pets"], [], [None, "name", "note"], [None, "Rex", 7, "x"]])
    row = {"": "", "name": "Rex", "note": "7"}
    assert list(read_rows(io.BytesIO(data), COLUMNS)) == [("row 4", row)]
    assert read(gzip.compress(data)) == read(data)


def test_a_pipe_is_read_and_the_callers_file_stays_open():
    reading, writing = os.pipe()
    os.write(writing, gzip.compress(CSV))
    os.close(writing)
    with os.fdopen(reading, "rb") as pipe, io.BytesIO(CSV) as file:
        assert list(read_rows(pipe, COLUMNS)) == list(read_rows(file, COLUMNS)) == [("line 2", REX)]
        assert not file.closed


@pytest.mark.parametrize(
    "data", [CSV * 999, gzip.compress(CSV * 999), workbook([["name"]])], ids=["csv", "gz", "xlsx"]
)
def test_the_size_limit_counts_unpacked_bytes_before_any_row(data):
    with pytest.raises(Unreadable, match="holds more than"):
        next(read_rows(io.BytesIO(data), COLUMNS, limit=10_000))


def test_json_lines_may_be_larger_than_a_document(monkeypatch):
    monkeypatch.setattr(documents, "MAX_DOCUMENT", 10)
    assert read(f"{json.dumps(REX)}\n".encode() * 2) == [REX, REX]
    with pytest.raises(Unreadable, match="save it as JSON Lines"):
        read(json.dumps([REX]).encode())


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (gzip.compress(CSV)[:-9], "cut off"),
        (workbook([["name"]])[:-40], "cut-off workbook"),
        (workbook([["name"]]).replace(b"[Content_Types]", b"[Content_Typos]"), "damaged"),
        (b"\xd0\xcf\x11\xe0", "save the table as CSV or XLSX"),
        (b"Pets;;\nkind;age;\ndog;3;", r"no name column \(its columns are: kind, age\); add one"),
        (b'[{"name": "Rex"', "not valid JSON"),
    ],
    ids=range(6),
)
def test_a_file_of_no_use_is_refused_with_the_cause(data, cause):
    with pytest.raises(Unreadable, match=cause):
        read(data)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("sample", range(100, 124, 4))
def test_the_encoding_is_found_wherever_its_sample_ends(monkeypatch, encoding, sample):
    monkeypatch.setattr(streams, "_SAMPLE", sample)
    assert read(("name\n" + "Zoë – a 🐕\n" * 40).encode(encoding)) == [{"name": "Zoë – a 🐕"}] * 40


def test_a_change_of_encoding_is_never_read_as_garbage(monkeypatch):
    monkeypatch.setattr(streams, "_SAMPLE", 100)
    with pytest.raises(Unreadable, match="save it as UTF-8"):
        read(CSV * 20 + "Zoë,cat".encode("cp1252"))


CELLS = st.text('ab é,;|\t"\n', max_size=8).map("x{}".format)


@given(st.lists(st.tuples(CELLS, CELLS), max_size=4), st.sampled_from(",;\t|"))
def test_what_a_csv_writer_wrote_is_read_back(rows, separator):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([("name", "note"), *rows])
    assert read(text.getvalue().encode()) == [{"name": a, "note": b} for a, b in rows]


@given(st.sampled_from([b"", CSV, b'{"', b"[{", b"<html>", b"\x1f\x8b"]), st.binary())
def test_any_bytes_give_rows_or_a_cause(start, rest):
    try:
        outcome = all(isinstance(row, dict | Unreadable) for row in read(start + rest))
    except Unreadable as error:
        outcome = str(error)
    assert outcome


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_a_stray_control_code_does_not_change_the_encoding(encoding):
    text = "You know SQL.\nWe offer café lunch.\x00\n"
    assert decode(text.encode(encoding)) == text
