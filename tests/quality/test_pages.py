from datetime import date, timedelta

import pytest
from django.db import connection
from django.db.models import Avg, F
from django.test import Client
from django.test.utils import CaptureQueriesContext

from metadata.catalog.editing import save_edit
from metadata.quality import history
from metadata.quality.models import Score, Snapshot
from tests.builders import api_of, browser_of, elements, run_tasks, store, video
from tests.quality.samples import records

pytestmark = pytest.mark.django_db

EXAMPLE = {
    "title": "How to centre clay",
    "description": "word " * 120,
    "subjects": "a; b; c; d; e; f; g; h; i",
    "level": "Beginner",
    "language": "English",
}
CURATORS = ["/curate/quality/", "/curate/quality/benchmark/", "/curate/quality/model/"]


def test_a_score_page_gives_values_ratings_weights_and_advice():
    resource = video("How to <b>centre</b> clay", subjects=["<script>x</script>"], duration=3900)
    page = browser_of().get(f"/resources/{resource.pk}/score/").text
    for part in ("Add a level", "+0.17", "1:05:00", "0.165", "published benchmark", "&lt;script"):
        assert part in page
    found = api_of().get(f"/api/v1/resources/{resource.pk}/score/").json()
    assert found["normal_score"] == pytest.approx(resource.score.normal)
    assert found["normal_score"] == pytest.approx(
        sum(line["rating"] * line["weight"] for line in found["ratings"])
    )
    assert found["edits"][0]["text"] == "Add a description of 15 to 94 words"
    assert (found["benchmark"], found["predicted"]) == (None, None)


def test_only_curators_see_a_hidden_records_score(curator, learner):
    resource = video("Clay")
    resource.hidden = True
    resource.save()
    address = f"/resources/{resource.pk}/score/"
    for user, status in ((None, 404), (learner, 404), (curator, 200)):
        assert browser_of(user).get(address).status_code == status
        assert api_of(user).get(f"/api/v1{address}").status_code == status


def test_checking_scores_the_worked_example_and_stores_nothing():
    with CaptureQueriesContext(connection) as queries:
        page = Client(enforce_csrf_checks=True).post("/check/", EXAMPLE)
        listed = EXAMPLE | {"subjects": list("abcdefghi")}
        found = [api_of().post("/api/v1/quality/check/", each).json() for each in (EXAMPLE, listed)]
    assert "Normal score 0.65, availability 0.80" in page.text
    assert not page.cookies
    assert found[0] == found[1]
    assert found[0]["normal_score"] == pytest.approx(3.83 / 5.93)
    written = [query["sql"] for query in queries if not query["sql"].startswith("SELECT")]
    assert all(sql.split()[:3] == ["INSERT", "INTO", "accounts_ratecount"] for sql in written)


def test_a_half_typed_value_is_explained_and_the_rest_is_scored():
    typed = EXAMPLE | {"time_required": "soon"}
    page = browser_of().post("/check/", typed, headers={"HX-Request": "true"}).text
    assert "Write a length such as" in page
    assert "Normal score 0.65" in page


@pytest.mark.parametrize(
    "body",
    [
        {"language": "Clayish"},
        {"time_required": "soon"},
        {"title": "x" * 501},
        {"title": ["a"]},
        {"titel": "Clay"},
        {"subjects": [{"a": 1}]},
        {"subjects": 3},
        {"description": "a\0b"},
    ],
)
def test_the_api_names_a_bad_field(body):
    response = api_of().post("/api/v1/quality/check/", body)
    assert (response.status_code, list(response.json())) == (400, list(body))


def test_curators_pages_are_closed_to_learners_and_open_on_an_empty_site(learner, curator):
    for address in CURATORS:
        assert browser_of(learner).get(address).status_code == 403
        assert browser_of(curator).get(address).status_code == 200
    for name in ("report", "benchmarks", "model"):
        assert api_of(learner).get(f"/api/v1/quality/{name}/").status_code == 403
        assert api_of(curator).get(f"/api/v1/quality/{name}/").status_code == 200
    assert api_of().get("/api/v1/quality/benchmark/").json()["id"] is None
    assert api_of(learner).put("/api/v1/quality/benchmark/", {"id": None}).status_code == 403


def test_a_refitted_benchmark_changes_scores_once_it_is_chosen(curator):
    api, pages = api_of(curator), browser_of(curator)
    bare = video("One two three four five", language="")
    store(records(29, True, controlled=True, language=""))
    assert "has 29" in api.post("/api/v1/quality/benchmarks/").json()["detail"]
    store(records(1, True, first=29, controlled=True, language=""))
    fitted = api.post("/api/v1/quality/benchmarks/").json()
    assert [each["weight"] for each in fitted["weights"]] == [0.25] * 4 + [0] * 3

    def availability():
        run_tasks()
        return pytest.approx(Score.objects.get(resource=bare).availability)

    assert availability() == 1 / 5.93
    pages.post("/curate/quality/benchmark/", {"use": fitted["id"]})
    assert availability() == 0.25
    for address in (f"/resources/{bare.pk}/score/", "/check/", "/curate/quality/"):
        assert "own benchmark, fitted to 30 records" in pages.get(address).text
    assert api.put("/api/v1/quality/benchmark/", {"id": None}).json()["records"] == 4651
    assert availability() == 1 / 5.93
    for wrong in (fitted["id"] + 1, "x", [], 10**30):
        assert api.put("/api/v1/quality/benchmark/", {"id": wrong}).status_code == 400
    assert pages.post("/curate/quality/benchmark/", {"use": "x"}).status_code == 400


@pytest.fixture
def collection():
    return store(
        records(3, True, controlled=True, published=date(2019, 1, 1))
        + records(1, False, controlled=False, published=date(2019, 5, 1))
        + records(2, False, first=1, controlled=False, published=date(2021, 1, 1))
        + records(4, False, source="<Talks> & more", language="")
    )


def test_the_report_agrees_with_the_records(curator, collection):
    found = api_of(curator).get("/api/v1/quality/report/").json()
    means = Score.objects.aggregate(
        availability_score=Avg("availability"), normal_score=Avg("normal")
    )
    assert {name: found["overall"][name] for name in means} == pytest.approx(means)
    for name in ("availability", "normal"):
        tenths = [int(getattr(each.score, name) * 10) for each in collection]
        assert [band[name] for band in found["distribution"]] == [*map(tenths.count, range(10))]
    classes = [found[name] for name in ("with_control", "without_control", "control_not_stated")]
    assert [(c["records"], c["field_availability"]["level"]) for c in classes] == [
        (3, 1),
        (3, 0),
        (4, 0),
    ]
    assert found["by_source"]["Clay College"]["field_availability"]["level"] == 0.5
    assert [(year["year"], year["share"]) for year in found["by_year"]] == [(2019, 0.75), (2021, 0)]
    assert found["gaps"][0] == {
        "source": "<Talks> & more",
        "field": "level",
        "lacking": 4,
        "never_supplied": True,
        "gain": pytest.approx(0.4 * 0.98 / 5.93),
    }
    assert found["weakest"][0]["normal_score"] == min(each.score.normal for each in collection)


def test_the_report_narrows_to_a_source(curator, collection):
    pages, wanted = browser_of(curator), {"source": "<Talks> & more"}
    found = api_of(curator).get("/api/v1/quality/report/", wanted).json()
    assert (found["overall"]["records"], found["by_year"]) == (4, [])
    assert "<Talks>" not in pages.get("/curate/quality/", wanted).text
    assert [tag for tag, _ in elements(pages.get("/curate/quality/").text)].count("table") == 5
    assert pages.get("/curate/quality/", {"source": "Nobody"}).status_code == 404


def test_the_report_remembers_earlier_days(curator):
    resource = video("How to centre clay")
    history.record_today()
    Snapshot.objects.update(day=F("day") - timedelta(days=3))
    resource.stated_level = "Beginner"
    save_edit(resource, ["stated_level"])
    history.record_today()
    days = api_of(curator).get("/api/v1/quality/report/").json()["over_time"]
    assert [day["normal_score"] * 5.93 for day in days] == pytest.approx([1.92, 2.90])


def test_a_gap_leads_to_the_records_that_have_it(curator, collection):
    pages = browser_of(curator)
    links = [each.get("href", "") for _, each in elements(pages.get("/curate/quality/").text)]
    queue = pages.get(next(link for link in links if "lacks=" in link)).text
    assert [f"/curate/review/{each.pk}/" in queue for each in collection] == [False] * 6 + [
        True
    ] * 4
