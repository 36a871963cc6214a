from playwright.sync_api import expect

from tests.browser.test_accessibility import findings
from tests.conftest import PASSWORD

RECORDS = "Adresse;Title;Type\nhttps://oer.example/1;Reading old maps;Textbook\nnowhere;Atlas;\n"
CURATOR = f"""
from oerdash.accounts.models import Role, User
User.objects.create_user("importer@example.org", {PASSWORD!r}, role=Role.CURATOR)
"""


def test_a_curator_imports_a_file_and_exports_it(site, page):
    assert site.run("shell", "-c", CURATOR).returncode == 0
    page.goto("/curate/imports/")
    page.locator("[name=login]").fill("importer@example.org")
    page.locator("[name=password]").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()
    file = {"name": "maps.csv", "mimeType": "text/csv", "buffer": RECORDS.encode()}
    page.get_by_label("File", exact=True).set_input_files(file)
    page.get_by_role("button", name="Upload and preview").click()
    expect(page.get_by_text("Choose the column that holds the link")).to_be_visible()
    assert findings(page, page.url) == []

    page.get_by_label("Adresse").select_option(label="Link")
    expect(page.locator("#readings")).to_contain_text("Not a video")
    page.get_by_role("button", name="Import", exact=True).click()
    expect(page.get_by_role("link", name="Reading old maps")).to_be_visible()
    expect(page.get_by_text("maps.csv, line 3")).to_be_visible()
    addresses = [page.url, "/curate/imports/", "/curate/export/"]
    assert [each for address in addresses for each in findings(page, address)] == []

    page.get_by_label("Source").select_option("maps (local import)")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    assert "Reading old maps" in download.value.path().read_text()
