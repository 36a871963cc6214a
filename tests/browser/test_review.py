import pytest
from playwright.sync_api import expect

from tests.browser.test_accessibility import findings
from tests.conftest import PASSWORD

RECORDS = """\
url,title,level,licence,creator
https://example.org/1.mp4,Introduction to clay,,ask Ann,Ann
https://example.org/2.mp4,Wedging by hand,Beginner,CC0,Ann
https://example.org/3.mp4,Wedging by hand,Beginner,CC0,Ann
"""


@pytest.fixture(scope="module")
def site(ready_site):
    with ready_site() as site:
        site.ingest_without_matching("pots.csv", RECORDS)
        site.start("--no-packs").first_admin()
        yield site


def test_a_curator_works_through_the_queue_by_keyboard(page):
    page.goto("/accounts/login/?next=/curate/review/")
    page.locator("[name=login]").fill("admin@example.org")
    page.locator("[name=password]").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()
    page.get_by_label("Source").select_option("pots (local import)")
    page.get_by_role("button", name="Apply").click()
    page.wait_for_url("**source=pots*")
    queue, keys, card = page.url, page.keyboard, page.locator(".case:focus")
    assert findings(page, queue) == []

    keys.press("j")
    expect(card).to_contain_text("ask Ann")
    keys.press("e")
    expect(page.get_by_role("textbox", name="Title")).to_be_focused()
    # Every letter of this would be a command anywhere else.
    page.get_by_role("combobox", name="Level").press_sequentially("head")
    expect(page.locator(".editor-side h3").first).to_contain_text("+0.17")
    keys.press("Escape")
    keys.press("h")
    page.get_by_role("combobox", name="Licence").fill("CC0")
    keys.press("Control+Enter")
    expect(card).to_contain_text("No flags are left")
    keys.press("u")
    expect(card).to_contain_text("ask Ann")
    keys.press("e")
    page.get_by_role("button", name="Accept").last.press("Enter")
    expect(page.get_by_role("combobox", name="Level")).to_have_value("Beginner")
    expect(page.locator(".case :focus, .case:focus")).to_have_count(1)

    keys.press("j")
    keys.press("m")
    page.wait_for_url("**/merge/**")
    assert findings(page, page.url) == []
    page.get_by_role("button", name="Keep this one").first.press("Enter")
    expect(page.get_by_text("Merged: ")).to_be_visible()
    for address in (page.url, "/curate/review/history/", "/curate/review/bulk/?ids=1&action=edit"):
        assert findings(page, address) == []
    assert findings(page, "/watch/1/report/") == []
