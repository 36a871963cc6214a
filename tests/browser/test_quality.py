import pytest
from playwright.sync_api import expect

from tests.browser.test_accessibility import findings
from tests.conftest import PASSWORD
from tests.quality.samples import export
from tests.running import eventually


@pytest.fixture(scope="module")
def site(ready_site):
    """One of its own, since a model and a benchmark change every record."""
    with ready_site() as site:
        site.ingest_without_matching("pots.csv", export(120).decode())
        admin = site.start("--no-packs").first_admin()
        eventually(lambda: admin.get("/api/v1/quality/model/").json()["in_use"], "a model")
        yield site


def test_the_form_scores_as_one_types_and_keeps_the_focus(page):
    assert findings(page, "/check/") == []
    page.get_by_label("Title").press_sequentially("How to centre clay")
    expect(page.get_by_role("status")).to_have_text("Normal score 0.17, availability 0.17")
    page.get_by_label("Language").fill("Clayish")
    expect(page.get_by_text("This is not a language's code or name.")).to_be_visible()
    page.get_by_label("Language").fill("eng")
    expect(page.get_by_role("status")).to_contain_text("0.32")
    expect(page.get_by_text("This is not a language's code or name.")).to_have_count(0)
    expect(page.get_by_label("Language")).to_be_focused()


def test_a_curator_reads_the_report_and_refits_the_benchmark(page):
    page.goto("/accounts/login/?next=/curate/quality/benchmark/")
    page.locator("[name=login]").fill("admin@example.org")
    page.locator("[name=password]").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()
    page.get_by_role("button", name="Fit one to this site's records").press("Enter")
    page.get_by_role("button", name="Use this one").press("Enter")
    expect(page.get_by_role("heading", level=2).first).to_contain_text("This site's benchmark")
    for address in ("benchmark/", "model/", ""):
        assert findings(page, f"/curate/quality/{address}") == []
    page.get_by_text("Show as a table: Controlled share by year").press("Enter")
    expect(page.get_by_role("row", name="2012 (14) 50%")).to_be_visible()
    assert findings(page, "/resources/1/score/") == []
