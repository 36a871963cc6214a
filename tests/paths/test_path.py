from datetime import date, timedelta

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from metadata.catalog.models import Resource
from recommender.jobs.models import Demand, Job, Survey
from recommender.learning import feedback
from recommender.learning.goals import add_goal, change_goal
from recommender.paths.editing import set_prerequisites
from tests import builders
from tests.paths.conftest import ask, path, position, study, topics


def test_a_path_shows_each_topic_with_its_video_and_state(api, learner, goal, lessons):
    study(learner, lessons[:1])
    feedback.skip(learner, goal, lessons[3], "off_topic")
    found = path(api, goal)
    states = {name: topic["state"] for name, topic in topics(found).items() if topic["id"]}
    assert states == {
        "Clay": "covered",
        "Wedging": "to_do",
        "Coils": "none_left",
        "Tools": "no_video",
        "Wheel": "to_do",
        "Glaze": "to_do",  # A step up, since the skip leaves too little at beginner level.
    }
    assert topics(found)["Wedging"]["video"]["id"] == lessons[1].pk
    assert found["videos"][0]["id"] == found["goal"]["next"]["id"] == lessons[1].pk


def test_hours_and_finish_date_follow_study_and_weekly_time(api, pages, learner, goal, lessons):
    change_goal(goal, target=1)
    assert (path(api, goal)["hours_left"], path(api, goal)["reaches_target"]) == (3, True)
    assert "<strong>3 h</strong> left" in pages.get("/learn/").text
    study(learner, lessons[:2])
    pages.post(f"/goals/{goal.pk}/weekly-time/", {"weekly_minutes": 60})
    found = path(api, goal)
    assert found["hours_left"] == 2
    assert date.fromisoformat(found["finish_date"]) == timezone.localdate() + timedelta(days=8)


@pytest.mark.parametrize("minutes", [0, 14, 3601, "soon", None])
def test_a_weekly_time_must_be_sensible(api, pages, goal, minutes):
    assert api.patch("/api/v1/me/", {"weekly_minutes": minutes}).status_code == 400
    page = pages.post(
        f"/goals/{goal.pk}/weekly-time/", {"weekly_minutes": str(minutes)}, follow=True
    )
    assert "Choose from 15 minutes" in page.text
    assert api.get("/api/v1/me/").json()["weekly_minutes"] == 180


def test_a_path_says_when_its_videos_run_out(api, pages, goal):
    change_goal(goal, level=2, target=3)
    builders.run_tasks()
    goal.skill.matches.filter(resource__title="Wood firing").delete()
    goal.skill.matched_at = timezone.now()
    goal.skill.save()
    found = path(api, goal)
    assert (found["hours_left"], found["reaches_target"]) == (0.5, False)
    assert "run out before your target" in pages.get(f"/goals/{goal.pk}/path/").text


def test_a_prerequisite_is_added_in_one_click(api, pages, goal):
    drawing, other = builders.skill("Drawing"), builders.skill("Weaving")
    set_prerequisites(goal.skill, [drawing])
    assert pages.post(f"/goals/{goal.pk}/needs/{other.pk}/").status_code == 404
    pages.post(f"/goals/{goal.pk}/needs/{drawing.pk}/")
    (needed,) = path(api, goal)["prerequisites"]
    assert (needed["goal"], needed["met"]) == (drawing.goals.get().pk, False)


def test_a_visitor_sees_a_preview_of_listed_skills_only(client, learner, pottery):
    assert "No video yet" in client.get(pottery.get_absolute_url()).text
    assert topics(client.get(f"/api/v1/skills/{pottery.pk}/path/").json())["Clay"]["video"]
    private = add_goal(learner, "Raku")[0].skill
    assert client.get(f"/api/v1/skills/{private.pk}/path/").status_code == 404


def test_a_path_is_out_of_another_learners_reach(api, learner, other_learner, goal, lessons):
    ask(goal.skill, 0)
    study(learner, lessons[:6])
    check = api.post(f"/api/v1/goals/{goal.pk}/checks/").json()["id"]
    own = add_goal(other_learner, goal.skill)[0]
    pages, other = builders.browser_of(other_learner), builders.api_of(other_learner)
    tails = ["path/", "path/checklist.md", "path/calendar.ics", f"checks/{check}/"]
    responses = [
        *(pages.get(f"/goals/{goal.pk}/{tail}") for tail in [*tails, "placement/", "check/"]),
        *(other.get(f"/api/v1/goals/{goal.pk}/{tail}") for tail in tails),
        pages.post(f"/goals/{goal.pk}/weekly-time/", {"weekly_minutes": 60}),
        other.put(f"/api/v1/goals/{goal.pk}/placement/", {"topics": []}),
        other.post(f"/api/v1/goals/{goal.pk}/checks/"),
        other.put(f"/api/v1/goals/{own.pk}/checks/{check}/", {"answers": [0] * 4}),
    ]
    assert {response.status_code for response in responses} == {404}


def job_needing(name, skills):
    job = Job.objects.named(name, [])
    survey = Survey.objects.create(job=job, bundled=True, adverts=100, months={"2020-01": 100})
    for skill in skills:
        Demand.objects.create(survey=survey, skill=skill, adverts=50)
    return job


def test_a_job_counts_a_shared_video_once_and_says_what_it_leaves_out(
    api, pages, learner, pottery, lessons
):
    ceramics = builders.skill("Ceramics", aliases=["Pottery"])
    job = job_needing("Potter", [pottery, ceramics, builders.skill("Selling")])
    api.post(f"/api/v1/jobs/{job.pk}/goals/", {"skills": ["Pottery"]})
    study(learner, lessons[:1])
    found = api.get(f"/api/v1/jobs/{job.pk}/hours/").json()
    assert (found["hours_left"], found["without_videos"]) == (2.5, ["Selling"])
    assert "2 h 30 min left</strong> in 2 skills" in pages.get("/learn/").text
    assert "lack of videos: Selling" in pages.get(job.get_absolute_url()).text
    study(learner, lessons[1:6])
    assert position(api, add_goal(learner, ceramics)[0])[0] == 1
    assert api.get(f"/api/v1/jobs/{job.pk}/hours/").json()["hours_left"] == 0


def test_the_learning_tab_makes_no_query_for_each_goal_or_job(pages, learner, lessons, monkeypatch):
    monkeypatch.setattr("recommender.learning.pools.FRESH_SECONDS", 10**12)

    def queries_with(names):
        for name in names:
            skill = builders.skill(name, aliases=["Pottery"])
            add_goal(learner, skill)
            job_needing(
                name, [skill, builders.skill(f"{name} art", aliases=["Pottery"])]
            ).learners.add(learner)
        pages.get("/learn/")
        with CaptureQueriesContext(connection) as queries:
            assert pages.get("/learn/").text.count("See the job") == learner.goals.count()
        return len(queries)

    assert queries_with(["Raku"]) == queries_with(["Delft", "Majolica", "Celadon"])


def test_a_card_that_was_drawn_before_shows_every_change_and_can_be_posted(learner, goal, lessons):
    client = Client(enforce_csrf_checks=True)
    client.force_login(learner)
    client.get("/learn/")
    Resource.objects.filter(pk=lessons[0].pk).update(creator="A new teacher")
    card = client.get(f"/goals/{goal.pk}/card/").text
    assert "A new teacher" in card
    fields = (a for _, a in builders.elements(card) if a.get("name") == "csrfmiddlewaretoken")
    form = {"csrfmiddlewaretoken": next(fields)["value"], "target": 3}
    assert client.post(f"/goals/{goal.pk}/change/", form).status_code == 302
    assert "Target: Mastered" in client.get("/learn/").text
