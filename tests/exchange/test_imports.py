from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from metadata.catalog.models import Resource
from metadata.exchange.models import Import
from metadata.exchange.tasks import forget_unconfirmed_imports
from tests.builders import api_of, browser_of
from tests.sources.samples import conference, talk, tar_gz

GERMAN = """\
Adresse;Titel;Description;Notiz
https://a.example/1;Ton <b>kneten</b>;Wie man Ton knetet;x
kein Link;Glasur;;
https://a.example/2;Brennen;;
https://a.example/2#top;Brennen;;
"""
COLUMNS = {"column_0": "url", "column_1": "title", "column_2": "description", "videos": "none"}


def file(data=GERMAN, name="töpfern.csv"):
    return SimpleUploadedFile(name, data.encode() if isinstance(data, str) else data)


@pytest.fixture
def browser(curator):
    return browser_of(curator)


def test_a_curator_corrects_the_columns_and_sees_the_weak_records(browser, run_tasks):
    address = browser.post("/curate/imports/", {"file": file()}).url
    assert "Choose the column that holds the link" in browser.get(address).text
    assert browser.post(address, {"videos": "auto", "start": ""}).status_code == 200
    preview = browser.post(address, COLUMNS).text
    assert "<strong>Ton &lt;b&gt;kneten&lt;/b&gt;</strong>" in preview
    assert "Line 3: &#x27;kein Link&#x27; is not a web address" in preview
    run_tasks()
    assert not Resource.objects.exists()

    assert browser.post(address, COLUMNS | {"start": ""}).url == address
    assert 'hx-trigger="every 1s"' in browser.get(address).text
    run_tasks()
    page = browser.get(address)
    assert [each.title for each in page.context["weakest"]] == ["Brennen", "Ton <b>kneten</b>"]
    assert "?source=t%C3%B6pfern%20%28local%20import%29" in page.text
    assert "töpfern.csv, line 3" in page.text
    assert not Resource.objects.videos().exists()
    assert not Import.objects.get().data


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"%PDF-1.4", "It is a PDF"),
        ("url,title\n", "holds no records"),
        ("<a><b></a>", "valid XML"),
    ],
)
def test_an_unreadable_file_is_refused_at_once(browser, data, cause):
    assert cause in browser.post("/curate/imports/", {"file": file(data)}).text
    assert not Import.objects.exists()


def test_a_file_without_a_good_row_fails_with_the_cause(browser, run_tasks):
    address = browser.post("/curate/imports/", {"file": file("url,title\nx\0,A")}).url
    browser.post(address, {"column_0": "url", "column_1": "title", "videos": "auto", "start": ""})
    run_tasks()
    assert "no record could be read" in browser.get(address).text


def test_a_pack_can_be_uploaded(browser, run_tasks):
    address = browser.post("/curate/imports/", {"file": file(tar_gz(conference(talk(1))))}).url
    browser.post(address, {"videos": "auto", "start": ""})
    run_tasks()
    assert Resource.objects.videos().count() == 1


def test_an_unconfirmed_file_is_discarded_or_forgotten(browser, run_tasks):
    first, _, last = (browser.post("/curate/imports/", {"file": file()}).url for _ in range(3))
    Import.objects.filter(pk__lt=Import.objects.latest("pk").pk).update(
        created_at=timezone.now() - timedelta(days=8)
    )
    browser.post(f"{first}discard/")
    assert Import.objects.count() == 2
    forget_unconfirmed_imports.enqueue()
    run_tasks()
    assert Import.objects.get().get_absolute_url() == last


def test_the_api_previews_starts_and_reports(curator, run_tasks):
    api = api_of(curator)
    refused = api.post("/api/v1/imports/", {"file": file()}, format="multipart")
    assert (refused.status_code, Import.objects.count()) == (400, 0)
    sent = api.post(
        "/api/v1/imports/", {"file": file(), "preview": True}, format="multipart"
    ).json()
    assert [column["field"] for column in sent["columns"]] == ["", "", "description", ""]
    address = f"/api/v1/imports/{sent['id']}/"
    options = {"column": ["url=Adresse", "title=Titel"], "source": "Werkstatt"}
    assert api.post(f"{address}start/", options, format="json").status_code == 202
    assert api.post(f"{address}start/", options, format="json").status_code == 400
    run_tasks()
    result = api.get(address).json()["result"]
    assert (result["created"], result["repeats"], result["rejected_count"]) == (2, 1, 1)
    assert result["sources"] == [{"name": "Werkstatt", "records": 2}]


def test_the_api_scores_a_file(curator):
    def post(**more):
        return api_of(curator).post("/api/v1/score-file/", more, format="multipart")

    scored = post(file=file(), column="title=Titel").json()
    assert [each["title"] for each in scored["records"]][1:3] == ["Glasur", "Brennen"]
    assert "no title column" in post(file=file("a,b\n1,2")).json()["detail"]
    assert post(file=file(), column="colour=Titel").status_code == 400


def test_only_curators_bring_and_take_records(pages, api):
    for address in ("imports/", "imports/1/", "imports/1/discard/", "export/"):
        assert pages.post(f"/curate/{address}").status_code == 403
    for address in ("imports/", "imports/1/", "imports/1/start/", "score-file/"):
        assert api.post(f"/api/v1/{address}").status_code == 403


def test_rows_that_join_one_of_another_title_are_named(curator, run_tasks, command, tmp_path):
    path, said = tmp_path / "a.csv", "line 3: “Firing” has the link of “Wedging”"
    path.write_text("url,title\nhttps://a.example/b,Wedging\nhttps://a.example/b,Firing\n")
    with path.open("rb") as sent:
        api_of(curator).post("/api/v1/imports/", {"file": sent}, format="multipart")
    run_tasks()
    assert said in browser_of(curator).get(Import.objects.get().get_absolute_url()).text
    assert said in command("ingest", path)[0]
