import gzip
import io
import json
from dataclasses import replace
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from metadata.sources.cleaning import BadRecord, clean
from metadata.sources.lists.names import COLUMNS
from metadata.sources.lists.reader import read_list
from metadata.sources.lists.rows import record_from
from metadata.sources.record import NotAnInput, Record, Rejection
from metadata.sources.text import decode
from tests.sources.samples import link, record, video_id
from tests.sources.test_tables import workbook

CSV = f"url,title,creator,length\n{link(1)},Café,José Núñez,90\n{link(2)},Größe,,\n"
ROWS = [
    {"url": link(1), "title": "Café", "creator": "José Núñez", "length": 90},
    {"url": link(2), "title": "Größe", "creator": None},
]
LINES = "\n".join(map(json.dumps, ROWS))


def read(data):
    return list(read_list(io.BytesIO(data.encode() if isinstance(data, str) else data), "list"))


def row(**cells):
    return record_from({"url": link(1), "title": "Joins"} | cells, "row")


@pytest.mark.parametrize(
    "data",
    [
        CSV,
        CSV.replace(",", ";"),
        CSV.replace(",", "\t").encode("utf-16"),
        CSV.encode("utf-8-sig"),
        CSV.replace("\n", "\r\n").encode("cp1252"),
        CSV.replace("\n", "\r"),
        CSV.replace("url,title,creator,length", "Video Link, TITLE ,Author,Duration (s)"),
        "My videos, 2024\n\n" + CSV.replace(",,\n", "\n,,,\n\n").replace("90", "90,,"),
        gzip.compress(CSV.encode()),
        json.dumps(ROWS, indent=2),
        json.dumps({"name": "Mine", "videos": ROWS}).encode("utf-16"),
        LINES,
        gzip.compress(LINES.encode()),
        workbook([list(ROWS[0]), *(list(item.values()) for item in ROWS)]),
    ],
    ids=range(14),
)
def test_a_list_reads_alike_however_it_was_saved(data):
    assert [replace(found, where="") for found in read(data)] == [
        record(1, where="", title="Café", creator="José Núñez", duration=90),
        record(2, where="", title="Größe"),
    ]


@given(
    st.text("abc éüñßÉ’–", min_size=1, max_size=30), st.sampled_from(["cp1252", "utf-8", "utf-16"])
)
def test_short_western_text_is_decoded_as_written(title, encoding):
    text = f"url,title\n{link(1)},x{' x'.join(title)}\n"
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    "length",
    [
        "3900",
        "3900.0",
        "3.9E+03",
        3900,
        "PT1H5M",
        "1:05:00",
        "65:00",
        "65 min",
        "1 h 5 min.",
        "3 900",
    ],
)
def test_lengths(length):
    assert row(length=length).duration == 3900


def test_a_column_of_minutes():
    assert row(**{"Length (min)": "6,5"}).duration == 390


@pytest.mark.parametrize(
    "day", ["2024-03-05", "2024-03-05T10:00:00Z", "5.3.2024", "5 March 2024", "20240305", "45356"]
)
def test_dates(day):
    assert row(date=day).published == date(2024, 3, 5)


def test_other_rows_settle_an_ambiguous_date():
    first, _ = read(f"url,title,date\n{link(1)},A,01/02/2024\n{link(2)},B,25/02/2024")
    assert first.published == date(2024, 2, 1)


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        ({"date": "01/02/2024"}, "'01/02/2024' is ambiguous"),
        ({"date": "soon"}, "'soon' is not a date"),
        ({"length": "3,900"}, "'3,900' is ambiguous"),
        ({"length": "long"}, "'long' is not a length"),
        ({"position": "1.5"}, "not a whole number"),
    ],
)
def test_an_unclear_value_is_named(cells, cause):
    assert cause in row(**cells).reason


@pytest.mark.parametrize("tags", ["a b, c", "a b; c", "['a b', 'c']", ["a b", "c"]])
def test_subjects(tags):
    assert row(tags=tags).subjects == ["a b", "c"]


def test_the_most_telling_column_wins():
    found = row(url="", youtube_id=video_id(2), course="tea-101", course_title="Tea", name="x")
    assert (found.links, found.series, found.title) == ([link(2)], "Tea", "Joins")


def test_a_bad_row_is_rejected_with_its_line():
    ragged, quoted, good = read(f'url,title\n{link(1)},A,B\n{link(2)},"A"B\n{link(3)},C')
    assert (ragged.where, quoted.where) == ("list, line 2", "list, line 3")
    assert "3 cells" in ragged.reason
    assert "quotation mark" in quoted.reason
    assert good.title == "C"


@pytest.mark.parametrize("later", ["C", '"C"'])
def test_an_unclosed_quote_costs_only_its_own_row(later):
    rows = f'url,title\n{link(1)},"A\n{link(2)},B\n{link(3)},{later}\n{link(4)},D,E\n'
    unclosed, *good, ragged = read(rows)
    assert (unclosed.where, ragged.where) == ("list, line 2", "list, line 5")
    assert [each.title for each in good] == ["B", "C"]


def test_a_bad_json_line_is_rejected_alone():
    assert [type(found) for found in read("{oops\n".replace("o", '"', 1) + LINES + "\n7")] == [
        Rejection,
        Record,
        Record,
        Rejection,
    ]


@pytest.mark.parametrize(
    ("data", "cause"),
    [("", "empty"), ("url,views\nx,1", "no title column"), ('[{"a": 1}]', "a link and a title")],
)
def test_another_kind_of_file_is_named_as_such(data, cause):
    with pytest.raises(NotAnInput, match=cause):
        read(data)


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("name"), inner),
    max_leaves=3,
)


@given(st.dictionaries(st.sampled_from([n.split()[0] for n in COLUMNS.values()]), JSON, max_size=4))
def test_any_object_is_stored_or_rejected_with_a_cause(cells):
    found = row(**cells)
    try:
        outcome = found.reason if isinstance(found, Rejection) else clean(found).values["title"]
    except BadRecord as error:
        outcome = str(error)
    assert outcome
