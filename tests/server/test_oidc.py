import pytest

from tests.conftest import PASSWORD
from tests.provider import person, provider


@pytest.fixture(scope="module")
def university():
    with provider() as server:
        yield server


@pytest.fixture(scope="module")
def site(university, ready_site):
    trusted = {"OERDASH_OIDC_TRUSTED_DOMAINS": "staff.example.edu"}
    with ready_site(**university.variables, **trusted) as site:
        yield site.start("--no-packs")
        assert "Traceback" not in site.output


def arrive(site, university, who, client=None, **form):
    """The profile that they end up with, if any, and the page."""
    university.person, client = who, client or site.visitor()
    client.get("/accounts/login/")
    form["csrfmiddlewaretoken"] = client.cookies["csrftoken"]
    page = client.post("/accounts/oidc/sso/login/", data=form, follow_redirects=True)
    if onward := page.headers.get("Refresh"):
        page = client.get(onward.partition("url=")[2], follow_redirects=True)
    profile = client.get("/api/v1/me/")
    return profile.json() if profile.is_success else None, page


def password_works(site, email):
    reply = site.visitor().post("/api/v1/auth/token/", json={"email": email, "password": PASSWORD})
    return reply.is_success


def test_a_newcomer_gets_a_learners_account_and_finds_it_again(site, university):
    first, page = arrive(site, university, person("ada", name="Ada L."), next="/history/")
    assert (first["email"], first["name"], first["role"]) == (
        "ada@example.edu",
        "Ada L.",
        "learner",
    )
    assert page.url.path == "/history/"
    again, page = arrive(
        site, university, person("ada", email="x@example.edu"), next="//a.invalid/"
    )
    assert (again["id"], page.url.path) == (first["id"], "/learn/")


@pytest.mark.parametrize("claim", [False, "false", None])
def test_an_unverified_address_opens_nobodys_account(site, university, claim):
    email = f"owner-{claim}-{type(claim).__name__}@example.edu".lower()
    site.learner(email)
    profile, page = arrive(site, university, person("eve", email=email, email_verified=claim))
    assert profile is None
    assert "no verified email" in page.text
    assert password_works(site, email)


def test_a_trusted_domain_needs_no_claim(site, university):
    assert arrive(site, university, {"sub": "s", "email": "S@staff.example.edu"})[0]


def test_whoever_signed_up_with_anothers_address_loses_the_account_to_them(site, university):
    squatter, browser = site.learner("bo@example.edu"), site.visitor()
    browser.get("/accounts/login/")
    form = {"login": "bo@example.edu", "password": PASSWORD}
    browser.post(
        "/accounts/login/", data=form | {"csrfmiddlewaretoken": browser.cookies["csrftoken"]}
    )
    account = browser.get("/api/v1/me/").json()["id"]
    assert arrive(site, university, person("bo"))[0]["id"] == account
    assert [each.get("/api/v1/me/").status_code for each in (squatter, browser)] == [401, 401]
    assert not password_works(site, "bo@example.edu")


def test_an_address_that_is_given_to_someone_else_does_not_bring_the_account(site, university):
    assert arrive(site, university, person("cy"))[0]
    assert arrive(site, university, person("successor", email="cy@example.edu"))[0] is None


def test_an_identity_is_never_tied_to_whoever_is_signed_in(site, university):
    arrive(site, university, person("di"), client := site.visitor())
    profile, _ = arrive(site, university, person("ed"), client, process="connect")
    assert profile["email"] == "ed@example.edu"


@pytest.mark.parametrize("who", [None, person("fay", aud="another site"), person("fay", exp=1)])
def test_a_refusal_or_a_bad_token_leads_back_to_the_sign_in_page(site, university, who):
    profile, page = arrive(site, university, who)
    assert (profile, page.url.path) == (None, "/accounts/login/")
    assert "did not go through" in page.text


def test_a_provider_that_is_down_or_an_unasked_for_answer_is_no_crash(
    site, university, monkeypatch
):
    stray = "/accounts/oidc/sso/login/callback/?code=a&state=b"
    assert "did not go through" in site.visitor().get(stray, follow_redirects=True).text
    monkeypatch.setattr(university, "is_down", True)
    assert "did not go through" in arrive(site, university, person("gil"))[1].text


def test_a_closed_site_without_passwords_lets_in_only_its_people(site, university):
    site.learner("member@example.edu")
    site.stop()
    assert "Traceback" not in site.output
    site.env |= {"OERDASH_SIGNUP": "closed", "OERDASH_PASSWORDS": "off"}
    visitor = site.start("--no-packs").visitor()
    assert 'type="password"' not in visitor.get("/accounts/login/").text
    assert (
        visitor.get("/accounts/password/reset/key/1-a/").headers["Location"] == "/accounts/login/"
    )
    assert not password_works(site, "member@example.edu")
    form = {"login": "member@example.edu", "password": PASSWORD}
    visitor.post(
        "/accounts/login/", data=form | {"csrfmiddlewaretoken": visitor.cookies["csrftoken"]}
    )
    assert visitor.get("/api/v1/me/").status_code == 401
    assert arrive(site, university, person("member"))[0]
    profile, page = arrive(site, university, person("stranger"))
    assert profile is None
    assert "by invitation" in page.text
