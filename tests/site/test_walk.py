"""Every route, by every method, as each of six people, against rules.py."""

import pytest
from django.http import HttpResponse
from django.urls import path

from oerdash import urls
from oerdash.accounts.access import public
from oerdash.accounts.models import User
from recommender.learning.models import Goal
from recommender.tagging.models import ExerciseTag
from tests.site import rules
from tests.site.walking import METHODS, THOROUGH, Caller, route_of, routes, stated

# Enough for most requests to succeed, so that a missing check would show.
BODY = {
    **{"title": "Changed", "start": 5, "stars": 1, "position": 9, "decision": "remove"},
    **{"email": "other's@example.org", "problem": "unsuitable", "error": "not_found"},
    **{"action": "close", "post": "yes"},
}

urlpatterns = [
    path("new/<int:pk>/", public(lambda request, pk: HttpResponse())),
    path("goals/<int:pk>/card/", public(lambda request, pk: _careless(pk))),
    *urls.urlpatterns,
]


def _careless(pk):
    Goal.objects.filter(pk=pk).update(target=3)
    return HttpResponse(User.objects.get(goals=pk).occupation)


def unstated(world):
    return sorted(set(routes()) - {route_of(world.address(each)) for each in stated()})


def belongings(user):
    """Every row that refers to this person."""
    owned = [
        each.related_model._base_manager.filter(**{each.field.name: user})
        for each in User._meta.related_objects
    ]
    owned += [User.objects.filter(pk=user.pk), ExerciseTag.objects.filter(tagger__user=user)]
    return [list(rows.order_by("pk").values_list()) for rows in owned]


def faults(world, table):
    callers = {role: Caller(user) for role, user in world.people.items()}
    learner = world.people["learner"]
    before = belongings(learner)
    for n, (pattern, by_method) in enumerate(table.items()):
        address, is_offered = world.address(pattern), False
        for method, allowed in by_method.items():
            for turn, (role, call) in enumerate(callers.items()):
                # Pages tell only POST from the rest, so each person sends one of those in turn.
                is_rest = method in METHODS[2:] and not pattern.startswith("api/v1/")
                if is_rest and not THOROUGH and method != METHODS[2 + (n + turn) % 3]:
                    continue
                after = (lambda: belongings(learner)) if role in ("visitor", "other") else None
                answer = call(method, address, None if method == "GET" else BODY, after)
                is_offered |= role in allowed and answer.status != 405
                for fault in _judge(answer, role, allowed, before):
                    yield f"{method} {pattern} as {role} ({answer}): {fault}"
        if any(by_method.values()) and not is_offered:
            yield f"{pattern} takes no method"


def _judge(answer, role, allowed, before):
    if answer.status >= 500:
        yield "server error"
    elif role in allowed:
        if answer.is_refusal:
            yield "refused"
    elif not answer.is_refusal and answer.status != 405:
        yield "let in"
    if role not in allowed and answer.written:
        yield f"wrote to {', '.join(sorted(answer.written))}"
    if answer.after not in (None, before):
        yield "changed what is the learner's"
    for label, readers in rules.SECRETS.items():
        if role not in readers and label.encode() in answer.body.lower():
            yield f"was shown {label}"


def test_every_route_has_a_stated_rule_and_keeps_to_it(world):
    assert not (missing := unstated(world)), (
        f"No rule is stated for {missing}. Add an address of each to tests/site/rules.py, under "
        "those who may use it, and any object that it needs to tests/site/world.py."
    )
    assert not (found := list(faults(world, stated()))), "\n".join(found)


@pytest.mark.urls(__name__)
def test_the_walk_notices_a_new_route_and_a_careless_one(world):
    assert unstated(world) == ["new/<int:pk>/"]
    found = faults(world, {"goals/{goal}/card/": {"GET": rules.LEARNER}})
    assert [each.split(": ")[1] for each in found if " as other " in each] == [
        "let in",
        "wrote to learning_goal",
        "changed what is the learner's",
        "was shown learneroccupation",
    ]
