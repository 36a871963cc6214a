import csv
import io
import json
import re

import openpyxl
import pytest
from django.core.management import CommandError
from django.db import transaction
from hypothesis import given, settings
from hypothesis import strategies as st

from metadata.catalog.models import Resource
from metadata.exchange.export.files import FORMATS, export
from metadata.exchange.export.rows import Selection
from metadata.review.models import Flag, Merge
from metadata.sources.lists.reader import read_list
from metadata.sources.record import Record
from metadata.sources.writer import write
from tests.builders import api_of, browser_of, video

pytestmark = pytest.mark.django_db

AWKWARD = [
    *("=1+1", "'=1", "''-", "@a", "+1", "-", "None", "n/a", "[]", "['a']", "[a, b]", "007", "1e3"),
    *("<p>a</p>", "&amp;", "a; b", "a, b", "a | b", "a * b", "(12:31)", "a\r\nb", '"', "no", "é😀"),
    *("<r>x</r>", "_x000D_", "a\x0cb", "\ufffe", "http://a.example/b", " : {a}", "\\"),
    *("x;=1+1;", ";'=", "a\t@b", "a\n\n- b", '; "+', ";"),
]
TEXT = st.lists(st.sampled_from(AWKWARD) | st.text(max_size=4), max_size=2).map("".join)
RECORD = st.builds(
    Record,
    where=st.just(""),
    links=st.sampled_from([["https://youtu.be/abcdefghijk"], ["https://a.example/b?c=1,2"]]),
    title=TEXT.map(lambda text: text + "x") | st.sampled_from(["A (1:00) (2:00)", "None", "=A1"]),
    **dict.fromkeys(
        ["source", "description", "creator", "stated_level", "series", "unit", "kind"], TEXT
    ),
    language=st.sampled_from(["", "en", "no", "nan", "Elvish"]),
    licence=TEXT | st.sampled_from(["CC BY-NC-SA 3.0 US", "CC0", "CC BY", "Apache 2", "MIT"]),
    duration=st.none() | st.integers(1, 10**7),
    duration_source=st.sampled_from(["stated", "title", "player", "captions"]),
    published=st.none() | st.dates(),
    subjects=st.lists(TEXT, max_size=3),
    accessibility=st.lists(TEXT, max_size=2),
    series_kind=st.sampled_from(["course", "event"]),
    position=st.none() | st.integers(1, 5000),
    page_url=st.sampled_from(["", "https://a.example/page"]),
    thumbnail_url=st.sampled_from(["", "https://a.example/b.png"]),
    captions=st.sampled_from([{}, {"no": []}, {"de": [], "en": []}]),
    is_video=st.none() | st.booleans(),
    controlled=st.none() | st.booleans(),
    invalid=st.dictionaries(st.sampled_from(["schema", "published"]), TEXT),
    description_withheld=st.booleans(),
)


def exported(form, **selection):
    return b"".join(export(Selection(**selection), form))


def imported(data):
    outcome = write(read_list(io.BytesIO(data), "export", name="export"))
    return outcome.created, outcome.updated, outcome.rejected


def stored():
    names = [f.name for f in Resource._meta.fields if f.name not in ("id", "series", "created_at")]
    return list(Resource.objects.values(*names, "series__title", "series__kind", "score__normal"))


@pytest.mark.parametrize("form", FORMATS)
@settings(max_examples=60)
@given(record=RECORD, hidden=st.booleans())
def test_an_export_imports_back_unchanged_here_and_on_a_new_site(form, record, hidden):
    with transaction.atomic():
        write([record])
        Resource.objects.update(hidden=hidden, edited_fields=["title"] * hidden)
        before, data = stored(), exported(form)
        assert imported(data) == (0, 0, [])
        transaction.set_rollback(True)
    with transaction.atomic():
        assert imported(data) == (1, 0, [])
        assert stored() == before
        transaction.set_rollback(True)


@pytest.mark.parametrize("title", ["=1+1", "+1", "-1", "@SUM(A1)", "{=A1}"])
def test_no_cell_is_a_formula(title):
    video(title, description=f"\t{title}", subjects=[title])
    _, row = csv.reader(io.StringIO(exported("csv").decode()))
    assert not [cell for cell in row if cell.lstrip().startswith(tuple("=+-@"))]
    sheet = openpyxl.load_workbook(io.BytesIO(exported("xlsx"))).active
    assert (sheet["B2"].value, sheet["B2"].data_type) == (title, "s")
    assert "f" not in {cell.data_type for cell in sheet[2]}


@pytest.mark.parametrize("before", [";", "\t", "\n", "\r", "; ", ';"', ";;"])
def test_no_formula_appears_when_a_csv_is_split_elsewhere(before):
    Flag.objects.create(resource=video("Clay"), kind="report", reason=f"x{before}=1+1;")
    cells = [cell.lstrip(' "') for cell in re.split("[;\t\r\n]", exported("csv").decode())]
    assert any("=1+1" in cell for cell in cells)
    assert not any(cell.startswith("=") for cell in cells)


def test_a_mended_export_updates_its_records():
    video("Wedging", stated_level="Begginer")
    assert imported(exported("csv").replace(b"Begginer", b"Beginner")) == (0, 1, [])
    assert Resource.objects.get().stated_level == "Beginner"


def test_a_spreadsheet_edit_erases_nothing_and_lasts_until_the_sources_next_import():
    original = b"url,title,source,level\nhttps://a.example/b.mp4,Tpyo,Uni,junk\n"
    imported(original)
    imported(exported("csv").replace(b"Tpyo", b"Typo").replace(b"junk", b""))
    assert Resource.objects.values_list("title", "stated_level").get() == ("Typo", "junk")
    imported(original)
    assert Resource.objects.get().title == "Tpyo"


def test_scores_flags_and_filters():
    weak = video("Clay")
    video("How to wedge stiff clay", source="Other", stated_level="Beginner", is_video=False)
    Merge.objects.create(duplicate=video("Clay again"), kept=weak)
    Flag.objects.all().delete()
    Flag.objects.create(resource=weak, kind="report", reason="It is silent.")
    Flag.objects.create(resource=weak, kind="language", reason="Settled.", state="dismissed")

    def rows(**selection):
        return list(csv.DictReader(io.StringIO(exported("csv", **selection).decode("utf-8-sig"))))

    first, _ = rows()
    assert (first["flags"], first["flag_reasons"]) == ("report", "It is silent.")
    assert float(first["availability_score"]) == pytest.approx(1.92 / 5.93, abs=1e-4)
    for only in ({"source": "Clay College"}, {"videos": True}, {"flagged": True}, {"below": 0.3}):
        assert rows(**only) == [first]


def test_json_ld_uses_schema_orgs_own_properties():
    video("Clay", duration=90, licence="CC BY 4.0", subjects=["Pottery"])
    (node,) = json.loads(exported("jsonld"))["@graph"]
    assert "VideoObject" in node["@type"]
    assert (node["name"], node["duration"], node["keywords"]) == ("Clay", "PT90S", ["Pottery"])
    assert node["license"] == "https://creativecommons.org/licenses/by/4.0/"
    assert json.loads(exported("jsonld", source="Nobody"))["@graph"] == []


def test_page_api_and_command_give_the_same_file(curator, learner, command, tmp_path):
    video("Clay")
    video("Tea", source="Other")
    page = browser_of(curator).get("/curate/export/", {"form": "csv", "source": "Other"})
    api = api_of(curator).get("/api/v1/export/csv/?source=Other", headers={"Accept": "text/csv"})
    command("export", tmp_path / "out.csv", "--source", "Other")
    data = (tmp_path / "out.csv").read_bytes()
    assert page.getvalue() == api.getvalue() == data
    assert (b"Tea" in data, b"Clay" in data) == (True, False)
    assert page["Content-Disposition"].startswith('attachment; filename="other-')
    assert api_of(learner).get("/api/v1/export/csv/").status_code == 403
    with pytest.raises(CommandError, match="there are: Clay College; Other"):
        command("export", tmp_path / "out.csv", "--source", "other")
