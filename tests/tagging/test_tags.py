import csv
import io
import json

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from markdown_it import MarkdownIt

from recommender.tagging import limits
from recommender.tagging.entries import Entry
from recommender.tagging.models import Note, Tag
from recommender.tagging.sheets import Notes, Tags
from tests.builders import api_of, browser_of
from tests.site.test_api import ODD_TEXTS, ODD_VALUES
from tests.site.test_markup import MARKUP, inline_code
from tests.tagging.conftest import chapters_of, learners, upload

HX = {"HX-Request": "true"}


def titles(client, address):
    return [each["title"] for each in client.get(address).json()["results"]]


@pytest.mark.parametrize("kind", ["tags", "notes"])
def test_only_its_author_changes_a_tag_or_note(api, at, kind, admin):
    made = api.post(f"{at}{kind}/", {"start": "1:05", "end": 90.7, "title": " Two\n kilns "}).json()
    assert (made["start"], made["end"], made["title"]) == (65, 90, "Two kilns")
    address, other = f"{at}{kind}/{made['id']}/", api_of(admin)
    assert other.patch(address, {"title": "Mine"}).status_code == 404
    assert other.delete(address).status_code == 404
    assert api.patch(address, {"end": None}).json() == made | {"end": None}
    assert api.delete(address).status_code == 204
    assert titles(api, f"{at}{kind}/") == []


def test_a_double_click_adds_one_tag(api, at):
    assert (
        len({api.post(f"{at}tags/", {"start": 5, "title": "Kiln"}).json()["id"] for _ in "12"}) == 1
    )


@pytest.mark.parametrize(
    "wrong",
    [
        {"start": -1},
        {"start": "2:00:00"},
        {"end": 5},
        {"title": "\u200b \u200b"},
        {"title": "\x01"},
        {"title": "x" * 201},
    ],
)
def test_a_bad_tag_is_refused(api, at, wrong):
    assert api.post(f"{at}tags/", {"start": 5, "title": "Kiln"} | wrong).status_code == 400
    assert not Tag.objects.exists()


def test_odd_input_never_causes_a_server_error(teacher, at, base, lecture, settings):
    settings.RATE_LIMITS = {}
    api, pages = api_of(teacher), browser_of(teacher)
    mark = {"start": 5, "end": 9, "title": "Kiln", "description": ""}
    setting = {"resource": lecture.pk, "title": "A", "instructions": "", "is_closed": False}
    for address, body in [(f"{at}tags/", mark), ("/api/v1/exercises/", setting)]:
        for name in body:
            for value in ODD_VALUES:
                text = json.dumps(body | {name: value})
                assert api.generic("POST", address, text, "application/json").status_code < 500
    for name in [*mark, "id", "kind", "edit", "delete", "report", "remove"]:
        for text in [*ODD_TEXTS, f"tag-{10**30}"]:
            for send in (pages.get, pages.post):
                data = mark | {"kind": "note", name: text}
                assert send(f"/watch/{lecture.pk}/tags/", data, headers=HX).status_code == 200


def test_the_panel_keeps_what_was_typed_when_it_refuses(pages, lecture):
    address, typed = f"/watch/{lecture.pk}/tags/", {"kind": "note", "title": "Ask about cones"}
    refused = pages.post(address, typed | {"start": "soon"}, headers=HX).text
    assert "is not a time" in refused
    assert 'value="Ask about cones"' in refused
    assert pages.post(address, typed | {"start": "1:00"}).status_code == 302
    assert Note.objects.get().start == 60


def test_signed_in_people_see_learners_tags_without_names(learner, other_learner, lecture, at):
    Tags(learner, lecture).save(Entry(5, "Cone six"))
    for address in (lecture.get_absolute_url(), f"{at}tags/", f"{at}tags.csv"):
        text = browser_of(other_learner).get(address).text
        assert "Cone six" in text
        assert learner.email not in text
        assert "Cone six" not in browser_of().get(address).text


def test_notes_are_private_even_from_admins(learner, pages, lecture, at, admin):
    Notes(learner, lecture).save(Entry(5, "Secret doubt", "Secret detail"))
    own = [lecture.get_absolute_url(), "/notes/", "/api/v1/notes/", "/api/v1/notes.md"]
    own += [f"{at}notes/", f"{at}notes.md"]
    assert all("Secret doubt" in pages.get(address).text for address in own)
    desk = browser_of(admin)
    for address in [
        *own,
        *(f"{at}tags/", f"{at}tags.csv", "/curate/tags/?state=recent", "/admin/tagging/tag/"),
        f"/admin/accounts/user/{learner.pk}/delete/",
        f"/admin/catalog/resource/{lecture.pk}/delete/",
    ]:
        response = desk.get(address)
        assert (response.status_code, "Secret" in response.text) == (200, False), address


def test_notes_export_as_markdown_in_which_text_stays_text(learner, pages, lecture, at):
    Notes(learner, lecture).save(Entry(65, "a*b* <i>[x](y)", "# one\n- two\n3. three\n===", 70))
    html = MarkdownIt().render(pages.get(f"{at}notes.md").text)
    assert f'/watch/{lecture.pk}/?t=65">1:05–1:10</a> <strong>a*b* &lt;i&gt;[x](y)</strong>' in html
    assert "<p># one</p>\n<p>- two</p>\n<p>3. three</p>\n<p>===</p>" in html


def test_an_experts_tags_always_start_at_zero(teacher, lecture, at):
    api = api_of(teacher)
    editor = browser_of(teacher).get(f"/watch/{lecture.pk}/tags/editor/").text
    assert "The tagging protocol" in editor
    assert 'value="00:00:00"' in editor
    later = api.post(f"{at}tags/", {"start": 60, "title": "Kilns"}).json()
    assert chapters_of(lecture) == [(0, "Introduction"), (60, "Kilns")]
    opening = f"{at}tags/{Tag.objects.get(start=0).pk}/"
    assert api.patch(opening, {"start": 3}).status_code == api.delete(opening).status_code == 400
    assert api.patch(opening, {"title": "Hello"}).status_code == 200
    api.delete(f"{at}tags/{later['id']}/")
    assert api.delete(opening).status_code == 204


def test_exports_are_well_formed_and_read_back(teacher, curator, lecture, at):
    tags = [Entry(0, "=1+1", "@me", 900), Entry(60, "a --> <b>", end=70), Entry(3000, "End")]
    Tags(teacher, lecture).add_all(tags)
    assert api_of().get(f"{at}chapters.vtt").text == (
        "WEBVTT\n\n1\n00:00:00.000 --> 00:01:00.000\n=1+1\n\n"
        "2\n00:01:00.000 --> 00:01:10.000\na --&gt; &lt;b&gt;\n\n"
        "3\n00:50:00.000 --> 01:00:00.000\nEnd\n"
    )
    table = api_of().get(f"{at}tags.csv").content
    assert list(csv.reader(io.StringIO(table.decode())))[1][2:4] == ["'=1+1", "'@me"]
    assert upload(api_of(curator), f"{at}tags/import/", table).json()["created"] == 3
    assert list(map(Entry.of, Tags(curator, lecture).marks())) == tags


def test_markup_in_tags_stays_text(admin, lecture):
    for sheet in (Tags, Notes):
        sheet(admin, lecture).save(Entry(0, MARKUP, MARKUP))
    here = lecture.get_absolute_url()
    for address in (here, f"{here}tags/editor/", "/notes/", "/curate/tags/?state=recent"):
        text = browser_of(admin).get(address).text
        assert "&lt;b data-leak" in text
        assert "<b data-leak" not in text
        assert inline_code(text) == []


def test_a_reported_tag_is_removed_for_good_or_restored(
    learner, other_learner, curator, lecture, at
):
    tag = Tags(learner, lecture).save(Entry(5, "Rude"))
    reader, desk, author = api_of(other_learner), api_of(curator), api_of(learner)
    for _ in "12":
        assert reader.post(f"{at}tags/{tag.pk}/report/").status_code == 204
    assert [each["reports"] for each in desk.get("/api/v1/tags/").json()["results"]] == [1]
    decision = f"/api/v1/tags/{tag.pk}/decision/"
    assert reader.post(decision, {"decision": "remove"}).status_code == 403
    browser_of(other_learner).post(f"/watch/{lecture.pk}/tags/", {"remove": tag.pk})
    assert titles(reader, f"{at}tags/") == ["Rude"]
    desk.post(decision, {"decision": "remove"})
    assert titles(reader, f"{at}tags/") == titles(desk, "/api/v1/tags/") == []
    assert author.patch(f"{at}tags/{tag.pk}/", {"title": "Ruder"}).status_code == 404
    assert author.post(f"{at}tags/", {"start": 9, "title": "rude"}).status_code == 400
    browser_of(curator).post(f"/curate/tags/{tag.pk}/", {"decision": "restore"})
    assert titles(reader, f"{at}tags/") == ["Rude"]


def test_a_curator_removes_all_of_one_persons_tags(learner, other_learner, curator, lessons):
    spam = [Tags(learner, each).save(Entry(5, "Spam")) for each in lessons[:3]]
    kept = Tags(other_learner, lessons[0]).save(Entry(5, "Clay"))
    api_of(curator).post(f"/api/v1/tags/{spam[0].pk}/decision/", {"decision": "remove_all"})
    assert list(Tag.objects.filter(removed_at=None)) == [kept]


def test_tags_are_limited_in_number_and_rate(api, at, monkeypatch, settings):
    monkeypatch.setattr(limits, "PER_VIDEO", 2)
    settings.RATE_LIMITS = {"tag": {"account": "3/minute"}}
    codes = [api.post(f"{at}tags/", {"start": n, "title": "A"}).status_code for n in range(4)]
    assert (codes, Tag.objects.count()) == ([201, 201, 400, 429], 2)


def test_the_watch_page_asks_no_more_for_more_tags(pages, lecture, django_assert_num_queries):
    first, *others = learners(6)
    Tags(first, lecture).save(Entry(5, first.email))
    pages.get(lecture.get_absolute_url())
    with CaptureQueriesContext(connection) as one:
        pages.get(lecture.get_absolute_url())
    count = len(one)
    for user in others:
        Tags(user, lecture).save(Entry(5, user.email))
    with django_assert_num_queries(count):
        pages.get(lecture.get_absolute_url())


def test_a_kept_tag_can_be_reported_again_once_it_is_reworded(
    api, other_learner, curator, lecture, at
):
    sheet, desk = Tags(other_learner, lecture), api_of(curator)
    tag = sheet.save(Entry(5, "Kiln"))

    def reported():
        api.post(f"{at}tags/{tag.pk}/report/")
        return titles(desk, "/api/v1/tags/")

    assert reported() == ["Kiln"]
    desk.post(f"/api/v1/tags/{tag.pk}/decision/", {"decision": "keep"})
    assert reported() == []
    sheet.save(Entry(5, "Rude"), tag.pk)
    assert reported() == ["Rude"]


def test_notes_beyond_the_limit_can_still_be_edited_and_deleted(
    api, learner, lecture, at, monkeypatch
):
    first, second, *_ = [Notes(learner, lecture).save(Entry(n, "Why?")) for n in range(4)]
    monkeypatch.setattr(limits, "PER_VIDEO", 2)
    assert api.patch(f"{at}notes/{first.pk}/", {"title": "How?"}).status_code == 200
    assert api.delete(f"{at}notes/{second.pk}/").status_code == 204
    assert api.post(f"{at}notes/", {"start": 9, "title": "More"}).status_code == 400
