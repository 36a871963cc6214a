from importlib import import_module

import pytest
from django.apps import apps

from recommender.learning import feedback
from recommender.learning.goals import add_goal, change_goal, remove_goal
from recommender.paths.editing import remove_question, set_topics
from recommender.paths.knowledge import known_topics
from recommender.paths.models import Clearance
from recommender.skills.topics import Draft
from tests import builders
from tests.paths.conftest import ask, path, position, study, topics


def tick(api, goal, *names):
    ids = list(goal.skill.topics.filter(name__in=names).values_list("pk", flat=True))
    return api.put(f"/api/v1/goals/{goal.pk}/placement/", {"topics": ids}).json()


def start(api, goal):
    return api.post(f"/api/v1/goals/{goal.pk}/checks/").json()


def sit(api, goal, right):
    check = start(api, goal)
    answers = [
        next(
            i for i, option in enumerate(each["options"]) if option.startswith("Yes") == (n < right)
        )
        for n, each in enumerate(check["questions"])
    ]
    return api.put(f"/api/v1/goals/{goal.pk}/checks/{check['id']}/", {"answers": answers}).json()


def test_ticked_topics_count_and_leave_the_path_until_they_are_unticked(api, goal, lessons):
    before, after = path(api, goal), tick(api, goal, "Clay", "Wedging")
    assert position(api, goal) == (0, 0.5)
    assert topics(after)["Clay"]["state"] == "known"
    assert after["hours_left"] < before["hours_left"]
    assert {lessons[0].pk, lessons[1].pk}.isdisjoint(video["id"] for video in after["videos"])
    assert tick(api, goal) == before


def test_knowing_every_topic_completes_a_level_and_going_back_holds(api, goal):
    tick(api, goal, "Clay")
    tick(api, goal, "Clay", "Wedging", "Coils", "Tools")
    assert position(api, goal) == (1, 0)
    change_goal(goal, level=0)
    assert position(api, goal) == (0, 0)


def test_a_tick_follows_a_new_name_and_outlasts_its_topic(api, learner, goal):
    tick(api, goal, "Clay", "Coils")
    set_topics(goal.skill, [Draft("Mud", 0, id=goal.skill.topics.get(name="Clay").pk)])
    assert known_topics(learner, [goal.skill_id]) == {goal.skill_id: {"Mud", "Coils"}}
    tick(api, goal, "Mud")
    assert position(api, goal) == (0, 0.5)


def test_placement_takes_only_the_skills_own_topics(api, pages, goal):
    foreign = builders.skill("Weaving", [(0, "Looms")]).topics.get().pk
    assert api.put(f"/api/v1/goals/{goal.pk}/placement/", {"topics": [foreign]}).status_code == 400
    assert "not a topic" in pages.post(f"/goals/{goal.pk}/placement/", {"topic": "²"}).text


def test_placement_is_offered_with_a_new_goal_and_never_forced(pages, learner, pottery):
    address, form = "/goals/new/?skill=Pottery", {"level": 0, "target": 1}
    assert pages.post(address, form).url == "/learn/"
    assert "/placement/" in pages.get("/learn/").text
    remove_goal(learner.goals.get())
    assert pages.post(address, form | {"place": ""}).url.endswith("/placement/")


@pytest.fixture
def waiting(learner, goal, lessons):
    ask(goal.skill, 0)
    study(learner, lessons[:6])
    return goal


def test_no_check_can_be_taken_before_the_study_is_done(api, goal):
    ask(goal.skill, 0)
    assert start(api, goal) == {"detail": "No check is waiting for you."}


def test_a_failed_check_costs_nothing_and_a_retry_differs(api, waiting):
    assert (position(api, waiting), path(api, waiting)["check_due"]) == ((0, 1), True)
    failed = sit(api, waiting, right=2)
    assert (failed["result"]["passed"], failed["result"]["revisit"]) == (False, ["Clay"])
    assert position(api, waiting) == (0, 1)
    passed = sit(api, waiting, right=3)
    assert len({each["text"] for each in [*failed["questions"], *passed["questions"]]}) == 8
    assert position(api, waiting) == (1, 0)


def test_nothing_gives_the_answers_away_and_only_the_first_ones_count(api, pages, waiting):
    check = start(api, waiting)
    assert start(api, waiting) == check
    assert {key for each in check["questions"] for key in each} == {
        "text",
        "options",
        "model_written",
    }
    page = pages.get(f"/goals/{waiting.pk}/check/", follow=True).text
    assert check["result"] is None
    assert "Because" not in page
    address = f"/api/v1/goals/{waiting.pk}/checks/{check['id']}/"
    for bad in ([], [0], [0, 0, 0, 4], [0, 0, 0, -1]):
        assert api.put(address, {"answers": bad}).status_code == 400
    marks = sit(api, waiting, right=0)["result"]["marks"]
    again = api.put(address, {"answers": [mark["right"] for mark in marks]}).json()
    assert (again["result"]["passed"], position(api, waiting)) == (False, (0, 1))
    assert "Because of the clay" in pages.get(address.removeprefix("/api/v1")).text


def test_study_while_a_check_waits_counts_for_the_next_level(api, learner, goal, lessons):
    ask(goal.skill, 0)
    tick(api, goal, "Clay", "Wedging", "Coils", "Tools")
    study(learner, [lessons[6], lessons[2]])
    assert position(api, goal) == (0, 1)
    sit(api, goal, right=4)
    level, share = position(api, goal)
    assert (level, share > 0.5) == (1, True)


def test_a_learner_can_still_set_their_own_level(api, waiting):
    change_goal(waiting, level=1)
    assert position(api, waiting) == (1, 0)


def test_a_check_that_loses_its_questions_lets_the_learner_on(api, waiting, run_tasks):
    for question in waiting.skill.questions.all():
        remove_question(question)
    run_tasks()
    assert position(api, waiting) == (1, 0)


@pytest.mark.parametrize("upgraded", [False, True])
def test_questions_that_come_later_take_no_level_back(api, learner, goal, lessons, upgraded):
    study(learner, lessons[:7])
    if upgraded:
        Clearance.objects.all().delete()  # As on a site from before checks.
        import_module("recommender.paths.migrations.0002_keep_what_is_there").keep(apps, None)
    ask(goal.skill, 0)
    feedback.rate(learner, lessons[0], 5)
    assert position(api, goal) == (1, 0.5)
    remove_goal(goal)
    assert position(api, add_goal(learner, goal.skill, target=2)[0]) == (1, 0.5)
