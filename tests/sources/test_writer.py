from unittest.mock import Mock

import pytest

from metadata.catalog import search
from metadata.catalog.models import Caption, Resource, Series
from metadata.catalog.signals import catalog_changed
from metadata.sources import writer
from metadata.sources.record import Rejection
from metadata.sources.writer import Outcome, write
from tests.sources.samples import link, record, video_id

pytestmark = pytest.mark.django_db

FILE = "https://files.example/joins.mp4"


def stored(*fields):
    return Resource.objects.values_list(*fields).get()


def test_writing_twice_changes_nothing_and_tells_nobody():
    records = [
        record(1, series="SQL", captions={"en": [(0, 9000, "Hi")]}),
        record(1, title="Again"),
    ]
    listener = Mock()
    catalog_changed.connect(lambda **kwargs: listener(), weak=False, dispatch_uid="test")
    try:
        assert write(records) == Outcome(created=1, unchanged=1)
        assert write(records) == Outcome(unchanged=2)
    finally:
        catalog_changed.disconnect(dispatch_uid="test")
    assert listener.call_count == 1


@pytest.mark.parametrize("batch", [1, 200])
def test_a_repeat_only_fills_gaps(monkeypatch, batch):
    monkeypatch.setattr(writer, "BATCH", batch)
    again = record(links=[f"youtu.be/{video_id(1)}"], title="Again", creator="Ann")
    assert write([record(), again]) == Outcome(created=1, unchanged=1)
    assert stored("title", "creator") == ("Joins", "Ann")


@pytest.mark.parametrize(
    ("source", "only_fill", "title"),
    [("A", False, "New"), ("", False, "Joins"), ("B", False, "Joins"), ("A", True, "Joins")],
)
def test_only_the_owner_changes_a_resource(source, only_fill, title):
    write([record(source="A", description="Kept")])
    write([record(source=source, title="New", creator="Ann")], only_fill=only_fill)
    assert stored("title", "creator", "description", "source") == (title, "Ann", "Kept", "A")


@pytest.mark.parametrize("series", ["", "My list"])
def test_a_plain_list_does_not_rename_or_move_a_publishers_lesson(series):
    write([record(source="A", series="SQL", position=3)])
    write([record(title="Mine", series=series, unit="Monday", position=1, creator="Ann")])
    assert stored("title", "series__title", "unit", "position") == ("Joins", "SQL", "", 3)
    assert stored("creator") == ("Ann",)


def test_a_plain_list_corrects_what_a_plain_list_added():
    write([record()])
    write([record(title="New")])
    assert stored("title") == ("New",)


def test_a_named_source_takes_over_a_local_import():
    write([record()])
    write([record(source="A", title="New")])
    write([record(source="B", title="Newer")])
    assert stored("title", "source") == ("New", "A")


def test_a_curators_edits_survive():
    write([record(duration=60, series="SQL", position=1)])
    Resource.objects.update(
        title="Edited", edited_fields=["title", "creator", "duration", "series"]
    )
    write([record(creator="Ann", duration=90, series="Other", position=5, description="New")])
    assert stored("title", "creator", "duration", "description") == ("Edited", "", 60, "New")
    assert stored("series__title", "position") == ("SQL", 1)


def test_an_edit_made_during_an_import_survives(monkeypatch):
    write([record()])

    def edit():
        Resource.objects.update(title="Edited", edited_fields=["title"])

    monkeypatch.setattr(writer, "one_writer_at_a_time", edit)
    write([record(title="New", creator="Ann")])
    assert stored("title", "creator") == ("Edited", "Ann")


def test_an_estimate_never_replaces_a_stated_length():
    estimate = record(source="A", captions={"en": [(0, 80_000, "Bye")]})
    write([estimate])
    assert stored("duration", "duration_source") == (80, "captions")
    write([record(source="B", duration=95)])
    write([estimate])
    assert stored("duration", "duration_source") == (95, "stated")


def test_a_length_leaves_the_title():
    write([record(title="Joins - (12:31)")])
    assert stored("title", "duration", "duration_source") == ("Joins", 751, "title")


def test_a_video_in_two_places_is_one_resource_with_the_better_player():
    write([record(links=[FILE])])
    write([record(links=[FILE, link(1)])])
    write([record(links=[link(1)])])
    assert stored("url") == (link(1),)


def test_another_sources_series_does_not_lend_its_position():
    write([record(source="A", series="SQL")])
    write([record(source="B", series="Best of", unit="Week 9", position=9)])
    assert stored("series__title", "unit", "position") == ("SQL", "", None)


def test_a_move_to_another_series_leaves_the_old_place_behind():
    write([record(series="SQL", unit="Week 1", position=3)])
    write([record(series="Databases")])
    assert stored("series__title", "unit", "position") == ("Databases", "", None)


def test_two_terms_of_a_course_are_two_series_and_a_shared_video_stays_in_the_first():
    def term(name, *numbers):
        return [record(n, source="A", series="SQL", series_edition=name) for n in numbers]

    for _ in range(2):
        first, second = write(term("2011", 1, 2)), write(term("2020", 2, 3))
    assert first.updated == second.updated == 0
    assert {s.title: s.resources.count() for s in Series.objects.all()} == {
        "SQL": 2,
        "SQL (2020)": 1,
    }


def test_changed_captions_are_stored_and_searchable():
    write([record(captions={"en-GB": [(0, 9000, "outer")]})])
    assert write([record(captions={"en": [(0, 9000, "lateral")], "fr": []})]).updated == 1
    assert Caption.objects.get().text == "lateral"
    assert search.with_all_words(Resource.objects.all(), "lateral").get().caption_languages == [
        "en",
        "fr",
    ]


def test_bad_records_are_rejected_and_odd_text_is_cleaned():
    odd = record(4, title="\x1b[1mA\x00\ud800\n b" + "c" * 600, language="German.")
    outcome = write([record(1, title=" "), record(2, links=[]), Rejection("file", "damaged"), odd])
    assert outcome.rejected == [
        Rejection("row 1", "it has no title"),
        Rejection("row 2", "it has no link"),
        Rejection("file", "damaged"),
    ]
    assert stored("title", "language") == ("A b" + "c" * 497, "de")
