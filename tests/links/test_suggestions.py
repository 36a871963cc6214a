import json
from datetime import timedelta

import pytest
from django.utils import timezone
from hypothesis import given
from hypothesis import settings as examples
from hypothesis import strategies as st

from metadata.catalog.models import Resource
from metadata.catalog.source_names import YOUTUBE_API
from metadata.crawling.models import Item, Lane
from metadata.crawling.service import Limits
from metadata.review import history, merging
from recommender.suggesting.models import Suggestion
from recommender.suggesting.pages import record_of_page
from recommender.suggesting.tasks import tend_suggestions
from tests.builders import api_of, browser_of, video
from tests.crawling.conftest import KEY, Answer, source_at

UUID = "9c9de5e8-0a1e-484a-b099-e80766180a6d"
TUBE = "https://youtu.be/abcdefghijk"
OPEN_GRAPH = '<meta property="og:title" content="Raku &amp; smoke"><title>Site</title>'
NODE = {
    "@type": "VideoObject",
    "name": "Raku firing",
    "description": "Out of the kiln, red hot.",
    "duration": "PT12M",
    "uploadDate": "2020-02-03",
    "license": "https://creativecommons.org/licenses/by/4.0/",
    "embedUrl": "https://www.youtube.com/embed/otherrecord",
    "source": "MIT OpenCourseWare",
}


def page_with(data):
    return f'{OPEN_GRAPH}<script type="application/ld+json">{json.dumps(data)}</script>'


@pytest.fixture
def site(host, monkeypatch):
    monkeypatch.setattr("recommender.suggesting.reading.LIMITS", Limits(600_000))
    return host(page_with({"@graph": [{"@type": "WebSite", "name": "Site"}, NODE]}))


@pytest.fixture
def suggest(run_tasks):
    def send(user, url, **more):
        client = api_of(user)
        reply = client.post("/api/v1/suggestions/", {"url": url, **more})
        assert reply.status_code == 202, reply.text
        run_tasks()
        return client.get(f"/api/v1/suggestions/{reply.json()['id']}/").json()

    return send


@pytest.fixture
def decide(curator, run_tasks):
    def send(made, **data):
        reply = api_of(curator).post(f"/api/v1/review/suggestions/{made['id']}/decision/", data)
        run_tasks()
        return reply

    return send


def test_the_request_itself_calls_nobody(site, api):
    assert api.post("/api/v1/suggestions/", {"url": site.url}).json()["state"] == "reading"
    assert site.asked == []


def test_a_learners_video_waits_and_goes_in_as_the_curator_saw_it(
    site, learner, pottery, suggest, decide, pages
):
    made = suggest(learner, f"{site.url}/raku", skill=pottery.pk, note="Clear")
    assert (made["state"], made["title"], Resource.objects.count()) == ("waiting", NODE["name"], 10)
    site.says["/raku"] = page_with(NODE | {"name": "Buy pills"})
    decide(made, accept=True, teaches=True)
    added = pottery.matches.get(resource__url=f"{site.url}/raku").resource
    assert (added.title, added.duration, added.licence) == ("Raku firing", 720, "CC BY 4.0")
    assert (added.source, added.published.year) == ("Suggested videos (local import)", 2020)
    assert not added.addresses.filter(key__startswith="youtube").exists()
    assert added.get_absolute_url() in pages.get("/suggest/").text


def test_a_curators_video_goes_in_at_once(site, curator, suggest):
    site.says["/raku"] = OPEN_GRAPH
    made = suggest(curator, f"{site.url}/raku")
    assert (made["state"], made["resource"]["title"]) == ("added", "Raku & smoke")


def test_the_learner_is_told_why_it_was_declined(site, learner, suggest, decide, pages):
    made = suggest(learner, site.url)
    decide(made, accept=False, answer="An <b>advert</b>")
    assert "An &lt;b&gt;advert" in pages.get("/suggest/").text
    assert (decide(made, accept=True).status_code, Resource.objects.count()) == (400, 0)


def test_accepting_one_answers_all_who_suggested_it(site, learner, other_learner, suggest, decide):
    first = suggest(learner, f"{site.url}/raku")
    assert suggest(learner, f"{site.url}/raku/?utm_source=mail")["id"] == first["id"]
    suggest(other_learner, f"{site.url}/raku")
    decide(first, accept=True)
    assert list(Suggestion.objects.values_list("state", flat=True)) == ["added"] * 2


def test_a_known_link_leads_to_its_video_even_after_a_merge(pages, curator):
    kept, twin = video("Kept"), video("Twin", link=TUBE)
    change = merging.merge(curator, kept.pk, twin.pk)
    assert pages.post("/suggest/", {"url": TUBE}).url == kept.get_absolute_url()
    history.undo(curator, change)
    assert pages.post("/suggest/", {"url": TUBE}).url == twin.get_absolute_url()
    assert not Suggestion.objects.exists()


def test_a_hidden_video_is_not_revealed_or_brought_back(learner, suggest, decide):
    video("Secret", link=TUBE)
    Resource.objects.update(hidden=True)
    made = suggest(learner, TUBE, title="Mine")
    assert (made["state"], "Secret" in str(made)) == ("waiting", False)
    assert "hidden" in decide(made, accept=True).json()["detail"]


def test_without_details_the_person_gives_the_title(learner, suggest, decide, pages):
    made = suggest(learner, TUBE)
    assert made["state"] == "needs_title"
    pages.post(f"/suggest/{made['id']}/", {"title": " My\ntitle "})
    decide(made, accept=True)
    assert Resource.objects.get().title == "My title"


def test_vimeo_is_read_by_oembed(host, settings, curator, suggest):
    said = {"title": "Coils", "author_name": "Ann", "duration": 61}
    settings.OEMBED = {"vimeo": host(said | {"upload_date": "2021-05-06 10:00:00"}).url}
    added = suggest(curator, "https://vimeo.com/55")["resource"]
    assert (added["creator"], added["duration"], added["published"]) == ("Ann", 61, "2021-05-06")


def test_peertube_is_read_by_its_api(site, learner, suggest, decide):
    address = f"/api/v1/videos/{UUID}"
    site.says[address] = {"uuid": UUID, "name": "Slabs", "licence": {"id": 1}}
    site.says[f"{address}/chapters"] = {"chapters": [{"timecode": 5, "title": "Rolling"}]}
    site.says[f"{address}/captions"] = {"data": []}
    decide(suggest(learner, f"{site.url}/w/{UUID}"), accept=True)
    added = Resource.objects.get()
    assert (added.title, added.source, added.chapters) == ("Slabs", "PeerTube", [[5, "Rolling"]])


@pytest.fixture
def youtube(host, settings, db):
    item = {"id": TUBE[-11:], "snippet": {"title": "Lent"}, "status": {"license": "creativeCommon"}}
    settings.YOUTUBE_KEY, server = KEY, host({"items": [item]})
    source_at(server, "youtube")
    return server


def test_what_youtube_lends_is_kept_by_its_rule(youtube, learner, suggest, decide, run_tasks):
    made = suggest(learner, TUBE)
    assert made["title"] == "Lent"
    Suggestion.objects.update(read_at=timezone.now() - timedelta(days=30))
    tend_suggestions.enqueue()
    run_tasks()
    assert "Lent" not in str(list(Suggestion.objects.values()))
    decide(made, accept=True)
    assert Item.objects.get().resource.source == YOUTUBE_API


def test_a_video_that_youtube_does_not_have_is_declined(youtube, learner, suggest):
    made = suggest(learner, "https://youtu.be/nosuchvideo")
    assert (made["state"], "no such video" in made["answer"]) == ("declined", True)


def test_it_waits_out_a_hosts_pause(site, learner, suggest, run_tasks):
    Lane.objects.create(pk=Lane.name_for(site.url), next_at=timezone.now() + timedelta(hours=1))
    assert (suggest(learner, site.url)["state"], site.asked) == ("reading", [])
    Lane.objects.update(next_at=timezone.now())
    tend_suggestions.enqueue()
    run_tasks()
    assert Suggestion.objects.get().state == "waiting"


LOOPBACK = "127.0.0.1 localhost LOCALHOST 127.1 2130706433 0x7f000001 0x7f.0.0.1 0177.0.0.1"


@pytest.mark.parametrize("name", [*LOOPBACK.split(), "[::ffff:127.0.0.1]", "[::ffff:7f00:1]"])
def test_a_private_address_is_never_called_however_it_is_reached(
    name, serve, site, curator, suggest, caplog
):
    caplog.set_level("INFO", "recommender.suggesting")
    private = serve(lambda asked: OPEN_GRAPH)
    inside = f"http://{name}:{private.server_port}"
    site.says["/moved"] = Answer(status=302, headers={"Location": f"{inside}/page"})
    for link in (f"{inside}/page", f"{inside}/w/{UUID}", f"{site.url}/moved"):
        assert suggest(curator, link)["state"] == "needs_title"
    assert private.asked == []
    # So it was the guard that stopped them. The client refuses an octal address by itself.
    assert caplog.text.count("private address") == 3 or name.startswith("0177")


def test_every_failure_looks_the_same(serve, site, learner, suggest):
    site.says |= {"/missing": 404, "/broken": 500, "/plain": "<title>Router</title>"}
    links = [serve(lambda asked: OPEN_GRAPH).url, *(site.url + path for path in site.says)]
    own = ("id", "url", "title", "created_at")
    seen = [suggest(learner, link) | dict.fromkeys(own) for link in links]
    assert seen == [seen[0]] * 4


@pytest.mark.parametrize(
    "url", ["javascript:alert(1)", "file:///tmp/a", "words", "https://youtube.com/playlist?list=a"]
)
def test_what_is_no_videos_link_is_refused(url, api, pages):
    assert api.post("/api/v1/suggestions/", {"url": url}).status_code == 400
    assert "url" in pages.post("/suggest/", {"url": url}).context["form"].errors


def test_a_learner_has_a_daily_quota(api):
    links = [f"https://youtu.be/video{n:06}" for n in range(11)]
    codes = [api.post("/api/v1/suggestions/", {"url": link}).status_code for link in links]
    assert codes == [202] * 10 + [429]


def test_a_suggestion_is_its_learners_own_and_goes_with_their_account(
    site, learner, other_learner, curator, suggest, decide
):
    made = suggest(learner, site.url, note="From me")
    assert api_of(other_learner).get(f"/api/v1/suggestions/{made['id']}/").status_code == 404
    queue = browser_of(curator).get("/curate/suggestions/").text
    assert ("From me" in queue, learner.email in queue) == (True, False)
    decide(made, accept=True)
    learner.delete()
    assert (Suggestion.objects.count(), Resource.objects.count()) == (0, 1)


ANY_JSON = st.recursive(
    st.none() | st.integers() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(list(NODE)), inner),
    max_leaves=8,
)


@examples(derandomize=True, max_examples=100, deadline=None)
@given(st.sampled_from(sorted(set(NODE) - {"name"})), ANY_JSON)
def test_one_odd_property_does_not_cost_a_page_its_title(name, value):
    record = record_of_page(page_with(NODE | {name: value}).encode(), "https://example.org/a")
    assert record.title in ("Raku firing", "Raku & smoke")


def test_a_host_that_asks_for_a_rest_is_not_asked_for_the_next_link(host, learner, suggest, caplog):
    busy = host(Answer(status=429, headers={"Retry-After": "600"}))
    states = [suggest(learner, f"{busy.url}/{n}")["state"] for n in (1, 2)]
    assert (states, len(busy.asked)) == (["needs_title", "reading"], 1)
    assert "429" in caplog.text
