import json

import pytest
from django.core.management import call_command

HUGE = 10**30
ODD_VALUES = [
    *(HUGE, -1, 1.5, float("nan"), float("inf"), "NaN", "1e999", 10**400, True, None),
    *("", "a\0b", "\ud800", "x" * 5000, "²", [], [[]], ["a\0"], {"a": {}}),
]
ODD_TEXTS = [str(HUGE), "-1", "\0", "a\0b", "NaN", "²", "x" * 3000, "%", "en-x-" + "a" * 9]


def test_the_schema_is_valid_without_warnings_and_covers_the_loop(client, db, tmp_path):
    call_command("spectacular", validate=True, fail_on_warn=True, file=tmp_path / "schema.yaml")
    paths = client.get("/api/schema/?format=json").json()["paths"]
    for name in ("auth/signup", "me", "skills", "goals", "resources/{id}/rating", "history"):
        assert f"/api/v1/{name}/" in paths


@pytest.mark.parametrize(
    ("method", "address", "body"),
    [
        ("post", "auth/signup/", {"email": "a@example.org", "password": "short"}),
        ("post", "auth/token/", {"email": "a@example.org", "password": "wrong"}),
        ("put", "auth/password-reset/", {"key": "1-a-b", "password": "short"}),
        ("patch", "me/", dict.fromkeys(["name", "country", "education", "mother_tongue"], "")),
        ("patch", "me/", {"other_languages": []}),
        ("post", "goals/", {"skill": "Tea", "level": "beginner", "target": "advanced"}),
        ("post", "goals/", {"skill_id": 0}),
        ("patch", "goals/{goal}/", {"level": "beginner", "target": "advanced"}),
        ("post", "goals/{goal}/skips/", {"resource": 0, "reason": ""}),
        ("put", "resources/{video}/rating/", {"stars": 3, "difficulty": "", "finished": True}),
        ("put", "resources/{video}/rating/", {"stars": 3, "goal": None}),
        ("put", "resources/{video}/viewing/", {"position": 1, "duration": 60}),
    ],
)
def test_odd_bodies_never_cause_a_server_error(api, goal, lessons, settings, method, address, body):
    settings.RATE_LIMITS = {}
    address = "/api/v1/" + address.format(goal=goal.pk, video=lessons[0].pk)

    def status(text):
        return api.generic(method.upper(), address, text, "application/json").status_code

    for name in body:
        for value in ODD_VALUES:
            assert status(json.dumps(body | {name: value})) < 500, (name, value)
    for text in ("{", "[]", "7", "null", "[" * 100_000):
        assert status(text) == 400, text[:10]


@pytest.mark.parametrize("stars", [0, 6, 2.5, "five", None, True, HUGE])
def test_stars_must_be_a_whole_number_from_one_to_five(api, lessons, stars):
    response = api.put(f"/api/v1/resources/{lessons[0].pk}/rating/", {"stars": stars})
    assert (response.status_code, list(response.json())) == (400, ["stars"])


@pytest.mark.parametrize("field", ["position", "duration"])
def test_seconds_must_be_a_sensible_number(api, lessons, field):
    address = f"/api/v1/resources/{lessons[0].pk}/viewing/"
    for value in ("NaN", "inf", -1, HUGE, "soon"):
        assert api.put(address, {"position": 1, field: value}).status_code == 400, value


def test_ids_that_name_nothing_are_not_found(admin, client):
    client.force_login(admin)
    for pk in (0, HUGE, "a%00b", "²"):
        for method, addresses in {
            client.get: "api/v1/resources/{}/ api/v1/skills/{}/ api/v1/goals/{}/ watch/{}/"
            " api/v1/resources/{}/rating/ api/v1/resources/{}/viewing/ skills/{}/ series/{}/"
            " watch/{}/captions/en.vtt goals/{}/card/ api/v1/resources/{}/notes/"
            " api/v1/resources/{}/notes.md",
            client.delete: "api/v1/resources/{}/rating/ api/v1/resources/{}/bookmark/",
            client.post: "api/v1/packs/tasks/{}/retry/ status/retry/{}/ watch/{}/rate/",
        }.items():
            for address in addresses.split():
                assert method("/" + address.format(pk)).status_code == 404, (address, pk)


def test_a_malformed_token_is_refused(client, db):
    for token in ("wrong", "a b", "é"):
        response = client.get("/api/v1/me/", headers={"Authorization": f"Token {token}"})
        assert response.status_code == 401


def test_an_unknown_api_address_answers_in_json(client, db):
    for address in ("/api/v1/nothing/", "/api/v2/goals/", "/api/v1/goals/x/"):
        for response in (client.get(address), client.post(address)):
            assert (response.status_code, response.json()) == (404, {"detail": "Not found."})
    assert client.get("/api/v1/skills").url == "/api/v1/skills/"
    assert client.get("/nothing/")["Content-Type"].startswith("text/html")
