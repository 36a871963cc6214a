from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from drf_spectacular.generators import SchemaGenerator

from oerdash.accounts import rates
from oerdash.accounts.models import RateCount
from oerdash.settings import RATE_LIMITS
from oerdash.tasks import forget_rates
from recommender.skills.models import Skill
from recommender.tagging import exercises
from tests.builders import api_of, browser_of
from tests.conftest import PASSWORD
from tests.running import ROOT

pytestmark = pytest.mark.django_db

SIGN_IN = {"login": "nobody@example.org", "email": "nobody@example.org", "password": "wrong"}
MAIL = {"email": "nobody@example.org"}
# Each action's page and endpoint, with what is sent to them. Without that, they are read.
ACTIONS = {
    "sign_up": ("accounts/signup/", "auth/signup/", {}),
    "sign_in": ("accounts/login/", "auth/token/", SIGN_IN),
    "wrong_password": ("accounts/login/", "auth/token/", SIGN_IN),
    "reset_mail": ("accounts/password/reset/", "auth/password-reset/", MAIL),
    "advert": ("jobs/advert/", "advert/", {}),
    "score": ("check/", "quality/check/", {}),
    "upload": ("curate/imports/", "score-file/", {}),
    "upload of vacancies": ("curate/files/", "uploads/", {}),
    "upload of tags": ("exercises/{code}/import/", "exercises/{code}/import/", {}),
    "upload of captions": ("watch/{video}/captions/", "resources/{video}/captions/en/", {}),
    "export": ("curate/export/?form=csv", "export/xlsx/", None),
    "own_data": ("api/v1/me/data/", "me/data/", None),
    "analysis": ("exercises/{code}/report/", "exercises/{code}/report/", None),
    "analysis of records": ("curate/quality/benchmark/", "quality/benchmarks/", {}),
    "analysis of ratings": ("curate/report/", "reports/recommendations/", None),
    "analysis of travel": ("curate/travel-well/", "reports/travel-well/", None),
}


@pytest.fixture
def clock(monkeypatch):
    now = [1_000_000]
    monkeypatch.setattr(rates, "time", lambda: now[0])
    return now


def advert(client, **meta):
    return client.post("/api/v1/advert/", {}, **meta).status_code


@pytest.mark.parametrize("name", ACTIONS)
def test_a_page_and_its_endpoint_share_one_limit(name, settings, curator, lessons, clock):
    action, (page, endpoint, data) = name.split()[0], ACTIONS[name]
    settings.RATE_LIMITS = {action: dict.fromkeys(RATE_LIMITS[action], "2/minute")}
    settings.MAIL_IS_SET_UP = True
    names = {"code": exercises.create(curator, lessons[0]).code, "video": lessons[0].pk}
    user = None if "address" in RATE_LIMITS[action] else curator

    def both():
        return [
            client.get(address) if data is None else client.post(address, data)
            for client, address in (
                (browser_of(user), "/" + page.format(**names)),
                (api_of(user), "/api/v1/" + endpoint.format(**names)),
            )
        ]

    assert 429 not in [each.status_code for each in both()]
    clock[0] += 15
    for refusal in both():
        assert (refusal.status_code, refusal["Retry-After"]) == (429, "45")
        assert (
            " ".join(refusal.text.replace("\\u00a0", " ").split()).count("again in 1 minute") == 1
        )
    clock[0] += 45
    assert 429 not in [each.status_code for each in both()]


def test_trying_passwords_while_signed_in_is_limited(settings, admin):
    settings.RATE_LIMITS = {"new_password": {"account": "1/minute"}}
    pages, address = browser_of(admin), "/accounts/password/change/"
    assert [pages.post(address).status_code for _ in range(2)] == [200, 429]
    assert pages.post("/admin/password_change/").status_code == 429


def test_only_a_new_skill_counts_and_its_form_stays(settings, api, pages, pottery):
    settings.RATE_LIMITS = {"new_skill": {"account": "1/hour"}}
    names = ["Tea", "Pottery", "Coffee"]
    codes = [api.post("/api/v1/goals/", {"skill": name}).status_code for name in names]
    assert codes == [201, 201, 429]
    refusal = pages.post("/goals/new/?skill=Coffee", {"level": 0, "target": 1})
    assert (refusal.status_code, refusal.context["name"]) == (429, "Coffee")
    assert not Skill.objects.filter(name="Coffee").exists()
    assert pages.get("/learn/").status_code == 200


def test_accounts_and_networks_are_counted_apart(settings, api, other_learner):
    settings.RATE_LIMITS = {"advert": {"account": "1/minute", "address": "1/minute"}}
    assert [advert(each) for each in (api, api_of(other_learner), api)] == [400, 400, 429]
    addresses = ["192.0.2.1", "192.0.2.2", "::ffff:192.0.2.1", "2001:db8::1", "2001:db8::2"]
    assert [advert(Client(), REMOTE_ADDR=each) for each in addresses] == [400, 400, 429, 400, 429]


@pytest.mark.parametrize(("proxies", "second"), [(0, 429), (1, 400)])
def test_a_forwarded_address_counts_only_behind_a_proxy(settings, client, proxies, second):
    settings.RATE_LIMITS = {"advert": {"address": "1/minute"}}
    settings.ALLAUTH_TRUSTED_PROXY_COUNT = proxies
    forwarded = ["192.0.2.1", "192.0.2.2", "192.0.2.9, 192.0.2.1"]
    assert [advert(client, HTTP_X_FORWARDED_FOR=each) for each in forwarded] == [400, second, 429]


def test_requests_from_no_known_address_share_a_count(settings, client):
    settings.RATE_LIMITS = {"advert": {"address": "1/minute"}}
    assert [advert(client, REMOTE_ADDR=each) for each in ("", "unknown")] == [400, 429]


def test_right_passwords_never_lock_and_a_new_one_unlocks(settings, learner):
    settings.RATE_LIMITS = {"wrong_password": {"account": "2/hour", "address": "4/hour"}}

    def sign_in(password):
        credentials = {"email": learner.email, "password": password}
        return api_of().post("/api/v1/auth/token/", credentials).status_code

    tries = [PASSWORD] * 5 + ["wrong", PASSWORD, "wrong", PASSWORD]
    assert list(map(sign_in, tries)) == [200] * 5 + [400, 200, 400, 429]
    learner.set_password("another long password")
    learner.save()
    assert sign_in("another long password") == 200


def test_signing_up_again_and_again_sends_one_mail(settings, learner, mailoutbox):
    settings.ACCOUNT_EMAIL_VERIFICATION = "mandatory"
    for _ in range(3):
        Client().post("/accounts/signup/", {"email": learner.email, "password1": PASSWORD})
    assert len(mailoutbox) == 1


def test_uses_at_one_moment_are_counted_exactly(committed_db, settings):
    settings.RATE_LIMITS = {"advert": {"address": "50/hour"}}

    def ten(_):
        try:
            return [advert(Client()) for _ in range(10)]
        finally:
            connection.close()

    with ThreadPoolExecutor(8) as pool:
        codes = [code for some in pool.map(ten, range(8)) for code in some]
    assert (codes.count(400), codes.count(429)) == (50, 30)


def test_a_hall_of_500_fits_every_limit_of_an_address():
    by_address = {name: each["address"] for name, each in RATE_LIMITS.items() if "address" in each}
    assert all(int(limit.split("/")[0]) >= 500 for limit in by_address.values()), by_address


def test_learning_is_not_counted(api, pages, goal, lessons):
    video = lessons[0].pk
    with CaptureQueriesContext(connection) as queries:
        responses = [
            *map(pages.get, ["/learn/", f"/watch/{video}/", "/search/?q=clay", "/check/"]),
            *map(api.get, ["/api/v1/goals/", "/api/v1/resources/?q=clay"]),
            pages.post(f"/watch/{video}/rate/", {"stars": 4}, follow=True),
            api.put(f"/api/v1/resources/{video}/rating/", {"stars": 5}),
        ]
    assert {each.status_code for each in responses} == {200}
    assert not RateCount.objects.exists()
    assert [each for each in queries if "ratecount" in each["sql"]] == []


def test_counts_are_forgotten_when_their_time_is_over(clock, learner, run_tasks):
    rates.count("advert", learner)
    rates.count("export", learner)
    clock[0] += 60
    forget_rates.enqueue()
    run_tasks()
    assert RateCount.objects.get().until == clock[0] + 3540


def test_the_schema_is_made_once(client, monkeypatch):
    first = client.get("/api/schema/?format=json")
    monkeypatch.delattr(SchemaGenerator, "parse")
    assert client.get("/api/schema/?format=json&lang=xx").json() == first.json()


def test_the_manual_states_every_limit():
    rows = (ROOT / "docs/operating.md").read_text().replace(",", "").splitlines()
    for action, limits in RATE_LIMITS.items():
        [row] = [row for row in rows if row.startswith(f"| `{action}` |")]
        stated = [cell.strip() for cell in row.split("|")[3:5]]
        assert stated == [limits.get(scope, "") for scope in ("account", "address")]
