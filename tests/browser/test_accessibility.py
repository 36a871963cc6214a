from itertools import product

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.running import matched_goal

SCREENS = {"desktop": {"width": 1280, "height": 800}, "phone": {"width": 360, "height": 740}}
FINDINGS = """async () => {
  const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
  const found = violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .map(({ id, nodes }) => `${id} at ${nodes[0].target}`);
  const root = document.documentElement;
  return root.scrollWidth > root.clientWidth ? [...found, "scrolls sideways"] : found;
}"""


def findings(page, address, ready="main"):
    page.set_viewport_size(SCREENS["desktop"])
    page.goto(address)
    expect(page.locator(ready).first).to_be_visible()
    page.evaluate(Axe().axe_script)
    found = []
    for screen, scheme in product(SCREENS, ["light", "dark"]):
        page.set_viewport_size(SCREENS[screen])
        page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        found += [f"{address}, {screen}, {scheme}: {each}" for each in page.evaluate(FINDINGS)]
    return found


@pytest.mark.parametrize(
    "address",
    [
        "/",
        "/skills/?q=data",
        "/search/?q=eigenvalues+markov",
        "/search/?q=nothingatall",
        "/status/",
        "/accounts/login/",
        "/accounts/signup/",
        "/accounts/password/reset/",
        "/privacy/",
        "/missing/",
    ],
)
def test_a_visitors_page_is_accessible_and_fits_the_screen(page, address):
    assert findings(page, address) == []


def test_the_api_page_is_accessible_and_fits_the_screen(page):
    assert findings(page, "/api/docs/", ready=".opblock") == []


def test_a_learners_pages_are_accessible_and_fit_the_screen(page, account):
    goal = matched_goal(account, "Kintsugi")
    matched_goal(account, "Underwater basket weaving")
    video = goal["next"]
    account.put(f"/api/v1/resources/{video['id']}/rating/", json={"stars": 4, "finished": True})
    account.put(f"/api/v1/resources/{video['id']}/bookmark/")
    addresses = [
        *("/learn/", "/goals/new/?skill=SQL", "/history/", "/bookmarks/", "/profile/"),
        "/profile/delete/",
        f"/watch/{video['id']}/",
        f"/skills/{goal['skill']['id']}/",
        f"/series/{video['series']['id']}/",
    ]
    assert [each for address in addresses for each in findings(page, address)] == []


def test_the_chosen_theme_outlasts_a_reload(page):
    def colour():
        return page.evaluate("getComputedStyle(document.body).color")

    page.goto("/status/")
    light = colour()
    page.get_by_label("Switch between light and dark").click()
    page.reload()
    assert colour() != light
