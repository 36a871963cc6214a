"""What scripts put on a page. tests/site/test_hostile_text.py covers what the server writes."""

from playwright.sync_api import expect

from tests.running import matched_goal

TEXT = "Kiln <zq> <img src=x zq=1> \"zq=1 'zq=1"


def test_markup_stays_text_in_the_transcript_the_tags_and_the_finder(site, page, account):
    script = "from tests.builders import video;"
    script += f"print(video({TEXT!r}, duration=60, captions={{'en': [(0, 4000, {TEXT!r})]}}).pk)"
    video = int(site.run("shell", "-v0", "-c", script).stdout)
    matched_goal(account, TEXT)

    def stays_text(selector):
        expect(page.locator(selector).first).to_contain_text(TEXT)
        assert page.locator("zq, [zq]").count() == 0

    page.goto(f"/watch/{video}/")
    page.get_by_role("heading", name="Transcript").click()
    stays_text("[data-lines]")
    page.locator(".transcript [type=search]").fill("<zq>")
    expect(page.locator("[data-lines] mark")).to_have_text("<zq>")
    stays_text("[data-lines]")

    page.get_by_role("heading", level=1).click()
    page.keyboard.press("t")
    page.get_by_label("Start").fill("0:05")
    page.locator("[name=title]").fill(TEXT)
    page.keyboard.press("Enter")
    stays_text("#tagging .marks")
    page.get_by_role("link", name="Edit Kiln").click()
    expect(page.locator("[name=title]")).to_have_value(TEXT)
    stays_text("#tagging .marks")

    page.goto("/skills/")
    page.locator("[hx-target='#skill-results']").fill(TEXT)
    stays_text("#skill-results")
