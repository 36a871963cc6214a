import pytest
from django.http import HttpResponse
from django.urls import URLResolver, get_resolver, path
from rest_framework.response import Response
from rest_framework.views import APIView

from oerdash import urls
from oerdash.accounts import oidc
from oerdash.accounts.access import Nobody, Rule
from recommender.learning.goals import add_goal
from recommender.learning.models import Goal, Skip
from recommender.matching.matcher import match_skill
from tests.builders import api_of, browser_of

ROLES = [None, "learner", "curator", "admin"]


class Forgetful(APIView):
    def get(self, request):
        return Response("open")


urlpatterns = [
    path("forgetful/", lambda request: HttpResponse("open")),
    path("api/forgetful/", Forgetful.as_view()),
    *urls.urlpatterns,
]


def without_rule(routes, prefix=""):
    for route in routes:
        name = prefix + str(route.pattern)
        if isinstance(route, URLResolver):
            yield from without_rule(route.url_patterns, name)
        elif view := getattr(route.callback, "cls", None):
            if not view.permission_classes or Nobody in view.permission_classes:
                yield name
        elif not isinstance(getattr(route.callback, "rule", None), Rule):
            yield name


@pytest.fixture(params=ROLES)
def role(request):
    return request.param


@pytest.fixture
def user(request, role, db):
    return role and request.getfixturevalue(role)


def test_every_route_states_a_rule():
    assert list(without_rule(get_resolver().url_patterns)) == []


def test_the_routes_of_single_sign_on_are_open_to_visitors():
    # A site has them only with a provider, so the walk does not meet them.
    assert {str(route.pattern): route.callback.rule.name for route in oidc.pages} == {
        "accounts/oidc/<slug:provider_id>/login/": "public",
        "accounts/oidc/<slug:provider_id>/login/callback/": "public",
    }


@pytest.mark.urls(__name__)
def test_a_route_without_a_rule_is_noticed_and_refused_to_everyone(user):
    assert list(without_rule(urlpatterns)) == ["forgetful/", "api/forgetful/"]
    assert browser_of(user).get("/forgetful/").status_code == 403
    assert api_of(user).get("/api/forgetful/").status_code == (403 if user else 401)


def test_a_visitors_action_leads_to_sign_in(client, lessons):
    address = f"/watch/{lessons[0].pk}/bookmark/"
    assert client.post(address).url == "/accounts/login/?next=/"
    in_place = client.post(address, headers={"HX-Request": "true"})
    assert in_place["HX-Redirect"].startswith("/accounts/login/")


def test_a_deactivated_account_loses_its_session_and_token(learner, pages, api):
    learner.is_active = False
    learner.save()
    assert pages.get("/learn/").status_code == 302
    assert api.get("/api/v1/me/").status_code == 401


def test_a_goal_is_out_of_another_learners_reach(goal, lessons, other_learner):
    pages, api, video = browser_of(other_learner), api_of(other_learner), lessons[0].pk
    address = f"/api/v1/goals/{goal.pk}/"
    responses = [
        pages.get(f"/goals/{goal.pk}/card/"),
        pages.post(f"/goals/{goal.pk}/change/", {"remove": ""}),
        pages.post(f"/goals/{goal.pk}/skip/{video}/"),
        api.get(address),
        api.patch(address, {"level": "advanced"}),
        api.delete(address),
        api.post(f"{address}skips/", {"resource": video}),
        api.delete(f"{address}skips/"),
    ]
    assert [response.status_code for response in responses] == [404] * 8
    assert api.get("/api/v1/goals/").json() == []
    rating = {"stars": 5, "finished": True, "goal": goal.pk}
    assert api.put(f"/api/v1/resources/{video}/rating/", rating).status_code == 400
    pages.post(f"/watch/{video}/rate/?goal={goal.pk}", rating)
    assert list(Goal.objects.values_list("level", "progress")) == [(0, 0)]
    assert not Skip.objects.exists()


def test_what_a_learner_watched_is_their_own(api, lessons, other_learner):
    address = f"/api/v1/resources/{lessons[0].pk}/"
    api.put(f"{address}rating/", {"stars": 2})
    api.put(f"{address}bookmark/")
    other = api_of(other_learner)
    for name in ("history", "bookmarks"):
        assert [each.get(f"/api/v1/{name}/").json()["count"] for each in (api, other)] == [1, 0]
    for name in ("rating", "viewing"):
        assert [each.get(f"{address}{name}/").status_code for each in (api, other)] == [200, 404]


def test_a_new_skill_is_private_until_a_curator_lists_it(learner, other_learner, curator, lessons):
    skill = add_goal(learner, "Pottery")[0].skill
    match_skill(skill)

    def sees(user):
        pages, api, link = browser_of(user), api_of(user), skill.get_absolute_url()
        return {
            pages.get(link).status_code == 200,
            link in pages.get("/skills/").text,
            link in pages.get("/skills/?q=potery").text,
            link in pages.get("/search/?q=pottery").text,
            link in pages.get(lessons[0].get_absolute_url()).text,
            ">Pottery</option>" in pages.get("/search/").text,
            "Wedging" in pages.get(f"/search/?skill={skill.pk}").text,
            api.get(f"/api/v1/skills/{skill.pk}/").status_code == 200,
            api.get("/api/v1/skills/?q=pottery").json()["count"] == 1,
            api.get(f"/api/v1/resources/?skill={skill.pk}").status_code == 200,
        }

    assert (sees(learner), sees(other_learner), sees(None)) == ({True}, {False}, {False})
    assert api_of(other_learner).post("/api/v1/goals/", {"skill_id": skill.pk}).status_code == 400
    assert "Pottery" not in browser_of().get("/").text
    assert "Pottery" not in browser_of(other_learner).get("/learn/").text

    action = {"action": "list_skills", "_selected_action": skill.pk}
    browser_of(curator).post("/admin/skills/skill/", action)
    assert sees(other_learner) == sees(None) == {True}
