from datetime import date

import pytest

from metadata.catalog.models import Resource
from metadata.quality.labels import set_label
from metadata.quality.scoring import score_all
from metadata.quality.training import train
from metadata.review import decisions, tasks
from metadata.review.models import Case, Finding, Flag
from metadata.sources.ingest import ingest
from metadata.sources.writer import write
from oerdash.background import runner
from oerdash.background.progress import silent
from tests.builders import record, store
from tests.review.conftest import ABOUT, complete, open_flags

GERMAN = (
    "Wir bereiten den Ton vor, zentrieren ihn auf der Scheibe und ziehen die Wände einer kleinen "
    "Schale hoch, mit Hinweisen zu den häufigsten Fehlern."
)
IN_GERMAN = {"title": "Eine Schale auf der Scheibe drehen", "description": GERMAN}
IN_ENGLISH = {"title": "How to throw a bowl on the wheel", "description": ABOUT}


@pytest.mark.parametrize(
    ("fields", "flags"),
    [
        ({}, set()),
        ({"creator": ""}, {"missing:creator"}),
        ({"description": "N/A"}, {"missing:description"}),
        ({"description": "Throwing a tall vase."}, {"missing:description"}),
        ({"description": "", "description_withheld": True}, set()),
        ({"title": "MAH00002.MP4"}, {"missing:title"}),
        ({"title": "Node.js"}, set()),
        ({"subjects": ["tbd"]}, {"missing:subjects"}),
        ({"duration": None}, {"missing:duration"}),
        ({"duration": None, "link": "https://example.org/book", "is_video": False}, set()),
        ({"language": "Potterish"}, {"invalid:language"}),
        ({"licence": "ask Ann"}, {"invalid:licence"}),
        ({"licence": "Creative Commons"}, {"invalid:licence"}),
        ({"licence": "All rights reserved"}, set()),
        (IN_GERMAN, {"language"}),
        (IN_GERMAN | {"language": "de"}, set()),
        (IN_GERMAN | {"language": "fr"}, {"language"}),
        (IN_ENGLISH | {"language": "de"}, {"language"}),
        (IN_ENGLISH | {"language": "de", "series": "TonCon", "series_kind": "event"}, set()),
        (
            {"title": "Vase", "description": "", "subjects": [], "stated_level": ""},
            {"low_score", "missing:description", "missing:subjects", "missing:stated_level"},
        ),
    ],
)
def test_what_is_flagged(add, fields, flags):
    assert open_flags(add(**fields)) == flags


def test_a_reason_quotes_what_is_wrong(add):
    assert add(language="Potterish").flags.get().reason == (
        "The source gave “Potterish”, which is no valid language."
    )


@pytest.mark.parametrize(
    ("first", "second", "is_duplicate"),
    [
        ({}, {"title": "THROWING a tall vase!"}, True),
        ({"duration": 611}, {"duration": 612, "description": "", "published": None}, True),
        ({"title": "Vases, part 1"}, {"title": "Vases, part 2"}, False),
        ({}, {"duration": 900}, False),
        ({}, {"creator": "Bob Glaze"}, False),
        ({"series": "ClayCon 2023"}, {"series": "ClayCon 2024"}, False),
        ({}, {"published": date(2024, 3, 6)}, False),
        ({}, {"description": "Another approach entirely, by coiling and then beating it."}, False),
    ],
)
def test_the_later_of_two_duplicates_is_flagged(add, first, second, is_duplicate):
    one, two = add(**first), add(**second)
    found = Flag.objects.filter(kind="duplicate").values_list("resource", "other")
    assert list(found) == [(two.pk, one.pk)] * is_duplicate


def test_a_duplicate_flag_follows_the_other_record(add, curator):
    one, two = add(), add()
    decisions.edit(curator, [one.pk], {"title": "Throwing a short vase"})
    assert open_flags(two) == set()
    decisions.edit(curator, [one.pk], {"title": two.title})
    assert open_flags(two) == {"duplicate"}
    decisions.decide(curator, [one.pk], "hide")
    assert open_flags(two) == set()


def test_what_a_source_never_supplies_is_one_finding(db):
    bare = {"subjects": [], "stated_level": "", "language": "", "duration": None, "creator": "n/a"}
    store([complete(f"Throwing a bowl, step {n}", **bare) for n in range(30)])
    assert set(Finding.objects.values_list("field", flat=True)) == {*bare, "accessibility"}
    assert not Flag.objects.exists()


def test_withheld_descriptions_do_not_put_the_rest_of_a_source_in_the_queue(db):
    withheld = [{"description": "", "description_withheld": n > 1} for n in range(8)]
    store([complete(f"Throwing a bowl, step {n}", **each) for n, each in enumerate(withheld)])
    assert Finding.objects.filter(field="description").exists()
    assert not Flag.objects.exists()


def test_once_a_source_supplies_a_field_its_gaps_are_flagged(db):
    early = store([complete(f"Throwing a bowl, step {n}", creator="") for n in range(3)])
    store([complete(f"Throwing a jug, step {n}") for n in range(5)])
    assert [open_flags(each) for each in early] == [{"missing:creator"}] * 3


def test_an_import_that_mends_a_record_clears_its_flag(add):
    vase = add(creator="")
    write([complete(vase.title, link=vase.url)])
    assert open_flags(vase) == set()


def test_a_large_import_is_finished_in_the_background(add, monkeypatch, run_tasks, desk):
    for name, value in {"BATCH": 2, "AT_ONCE": 2, "TURN_SECONDS": 0}.items():
        monkeypatch.setattr(tasks, name, value)
    store([complete(f"Throwing a jug, step {n}", licence="ask") for n in range(9)])
    assert Flag.objects.count() == 2
    assert "still being checked" in desk.get("/curate/review/").text
    run_tasks()
    assert Flag.objects.count() == 9
    assert "still being checked" not in desk.get("/curate/review/").text


def test_an_upgraded_site_gets_its_flags_from_the_schedule(add, run_tasks):
    vase = add(creator="")
    for model in (Case, Flag, Finding):
        model.objects.all().delete()
    runner.enqueue_due()
    run_tasks()
    assert open_flags(vase) == {"missing:creator"}


def test_a_prediction_blames_a_record_and_not_its_source(db, curator, run_tasks):
    thin = {"description": "", "subjects": [], "stated_level": ""}
    for good in (True, False):
        fields = {} if good else thin
        taught = store([complete(f"Throwing pot {good} {n}", **fields) for n in range(40)])
        for each in taught:
            set_label(each, good, curator)
    train(silent)
    score_all()
    run_tasks()
    weak = store([complete("Throwing a tall vase", **thin)])[0]
    habitual = store([complete(f"Glazing a jug {n}", source="Kiln", **thin) for n in range(5)])
    assert "predicted" in open_flags(weak)
    assert all(each.score.predicted < 0.5 and not open_flags(each) for each in habitual)


def test_the_real_files_get_few_and_telling_flags(db, real_data):
    folder = real_data / "metadata"
    ingest([folder / "open-textbook-library.csv", folder / "amb" / "invalid"])
    books = Resource.objects.filter(source__startswith="open-textbook")
    assert 0 < books.filter(case__status="open").count() < books.count() / 10
    assert Finding.objects.filter(source=books[0].source, field="stated_level", present=0).exists()
    assert books.filter(flags__kind="duplicate").get().title.startswith("Introduction to Art")
    assert Flag.objects.filter(kind="invalid", resource__source__contains="invalid").exists()


def test_a_lone_sparse_record_is_flagged_for_itself(db):
    assert "low_score" in open_flags(store([record("Clay")])[0])
