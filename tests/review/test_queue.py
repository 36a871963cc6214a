import json

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from metadata.catalog.models import Resource
from metadata.review import decisions, reports
from metadata.review.history import current_version
from metadata.review.models import Change
from metadata.review.suggestions import suggest
from oerdash.background.progress import silent
from recommender.learning import watching
from recommender.learning.curation import count_audience
from tests.builders import api_of, browser_of, elements, store
from tests.review.conftest import complete, open_flags
from tests.review.test_flags import IN_GERMAN
from tests.site.test_api import ODD_TEXTS, ODD_VALUES

QUEUE, API = "/curate/review/", "/api/v1/review/"
IN_PLACE = {"HX-Request": "true"}


def listed(desk, **filters):
    return list(desk.get(QUEUE, filters).context["page"])


def as_shown(page):
    """What a browser would send for the page's form."""
    values = {field.html_name: field.value() for field in page.context["form"] if field.value()}
    hidden = (each for _, each in elements(page.text) if each.get("type") == "hidden")
    return values | {each["name"]: each.get("value", "") for each in hidden}


def test_graver_faults_and_larger_audiences_come_first(add, desk, learner):
    quiet, watched = (add(f"Vase number {n} in blue", creator="") for n in range(2))
    broken = add()
    reports.report(learner, broken, "will_not_play")
    assert listed(desk) == [broken, quiet, watched]
    watching.record_viewing(learner, watched, 10)
    count_audience.function(silent)
    assert listed(desk) == [broken, watched, quiet]


def test_filters(add, desk, desk_api, curator):
    vase, german = add(creator=""), add(**IN_GERMAN)
    book = add("Kilns", link="https://example.org/b", source="Press", licence="ask", is_video=False)
    hidden = add("Jug")
    decisions.decide(curator, [hidden.pk], "hide")
    for filters, wanted in [
        ({"kind": "missing"}, [vase]),
        ({"source": "Press"}, [book]),
        ({"source": "Nobody"}, []),
        ({"language": "German"}, [german]),
        ({"medium": "other"}, [book]),
        ({"q": "schale"}, [german]),
        ({"status": "hidden"}, [hidden]),
        ({"status": "all", "lacks": "creator"}, [vase]),
        ({"below": 0.85}, [book]),
        ({"order": "newest"}, [book, german, vase]),
    ]:
        assert listed(desk, **filters) == wanted, filters
        found = desk_api.get(f"{API}records/", filters).json()
        assert [each["id"] for each in found["results"]] == [each.pk for each in wanted]
        assert found["count"] == len(wanted)


@pytest.mark.parametrize("address", [QUEUE, f"{QUEUE}history/", f"{API}records/", f"{API}changes/"])
def test_queries_do_not_grow_with_the_page(add, desk, curator, address):
    def queries(more):
        for each in store([complete("Throwing a jug", licence="ask") for _ in range(more)]):
            decisions.edit(curator, [each.pk], {"stated_level": "Advanced"})
        with CaptureQueriesContext(connection) as made:
            assert desk.get(address).status_code == 200
        return len(made)

    assert queries(2) == queries(8)


def test_editing_in_place(add, desk):
    vase = add(stated_level="")
    address = f"{QUEUE}{vase.pk}/"
    editor = desk.get(address, headers=IN_PLACE)
    assert "Add a level" in editor.text
    typed = as_shown(editor) | {"stated_level": "Advanced", "duration": "1:05:00"}
    assert "+0.17" in desk.post(f"{address}preview/", typed | {"title": ""}).text
    assert not Change.objects.exists()
    refused = desk.post(address, typed | {"language": "Potterish"}, headers=IN_PLACE)
    assert 'value="Advanced"' in refused.text
    assert "No flags are left" in desk.post(address, typed, headers=IN_PLACE).text
    vase.refresh_from_db()
    assert (vase.edited_fields, vase.duration) == (["duration", "stated_level"], 3900)
    desk.post(f"{address}undo/{Change.objects.latest('pk').pk}/")
    assert open_flags(vase) == {"missing:stated_level"}


def test_the_page_shows_a_colleagues_edit_before_replacing_it(add, desk, colleague):
    vase = add()
    address = f"{QUEUE}{vase.pk}/"
    typed = as_shown(desk.get(address)) | {"creator": "Cy"}
    decisions.edit(colleague, [vase.pk], {"creator": "Bea Glaze", "title": "Jug"})
    warned = desk.post(address, typed)
    assert "It is now: Bea Glaze" in warned.text
    assert Resource.objects.get(pk=vase.pk).creator == "Bea Glaze"
    desk.post(address, as_shown(warned))
    vase.refresh_from_db()
    assert (vase.creator, vase.title) == ("Cy", "Jug")


def test_suggestions_count_only_once_accepted(add, desk):
    vase = add("Introduction to throwing a bowl", language="", stated_level="", subjects=[])
    assert {each[:2] for each in suggest(vase)} == {
        ("language", "en"),
        ("stated_level", "Beginner"),
    }
    address = f"{QUEUE}{vase.pk}/"
    for accepted in ("language:en", "stated_level:Beginner", "subjects:Clay"):
        assert f"missing:{accepted.partition(':')[0]}" in open_flags(vase)
        desk.post(address, as_shown(desk.get(address)) | {"accept": accepted})
    assert open_flags(vase) == set()


def test_subjects_are_suggested_by_skills_and_similar_records(add, pottery, lessons):
    assert ("subjects", "Pottery") in {each[:2] for each in suggest(lessons[0])}
    bowl = add("Throwing as a craft", subjects=[])
    assert [each.value for each in suggest(bowl)] == ["Craft"]


def test_a_bulk_edit_covers_what_the_filter_showed_and_is_one_change(add, desk):
    gaps = [add(f"Vase number {n} in blue", creator="") for n in range(2)]
    address = f"{QUEUE}bulk/?all=on&action=edit&status=all"
    typed = as_shown(desk.get(address)) | {"creator": "Cy"}
    late = add(creator="")
    assert desk.post(address, typed).url == f"{QUEUE}?status=all"
    assert list(Resource.objects.filter(creator="Cy").order_by("pk")) == gaps
    desk.post(f"{QUEUE}history/{Change.objects.get().pk}/undo/")
    assert listed(desk) == [*gaps, late]


def test_a_bulk_edit_passes_over_merged_records_and_fills_any_field(add, desk):
    kept, merged = add(), add()
    desk.post(f"{QUEUE}{merged.pk}/merge/?with={kept.url}", {"keep": kept.pk, "version": 0})
    address = f"{QUEUE}bulk/?all=on&action=edit&status=all"
    typed = {"duration": "65 min", "accessibility": "captions; transcript", "only_empty": ""}
    desk.post(address, as_shown(desk.get(address)) | typed)
    changed = Resource.objects.filter(duration=3900)
    assert merged not in changed
    assert changed.get(pk=kept.pk).accessibility == ["captions", "transcript"]

    address = f"{QUEUE}bulk/?ids={merged.pk}&action=edit"
    refusal = desk.post(address, as_shown(desk.get(address)) | typed).text
    assert "Undo the merge" in refusal
    assert "Send it again" not in refusal


def test_pages_with_scores_name_the_benchmark(add, desk):
    for address in (QUEUE, f"{QUEUE}{add().pk}/"):
        assert "Scored by the published benchmark" in desk.get(address).text


def test_suggestions_can_be_accepted_in_bulk(add, desk):
    made = [add(**IN_GERMAN), add("Introduction to vases", language="", stated_level="")]
    address = f"{QUEUE}bulk/?ids={made[0].pk}&ids={made[1].pk}&action=edit&kind=language"
    desk.post(address, as_shown(desk.get(address)) | {"accept": ["language"]})
    stored = Resource.objects.filter(pk__in=[each.pk for each in made]).order_by("pk")
    assert list(stored.values_list("language", "edited_fields")) == [
        ("de", ["language"]),
        ("en", ["language"]),
    ]


def test_a_bulk_dismissal_keeps_to_the_kind_shown(add, desk):
    vase = add(creator="", licence="ask")
    address = f"{QUEUE}bulk/?ids={vase.pk}&action=dismiss&kind=invalid"
    desk.post(address, as_shown(desk.get(address)))
    assert open_flags(vase) == {"missing:creator"}
    assert "Select at least one" in desk.get(f"{QUEUE}bulk/?action=hide", follow=True).text


def test_merging_on_the_page(add, desk):
    one, two = add(), add()
    address = f"{QUEUE}{two.pk}/merge/?with={one.url}"
    assert desk.get(address).text.count("Keep this one") == 2
    assert desk.post(address, {"keep": two.pk, "version": 0}).url == f"{QUEUE}{two.pk}/"
    assert Resource.objects.get(hidden=True) == one
    assert "Merged" in desk.get(f"{QUEUE}history/").text


def test_the_api_does_it_all(add, desk_api, colleague):
    one, two = add(), add(creator="")
    address = f"{API}records/{two.pk}/"
    seen = desk_api.get(address).json()
    assert {flag["kind"] for flag in seen["flags"]} == {"missing", "duplicate"}
    assert desk_api.patch(address, {"creator": "Ann"}).status_code == 400
    assert desk_api.patch(address, {"craetor": "Ann", "version": 0}).status_code == 400
    edited = desk_api.patch(address, {"creator": "Ann", "version": seen["version"]}).json()
    late = api_of(colleague).patch(address, {"creator": "Bea", "version": seen["version"]})
    assert late.status_code == 409
    (flag,) = edited["record"]["flags"]
    dismissal = f"{API}flags/{flag['id']}/dismissal/"
    assert desk_api.put(dismissal).json()["record"]["flags"][0]["state"] == "dismissed"
    assert desk_api.delete(dismissal).json()["record"]["flags"][0]["state"] == "open"
    both = {"ids": [one.pk, two.pk]}
    for path, body in [
        ("edits/", both | {"values": {"language": "French"}, "add_subjects": ["Clay"]}),
        ("decisions/", both | {"action": "dismiss", "flag_kind": "duplicate"}),
        (f"records/{one.pk}/decision/", {"action": "approve"}),
        (f"records/{two.pk}/merge/", {"into": one.pk}),
    ]:
        assert desk_api.post(API + path, body | {"version": current_version()}).json()["change"]
    assert desk_api.get(address).json()["merged_into"] == one.pk
    assert desk_api.post(f"{API}changes/{Change.objects.latest('pk').pk}/undo/").status_code == 200
    changes = desk_api.get(f"{API}changes/", {"resource": two.pk}).json()["results"]
    assert [each["action"] for each in changes[:4]] == ["undo", "merge", "dismiss", "edit"]
    assert (changes[1]["undone_by"], changes[1]["author"]) == (
        changes[0]["id"],
        "curator@example.org",
    )
    assert desk_api.get(f"{API}findings/").json()["results"][0]["field"] == "accessibility"
    assert desk_api.get(f"{address}suggestions/").status_code == 200


def test_only_curators_get_in(add, learner):
    pk = add().pk
    for user, (page, endpoint) in {None: (302, 401), learner: (403, 403)}.items():
        for path in ("", "bulk/", "history/", f"{pk}/", f"{pk}/decide/", f"{pk}/merge/"):
            assert browser_of(user).post(QUEUE + path).status_code == page
        for path in ("records/", f"records/{pk}/", "edits/", "changes/", "changes/1/undo/"):
            assert api_of(user).post(API + path).status_code == endpoint


def test_odd_input_never_causes_a_server_error(add, desk, desk_api):
    pk = add(creator="").pk
    record = f"records/{pk}/"
    for method, path, body in [
        ("patch", record, dict.fromkeys(["title", "language", "url", "licence"], "a")),
        ("patch", record, {"duration": 1, "subjects": [], "published": None}),
        ("post", "edits/", {"ids": [pk], "values": {}, "add_subjects": []}),
        ("post", f"{record}merge/", {"into": pk}),
    ]:
        for name in [*body, "version"]:
            for odd in ODD_VALUES:
                sent = json.dumps({"version": current_version()} | body | {name: odd})
                reply = desk_api.generic(method, API + path, sent, "application/json")
                assert reply.status_code < 500
    typed = as_shown(desk.get(f"{QUEUE}{pk}/"))
    for odd in ODD_TEXTS:
        for name in ("q", "source", "language", "below", "page", "kind"):
            assert desk.get(QUEUE, {name: odd}).status_code in (200, 400)
        for name in ("duration", "language", "version", "url", "subjects", "initial-duration"):
            for path in ("", "preview/"):
                assert desk.post(f"{QUEUE}{pk}/{path}", typed | {name: odd}).status_code < 400
        assert desk.get(f"{QUEUE}bulk/", {"ids": odd, "action": "hide"}).status_code < 400
        assert desk.get(f"{QUEUE}{pk}/merge/", {"with": odd}).status_code == 200
        assert desk.post(f"{QUEUE}{pk}/decide/", {"action": odd}).status_code == 200
        assert desk_api.get(f"{API}changes/", {"resource": odd}).status_code in (200, 400)
