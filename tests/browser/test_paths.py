from playwright.sync_api import expect

from tests.browser.test_accessibility import findings
from tests.running import matched_goal


def test_a_learner_ticks_topics_and_takes_the_check_on_accessible_pages(page, account):
    goal = matched_goal(account, "Statistics")
    path = f"/goals/{goal['id']}/path/"
    found = findings(page, path) + findings(page, f"/goals/{goal['id']}/placement/")
    for box in page.get_by_role("group", name="Beginner").get_by_role("checkbox").all():
        box.check()
    page.get_by_role("button", name="Save and see my path").click()
    page.get_by_role("link", name="Take the check").click()
    found += findings(page, page.url)
    for question in page.get_by_role("main").get_by_role("group").all():
        question.get_by_role("radio").first.check()
    page.get_by_role("button", name="Check my answers").click()
    expect(page.get_by_text("of 4 right")).to_be_visible()
    assert found + findings(page, page.url) == []
