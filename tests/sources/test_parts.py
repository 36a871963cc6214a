"""Several resources on one page."""

import io

import pytest
from django.core.exceptions import ValidationError

from metadata.catalog.editing import checked_url, save_edit
from metadata.catalog.models import Address, Resource
from metadata.exchange.export.files import export
from metadata.exchange.export.rows import Selection
from metadata.sources import writer
from metadata.sources.ingest import ingest
from metadata.sources.lists.reader import read_list
from metadata.sources.record import Record
from metadata.sources.writer import Outcome, write

pytestmark = pytest.mark.django_db

PAGE = "https://oer.example/clay"
PARTS = {"#a": "Wedging", "#b": "Firing", "": "All about clay"}


def records(parts):
    return [Record(f"at {part}", [PAGE + part], title) for part, title in parts.items()]


@pytest.mark.parametrize("batch", [1, 200])
@pytest.mark.parametrize("step", [1, -1])
def test_titled_parts_are_separate_and_stay_so(monkeypatch, batch, step):
    monkeypatch.setattr(writer, "BATCH", batch)
    assert write(records(PARTS)[::step]) == Outcome(created=3)
    assert write(records(PARTS)) == Outcome(unchanged=3)
    data = b"".join(export(Selection(), "csv"))
    assert write(read_list(io.BytesIO(data), "export")) == Outcome(unchanged=3)
    assert write(records(dict.fromkeys(PARTS, "Renamed"))) == Outcome(updated=3)
    Resource.objects.all().delete()
    assert write(read_list(io.BytesIO(data), "export")) == Outcome(created=3)


def test_parts_with_one_title_stay_one_after_an_edit():
    same = records(dict.fromkeys(PARTS, "Clay"))
    assert write(same) == Outcome(created=1, unchanged=2)
    Resource.objects.update(title="Mended", edited_fields=["title"])
    assert write(same) == Outcome(unchanged=3)


def test_a_curator_can_edit_a_part_but_not_take_another():
    write(records(PARTS))
    for part in Resource.objects.all():
        assert checked_url(part.url, part) == part.url
    part = Resource.objects.get(title="Firing")
    for taken in (PAGE, f"{PAGE}#a"):
        with pytest.raises(ValidationError):
            checked_url(taken, part)
    part.url, part.title = checked_url(f"{PAGE}#c", part), "Kilns"
    save_edit(part, ["url", "title"])
    assert write(records(PARTS | {"#c": "Kilns"})) == Outcome(unchanged=4)


@pytest.mark.parametrize("url", [f"{PAGE}#a", "https://moved.example/"])
def test_a_resource_with_only_its_pages_address_keeps_its_identity(url):
    write(records({"#a": "Old title"}))
    Address.objects.filter(key__contains="#").delete()
    Resource.objects.update(url=url)
    first = Resource.objects.get()
    assert write(records({"#a": "Wedging", "#b": "Firing"})) == Outcome(created=1, updated=1)
    assert Resource.objects.get(title="Wedging") == first


@pytest.mark.parametrize("parts", [("", "#t=30"), (".mp4", ".mp4#b"), ("#a", "/#a")])
def test_another_title_for_one_link_is_reported_with_its_place(parts):
    outcome = write(records(dict(zip(parts, ["Wedging", "Firing"], strict=True))))
    assert outcome == Outcome(created=1, unchanged=1)
    (row,) = outcome.joined
    assert (row.where, row.reason) == (f"at {parts[1]}", "“Firing” has the link of “Wedging”")


def test_real_webinars_on_one_page(real_data):
    files = [real_data / "metadata" / "dalia" / "GHGA.csv"]
    first = ingest(files)
    assert first.repeats == 0
    assert ingest(files) == Outcome(unchanged=first.created, rejected=first.rejected)
