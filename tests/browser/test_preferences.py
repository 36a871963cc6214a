from playwright.sync_api import expect

from tests.browser.test_accessibility import findings
from tests.running import matched_goal


def test_preferences_are_accessible_and_can_be_reset_by_keyboard(page, account):
    video = matched_goal(account, "Kintsugi")["next"]
    account.put(f"/api/v1/resources/{video['id']}/rating/", json={"stars": 4})
    assert findings(page, "/preferences/") == []
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Reset my preferences").press("Enter")
    expect(page.get_by_text("Your preferences are reset.")).to_be_visible()
    assert account.get("/api/v1/me/preferences/").json()["ratings"] == 0
