from playwright.sync_api import expect

from tests.browser.test_accessibility import findings
from tests.provider import person, provider


def test_the_button_leads_through_the_provider_and_back_under_the_sites_policy(page, ready_site):
    with provider() as university, ready_site(**university.variables) as site:
        university.person = person("ada")
        site.start("--no-packs")
        # The callback has no code, so it shows the sign-in page with a failure.
        doors = ["login/", "signup/", "oidc/sso/login/callback/"]
        assert [
            each for door in doors for each in findings(page, f"{site.url}/accounts/{door}")
        ] == []
        expect(page.get_by_role("status")).to_be_visible()
        page.goto(f"{site.url}/profile/")
        page.get_by_role("button", name="Sign in with Example University").click()
        expect(page.get_by_role("main")).to_contain_text("ada@example.edu")
        # Its banner would go on asking a site that has stopped.
        page.goto("about:blank")


def test_the_doors_of_a_closed_site_without_passwords_are_accessible(page, ready_site):
    closed = {"OERDASH_SIGNUP": "closed", "OERDASH_PASSWORDS": "off"}
    with provider() as university, ready_site(**university.variables, **closed) as site:
        site.start("--no-packs")
        assert findings(page, f"{site.url}/accounts/signup/") == []
        expect(page.get_by_role("heading", level=1)).to_contain_text("by invitation")
        assert findings(page, f"{site.url}/accounts/login/") == []
        expect(page.locator("[name=password]")).to_have_count(0)
        page.goto("about:blank")
