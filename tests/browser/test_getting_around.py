import pytest
from playwright.sync_api import expect

from tests.running import matched_goal


@pytest.fixture
def curator(site, account):
    own = f"User.objects.filter(email={account.get('/api/v1/me/').json()['email']!r})"
    assert site.run("shell", "-c", f"{own}.update(role='curator')").returncode == 0
    return account


def test_on_a_phone_the_tabs_take_one_line_and_every_page_is_within_reach(page, curator):
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto("/curate/review/")
    tabs = page.get_by_role("navigation", name="Main").get_by_role("link").all()
    assert len({tab.bounding_box()["y"] for tab in tabs}) == 1
    expect(page.get_by_label("Score below")).to_be_hidden()
    page.get_by_text("All curators' pages").click()
    for link in page.get_by_role("navigation", name="Curating").get_by_role("link").all():
        expect(link).to_be_in_viewport(ratio=1)
    page.get_by_text("Account", exact=True).click()
    page.get_by_role("link", name="Bookmarks").click()
    page.wait_for_url("**/bookmarks/")


def test_the_path_editor_asks_before_it_drops_edits(page, curator):
    skill = matched_goal(curator, "Kintsugi")["skill"]["id"]
    asked = []
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.dismiss()))
    page.goto(f"/curate/paths/{skill}/")
    page.get_by_role("link", name="Write a question").click()
    page.go_back()
    assert asked == []

    topic = page.get_by_label("Topic", exact=True).last
    topic.fill("Polishing")
    page.get_by_label("Terms").last.fill("polish")
    page.get_by_label("A skill that comes first").fill("Statistics")
    with page.expect_event("dialog"):
        page.get_by_role("button", name="Add", exact=True).click(no_wait_after=True)
    expect(topic).to_have_value("Polishing")

    page.get_by_role("button", name="Save topics").first.click()
    expect(page.get_by_text("Saved. Videos are being placed")).to_be_visible()
    assert asked == ["beforeunload"]
