import json

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import OUTSIDE, PATIENCE_MS, VIDEOS
from tests.conftest import PASSWORD
from tests.provider import person, provider
from tests.running import matched_goal

PLAYERS = [
    "Mixing lacquer",
    *(f"Stand-in {each}" for each in "tube vimeo archive peer portal".split()),
]
PICTURE = "https://pictures.example/one.jpg"


@pytest.fixture(scope="module")
def university():
    with provider() as server:
        yield server


@pytest.fixture(scope="module")
def quiet_site(university, ready_site):
    """With thumbnails off. Each video has one, and lies on another host."""
    head, *rows = VIDEOS.format(media="https://media.example").splitlines()
    lines = [f"{head},thumbnail", *(f"{row},{PICTURE}" for row in rows)]
    with ready_site(OERDASH_THUMBNAILS="off", **university.variables) as site:
        site.ingest_without_matching("videos.csv", "\n".join(lines))
        site.start("--no-packs").first_admin()
        yield site
        assert "Traceback" not in site.output


@pytest.fixture
def quiet_page(quiet_site, chromium, outside):
    with chromium.new_context(base_url=quiet_site.url) as context:
        context.set_default_timeout(PATIENCE_MS)
        context.route(OUTSIDE, lambda route: route.abort())
        context.on("request", lambda sent: OUTSIDE.match(sent.url) and outside.append(sent.url))
        yield context.new_page()


def test_with_thumbnails_off_no_page_names_or_asks_another_host(quiet_site, quiet_page, outside):
    page, api = quiet_page, quiet_site.visitor()
    account = {"email": "admin@example.org", "password": PASSWORD}
    token = api.post("/api/v1/auth/token/", json=account).json()["token"]
    api.headers["Authorization"] = f"Token {token}"
    goal = matched_goal(api, "Kintsugi")
    found = (api.get("/api/v1/resources/", params={"q": f'"{title}"'}) for title in PLAYERS)
    videos = [each.json()["results"][0]["id"] for each in found]
    video, tube = videos[:2]
    api.put(f"/api/v1/resources/{tube}/rating/", json={"stars": 5}).raise_for_status()
    api.put(f"/api/v1/resources/{tube}/bookmark/").raise_for_status()
    api.put(f"/api/v1/resources/{tube}/endorsement/", json={}).raise_for_status()
    code = api.post("/api/v1/exercises/", json={"resource": tube}).json()["code"]

    def visit(address):
        assert page.goto(address).status == 200, address
        images = page.locator("img").evaluate_all("all => all.map(each => each.src)")
        assert (list(filter(OUTSIDE.match, images)), outside) == ([], []), address

    for address in ("/", "/search/?q=stand-in", "/api/docs/", "/accounts/login/"):
        visit(address)
    page.locator("[name=login]").fill(account["email"])
    page.locator("[name=password]").fill(PASSWORD)
    page.get_by_role("button", name="Sign in", exact=True).click()
    page.wait_for_url("**/learn/")
    for address in [
        *("/learn/", "/history/", "/bookmarks/", f"/skills/{goal['skill']['id']}/"),
        *(f"/series/{goal['next']['series']['id']}/", f"/goals/{goal['id']}/path/"),
        *("/travel-well/", "/travel-well/likely/", "/curate/judge/", "/curate/review/"),
        *(f"/admin/catalog/resource/{video}/change/", f"/exercises/{code}/expert/"),
        *(f"/watch/{tube}/tags/", f"/watch/{video}/tags/editor/"),
        *(f"/watch/{pk}/{moment}" for pk in videos for moment in ("", "?t=5")),
    ]:
        visit(address)

    # Should a page ever name one, the browser refuses it.
    refused = page.evaluate(
        """(src) => new Promise((tell) => {
          addEventListener("securitypolicyviolation", (event) => tell(event.effectiveDirective));
          Object.assign(new Image(), { src });
          setTimeout(tell, 5000);
        })""",
        PICTURE,
    )
    assert refused == "img-src"
    page.goto(f"/watch/{tube}/")
    with page.expect_request("https://www.youtube-nocookie.com/embed/*"):
        page.locator("[data-play]").click()


def test_a_thumbnail_is_asked_for_without_a_referrer(page, outside, id_of):
    with page.expect_request(OUTSIDE):
        page.goto(f"/watch/{id_of('Stand-in tube')}/")
    assert {(each.resource_type, each.headers.get("referer", "")) for each in outside} == {
        ("image", "")
    }


def test_a_learner_from_the_provider_downloads_their_data_and_leaves(quiet_page, university):
    page, university.person = quiet_page, person("ada")
    page.goto("/profile/")
    page.get_by_role("button", name="Sign in with Example University").click()
    with page.expect_download() as saved:
        page.get_by_role("link", name="Download my data").click()
    data = json.loads(saved.value.path().read_text())
    assert (data["profile"]["email"], len(data["sign_in_identities"])) == ("ada@example.edu", 1)
    page.get_by_role("link", name="Delete my account").click()
    page.get_by_role("button", name="Delete my account for good").click()
    expect(page.get_by_role("status").filter(has_text="are deleted")).to_be_visible()
    assert page.request.get("/api/v1/me/").status == 401
