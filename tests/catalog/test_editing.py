from datetime import date

import pytest

from metadata.catalog.models import Resource
from metadata.review import decisions
from metadata.review.history import undo
from metadata.review.models import Change
from tests.builders import browser_of, elements, video


@pytest.fixture
def clay(db):
    fields = {"description": "Wet\nand dry", "subjects": ["Art", "Craft"], "series": "Pottery"}
    return video("Clya", published=date(2024, 3, 5), **fields)


def as_submitted(page):
    """What a browser would send for this admin page if nothing were touched."""
    values = {field.html_name: field.value() for field in page.context["adminform"].form}
    for _tag, attributes in elements(page.text):
        if attributes.get("type") == "hidden":
            values[attributes["name"]] = attributes.get("value", "")
    sent = {name: value for name, value in values.items() if value not in (None, False)}
    return {name: str(value).replace("\n", "\r\n") for name, value in sent.items()}


@pytest.mark.parametrize("mistake_first", [False, True])
def test_an_edit_leaves_what_changed_while_the_form_was_open(curator, clay, mistake_first):
    desk, address = browser_of(curator), f"/admin/catalog/resource/{clay.pk}/change/"
    page = desk.get(address)
    Resource.objects.update(duration=600, duration_source="player", creator="Ann", hidden=True)
    if mistake_first:
        page = desk.post(address, as_submitted(page) | {"title": ""})
    assert desk.post(address, as_submitted(page) | {"title": "Clay"}).status_code == 302
    clay.refresh_from_db()
    assert (clay.title, clay.creator, clay.hidden) == ("Clay", "Ann", True)
    assert (clay.duration, clay.duration_source) == (600, "player")
    assert clay.edited_fields == ["title"]


def test_a_length_that_the_curator_types_wins_and_is_locked(curator, clay):
    desk, address = browser_of(curator), f"/admin/catalog/resource/{clay.pk}/change/"
    page = desk.get(address)
    Resource.objects.update(duration=600, duration_source="player")
    desk.post(address, as_submitted(page) | {"duration": 90, "series": ""})
    clay.refresh_from_db()
    assert (clay.duration, clay.duration_source, clay.series) == (90, "stated", None)
    assert clay.edited_fields == ["duration", "series"]


def test_the_admin_site_warns_before_replacing_another_curators_edit(curator, admin, clay):
    desk, address = browser_of(curator), f"/admin/catalog/resource/{clay.pk}/change/"
    page = desk.get(address)
    decisions.edit(admin, [clay.pk], {"title": "Clay"})
    page = desk.post(address, as_submitted(page) | {"title": "Mud"})
    assert "It is now: Clay" in page.text
    assert Resource.objects.get().title == "Clay"
    assert desk.post(address, as_submitted(page)).status_code == 302
    assert Resource.objects.get().title == "Mud"


def test_what_is_done_in_the_admin_site_can_be_undone(curator, clay):
    desk, address = browser_of(curator), f"/admin/catalog/resource/{clay.pk}/change/"
    desk.post(address, as_submitted(desk.get(address)) | {"published": "2020-01-01", "series": ""})
    desk.post("/admin/catalog/resource/", {"action": "hide", "_selected_action": clay.pk})
    added = {"title": "Jug", "source": "Kiln", "url": "https://example.org/jug.mp4"}
    desk.post("/admin/catalog/resource/add/", added)
    changes = list(Change.objects.filter(author=curator).order_by("-pk"))
    assert [change.action for change in changes] == ["add", "hide", "edit"]
    for change in changes:
        undo(curator, change)
    shown = Resource.objects.shown().get()
    assert (shown.published, shown.series, shown.edited_fields) == (clay.published, clay.series, [])
