import pytest
from playwright.sync_api import expect

from tests.browser.conftest import Media
from tests.browser.test_accessibility import findings
from tests.conftest import PASSWORD
from tests.running import matched_goal, serving

LESSONS = """\
url,title,series,position,level
{media}/missing.webm,Mixing lacquer,Kintsugi,1,Beginner
{media}/2.webm,Joining shards,Kintsugi,2,Beginner
{media}/3.webm,Dusting with gold,Kintsugi,3,Beginner
"""


@pytest.fixture(scope="module")
def site(ready_site):
    with serving(Media) as media, ready_site() as site:
        site.ingest_without_matching("lessons.csv", LESSONS.format(media=media.url))
        site.start("--no-packs").first_admin()
        site.media = media.url
        yield site


def test_a_video_that_will_not_play_gives_way_to_the_next(page, account):
    goal = matched_goal(account, "Kintsugi")
    page.goto(f"/watch/{goal['next']['id']}/?goal={goal['id']}")
    with page.expect_response("**/player-errors/") as reported:
        page.get_by_role("button", name="Play", exact=True).click()
    assert reported.value.json()["goal"]["next"]["title"] == "Joining shards"
    page.get_by_role("alert").get_by_role("button", name="Watch another instead").click()
    expect(page.locator("h1")).to_have_text("Joining shards")


def test_a_learner_suggests_a_video_and_a_curator_accepts_it(page, account, site):
    page.goto("/search/")
    page.get_by_role("link", name="Suggest a video").click()
    page.get_by_label("Link").fill(f"{site.media}/4.webm")
    page.get_by_role("button", name="Suggest it").click()
    page.get_by_label("What is its title?").wait_for()
    assert findings(page, "/suggest/") == []
    page.get_by_label("What is its title?").fill("Polishing the seam")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("Waiting for a curator")).to_be_visible()

    page.context.clear_cookies()
    page.goto("/accounts/login/")
    page.locator("[name=login]").fill("admin@example.org")
    page.locator("[name=password]").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()
    page.wait_for_url("**/learn/")
    assert findings(page, "/curate/suggestions/") == []
    page.get_by_role("button", name="Accept").click()
    expect(page.get_by_text("Nothing is waiting")).to_be_visible()
