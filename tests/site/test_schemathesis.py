"""Schemathesis calls every operation of the schema, in this process and with no way out of it."""

import json
import re
import socket
from collections import Counter
from contextlib import suppress
from functools import partial

import pytest
import schemathesis
from django.core.handlers.wsgi import WSGIHandler
from django.db import connection, transaction
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis.errors import Unsatisfiable
from rest_framework.authtoken.models import Token
from schemathesis import GenerationMode

from tests.conftest import PASSWORD
from tests.site.walking import THOROUGH, Caller, stated

EXAMPLES = 30 if THOROUGH else 5
# The fields that name an object, and what is put there so that a request gets past them.
REAL = {"resource": "video", "duplicate": "twin", "goal": "goal", "series": "series"}
REAL |= {"skill": "skill", "skill_id": "skill", "source_id": "source"}
# Schemathesis seldom spoils just one field of a good request, and sends no lone surrogate.
ODD = ["a\0b", "\ud800", 10**30]
if THOROUGH:
    ODD += [-1, 2**31, 1e308, "²", "x" * 5000, None, True, {"a\0": {}}]
ODD += [[each] for each in ODD[:3]]
# Good bodies that chance would not find.
GOOD = {
    "POST /api/v1/auth/token/": {"email": "other's@example.org", "password": PASSWORD},
    "POST /api/v1/me/deletion/": {"password": PASSWORD},
    "POST /api/v1/goals/": {"skill": "Tea"},
    "POST /api/v1/suggestions/": {"url": "https://example.org/new.webm"},
    "PUT /api/v1/goals/{id}/checks/{check_id}/": {"answers": [0, 0, 0, 0]},
    "PATCH /api/v1/review/records/{id}/": {"version": 10**6, "title": "Clay"},
}


@pytest.fixture
def schema(db, monkeypatch):
    monkeypatch.setattr(socket.socket, "connect", lambda *args: pytest.fail("a request went out"))
    # Or the test's transaction would end with the first request.
    monkeypatch.setattr(connection, "close_if_unusable_or_obsolete", lambda: None)
    return schemathesis.openapi.from_wsgi("/api/schema/?format=json", WSGIHandler())


def real_path(world, operation):
    """A real address of the operation, the values in it, and who may use it."""
    parts = re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>[^/]+)", re.escape(operation.path))
    for pattern, by_method in stated().items():
        allowed = by_method[operation.method.upper()]
        if allowed and (found := re.fullmatch(parts, world.address(pattern).partition("?")[0])):
            return found[0], found.groupdict(), allowed
    raise AssertionError(f"{operation.path} is not in tests/site/rules.py")


def with_real_ids(world, values):
    if not isinstance(values, dict):
        return values
    real = {name: world.names[each] for name, each in REAL.items()}
    real |= {"ids": [real["resource"]], "skills": [real["skill"]]}
    return {
        name: real[name] if name in real and isinstance(value, int | list) else value
        for name, value in values.items()
    }


def fuzz(world, operation, mode, values, tokens):
    """Each case that was sent, with its status."""
    sent = []

    @seed(8)
    @settings(max_examples=EXAMPLES, phases=[Phase.generate], suppress_health_check=HealthCheck)
    @given(operation.as_strategy(generation_mode=mode))
    def send(case):
        if len(sent) % 5 != 4:
            case.path_parameters = dict(values)
            case.query, case.body = (with_real_ids(world, each) for each in (case.query, case.body))
        headers = {"Authorization": f"Token {tokens[len(sent) % len(tokens)]}"}
        with transaction.atomic():
            sent.append((case, case.call(headers=headers).status_code))
            transaction.set_rollback(True)

    # Some operations take nothing that could be wrong.
    with suppress(Unsatisfiable):
        send()
    return sent


def spoilt(operation, sent):
    """The best body that was sent, with each of the schema's fields odd in turn."""
    bodies = [(status, case.body) for case, status in sent if isinstance(case.body, dict)]
    if bodies and any("json" in each.media_type for each in operation.body):
        best = min(bodies, key=lambda each: (each[0], -len(each[1])))[1]
        best = GOOD.get(operation.label, best)
        components = operation.schema.raw_schema["components"]["schemas"]
        name = re.search(r"schemas/(\w+)", json.dumps(operation.definition.raw["requestBody"]))[1]
        for field in components[name]["properties"]:
            yield from (json.dumps(best | {field: odd}, default=str) for odd in ODD)


def test_no_operation_gives_a_server_error(world, schema, caplog):
    callers = {role: Caller(user) for role, user in world.people.items() if user}
    tokens = {role: Token.objects.get(user=world.people[role]).key for role in callers}
    operations = [each.ok() for each in schema.get_all_operations()]
    errors, statuses, succeeded, odd = [], Counter(), 0, 0
    for operation in operations:
        address, values, allowed = real_path(world, operation)
        roles = [role for role in ("admin", "learner", "teacher") if role in allowed][:2]
        keys = [tokens[role] for role in roles]
        sent = [
            each for mode in GenerationMode for each in fuzz(world, operation, mode, values, keys)
        ]
        statuses.update(status for _, status in sent)
        succeeded += any(status < 300 for _, status in sent)
        errors += [
            f"{operation.label} {case.path_parameters} {case.query} {case.body!r}"
            for case, status in sent
            if status >= 500
        ]
        call = partial(callers[roles[-1]], operation.method, content_type="application/json")
        if good := GOOD.get(operation.label):
            assert call(address, json.dumps(good)).status < 300, operation.label
        for body in spoilt(operation, sent):
            odd += 1
            answer = call(address, body)
            errors += [f"{operation.label} {answer} {body}"] * (answer.status >= 500)
    print(f"{len(operations)} operations, {succeeded} of them with a success,", end=" ")
    print(f"{statuses.total()} cases {sorted(statuses.items())}, and {odd} spoilt bodies")
    causes = {repr(each.exc_info[1])[:200] for each in caplog.records if each.exc_info}
    assert not errors, "\n".join([*causes, *(each[:300] for each in errors)])
    assert succeeded > 0.75 * len(operations)
