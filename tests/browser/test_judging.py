import re

from playwright.sync_api import expect

from tests.browser.test_accessibility import findings
from tests.running import eventually, matched_goal


def test_a_curator_judges_skips_and_undoes_by_keyboard_on_accessible_pages(site, page, account):
    matched_goal(account, "Statistics")
    own = f"User.objects.filter(email={account.get('/api/v1/me/').json()['email']!r})"
    assert site.run("shell", "-c", f"{own}.update(role='curator')").returncode == 0
    eventually(lambda: len(account.get("/api/v1/doubts/").json()) > 2, "videos to judge")
    for address in ("/curate/matching/", "/curate/judge/"):
        assert findings(page, address) == []

    def press(key):
        """Gives the address of the pair that was shown."""
        shown = page.locator("#case form").first.get_attribute("action").partition("?")[0]
        with page.expect_response(lambda reply: reply.status == 200 and "/judge/" in reply.url):
            page.keyboard.press(key)
        expect(page.locator("#question")).to_be_focused()
        return shown

    press("s")
    expect(page.locator("#case form").first).to_have_attribute("action", re.compile("skip=1"))
    judged = press("2")
    expect(page.locator(".last")).to_contain_text("teaches it, intermediate")
    press("u")
    expect(page.locator(".last")).to_have_count(0)
    expect(page.locator("#case form")).to_have_attribute("action", re.compile(judged))
