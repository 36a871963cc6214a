from concurrent.futures import ThreadPoolExecutor, wait

import pytest
from django.core.exceptions import ValidationError
from django.db import connection, transaction
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from metadata.catalog.models import Address, Resource
from metadata.quality.models import Label, Score
from metadata.quality.scoring import score_all
from metadata.review import checking, decisions, merging
from metadata.review.history import Conflict, current_version, undo
from metadata.review.models import Case, Change, Flag, Merge
from metadata.sources.writer import write
from recommender.learning import feedback, watching
from recommender.learning.models import Bookmark, Rating, Viewing
from tests.builders import CUES, browser_of
from tests.review.conftest import complete, open_flags


def test_an_edit_raises_the_score_clears_its_flag_and_survives_an_import(add, curator):
    vase = add(language="Potterish")
    before = vase.score.normal
    change = decisions.edit(curator, [vase.pk], {"language": "en"})
    write([complete(vase.title, link=vase.url, language="Potterish", creator="Bob")])
    vase = Resource.objects.get(pk=vase.pk)
    assert (vase.language, vase.creator, vase.invalid, open_flags(vase)) == ("en", "Bob", {}, set())
    assert vase.score.normal == pytest.approx(before + 0.92 / 5.93)
    assert change.author == curator
    undo(curator, change)
    assert open_flags(vase) == {"invalid:language"}


def test_a_dismissed_flag_stays_dismissed_even_if_it_goes_and_comes_back(add, curator, run_tasks):
    vase = add(licence="ask Ann")
    decisions.set_flag(curator, vase.flags.get(), dismissed=True)
    for licence in ("CC0", "ask Ann"):
        write([complete(vase.title, link=vase.url, licence=licence)])
        run_tasks()
        assert vase.flags.get().state == "dismissed"
    assert Case.objects.get(pk=vase.pk).status == "closed"


def test_only_a_verdict_on_one_records_metadata_is_a_label(add, curator):
    good, poor, bulk = (add(f"Vase number {n} in blue", creator="") for n in range(3))
    duplicate = add(good.title, creator="")
    decisions.decide(curator, [good.pk], "approve")
    decisions.decide(curator, [poor.pk], "hide")
    decisions.decide(curator, [duplicate.pk], "hide")
    decisions.decide(curator, [bulk.pk], "hide", in_bulk=True)
    assert dict(Label.objects.values_list("pk", "good")) == {good.pk: True, poor.pk: False}
    assert not Case.objects.filter(status="open").exists()
    decisions.decide(curator, [good.pk, poor.pk], "show")
    assert dict(Label.objects.values_list("pk", "good")) == {good.pk: True}


def test_two_curators_conflict_only_on_the_same_field(add, curator, colleague):
    vase, seen = add(), current_version()
    decisions.edit(colleague, [vase.pk], {"creator": "Bea"}, seen)
    decisions.edit(curator, [vase.pk], {"stated_level": "Advanced"}, seen)
    with pytest.raises(Conflict, match="Bea changed the creator"):
        decisions.edit(curator, [vase.pk], {"creator": "Cy", "title": "Jug"}, seen)
    with pytest.raises(Conflict):
        decisions.decide(curator, [vase.pk], "hide", seen)
    vase.refresh_from_db()
    assert (vase.creator, vase.stated_level, vase.hidden) == ("Bea", "Advanced", False)
    assert vase.title == "Throwing a tall vase"


def test_of_two_simultaneous_edits_one_is_refused(committed_db, add, curator, colleague):
    vase, seen = add(), current_version()

    def attempt(user):
        try:
            return decisions.edit(user, [vase.pk], {"creator": user.email}, seen)
        except Conflict:
            return None
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as pool:
        (made,) = filter(None, pool.map(attempt, [curator, colleague]))
    assert Resource.objects.get(pk=vase.pk).creator == made.author.email


def test_a_record_scored_during_its_check_is_checked_again(committed_db, add, monkeypatch):
    vase, store = add(), checking._store_flags

    def rescore():
        try:
            score_all()
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as pool:

        def interrupted(*args):
            wait([pool.submit(rescore)], timeout=0.5)
            store(*args)

        monkeypatch.setattr(checking, "_store_flags", interrupted)
        checking.check([vase.pk])
    assert Case.objects.get(pk=vase.pk).stale


def test_the_language_detector_loads_before_the_write_lock(committed_db, add, admin, monkeypatch):
    pk, pages, locked = add().pk, browser_of(admin), []
    monkeypatch.setattr(checking, "detector", lambda: locked.append(connection.in_atomic_block))
    for save in (
        lambda: decisions.edit(admin, [pk], {"creator": "Cy"}),
        lambda: pages.post(f"/curate/review/{pk}/", {"title": "Jug"}),
        lambda: pages.post(f"/admin/catalog/resource/{pk}/change/", {"title": "Jug"}),
    ):
        locked.clear()
        save()
        assert locked[0] is False


def test_an_undo_keeps_a_later_change(add, curator, colleague):
    ids = [add(f"Vase number {n} in blue").pk for n in range(2)]
    bulk = decisions.edit(curator, ids, {"creator": "Cy"})
    decisions.edit(colleague, ids[:1], {"creator": "Bea"})
    decisions.edit(colleague, ids[1:], {"title": "Jug"})
    stored = Resource.objects.filter(pk__in=ids).order_by("pk")
    with pytest.raises(Conflict, match="has changed again"):
        undo(curator, bulk)
    assert [each.creator for each in stored.all()] == ["Bea", "Cy"]
    undo(curator, bulk, keep_later=True)
    assert [(each.creator, each.edited_fields) for each in stored.all()] == [
        ("Bea", ["creator"]),
        ("Ann Potter", ["title"]),
    ]
    with pytest.raises(ValidationError, match="undone already"):
        undo(curator, bulk, keep_later=True)


def test_an_undo_can_be_undone(add, curator):
    vase = add(creator="")
    undo(curator, undo(curator, decisions.decide(curator, [vase.pk], "approve")))
    assert (vase.flags.get().state, Label.objects.get().good) == ("approved", True)


def everything():
    models = (Resource, Address, Score, Case, Merge, Rating, Bookmark, Viewing)
    return {
        **{model: list(model.objects.order_by("pk").values()) for model in models},
        Flag: set(Flag.objects.values_list("resource", "kind", "subject", "reason", "state")),
        Label: list(Label.objects.order_by("pk").values("pk", "good", "metadata")),
    }


@pytest.fixture
def ids(add, learner, other_learner):
    made = [
        add(language="Potterish", duration=None, captions={"en": CUES}),
        add(creator="", subjects=["Clay"], series="Pottery", position=1, duration=None),
        add("Jug", description="", published=None, captions={"en": CUES, "fr": CUES}),
    ]
    for stars, resource in enumerate(made, 1):
        feedback.rate(learner, resource, stars)
    watching.set_bookmark(other_learner, made[1], True)
    return [each.pk for each in made]


_WHICH = st.lists(st.integers(0, 2), min_size=1, max_size=3, unique=True)
_VALUES = {
    "title": ["Jug", "Throwing a tall vase"],
    "language": ["", "fr"],
    "duration": [None, 90],
    "subjects": [[], ["Glaze"]],
    "series": [None],
    "url": ["https://example.org/new.mp4"],
}
_EDITS = st.fixed_dictionaries({}, optional={k: st.sampled_from(v) for k, v in _VALUES.items()})
_ACTIONS = st.sampled_from(["approve", "hide", "show", "dismiss", "reopen", "merge", "merge"])


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(_WHICH, _EDITS | _ACTIONS), max_size=6))
def test_any_changes_undone_in_turn_give_back_the_start(ids, curator, steps):
    with transaction.atomic():
        start = everything()
        for places, what in steps:
            chosen = [ids[place] for place in places]
            try:
                if what == "merge":
                    merging.merge(curator, chosen[0], chosen[-1])
                elif isinstance(what, str):
                    decisions.decide(curator, chosen, what)
                else:
                    decisions.edit(curator, chosen, what)
            except ValidationError:
                continue
        for change in list(Change.objects.order_by("-pk")):
            undo(curator, change)
        assert everything() == start
        transaction.set_rollback(True)
