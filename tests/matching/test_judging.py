from collections import Counter

import pytest
from django.db import connection
from hypothesis import given
from hypothesis import strategies as st

from metadata.catalog.models import Level
from oerdash.accounts.models import Role, User
from recommender.learning import feedback
from recommender.learning.goals import add_goal, goals_of, remove_goal
from recommender.matching import judging
from recommender.matching.matcher import match_skill
from recommender.matching.models import Doubt, Judgement
from recommender.matching.reported import reports
from recommender.matching.scoring import Verdict
from recommender.matching.training import reports as influence
from recommender.matching.verdicts import verdicts_of
from recommender.skills.models import Skill
from tests.builders import api_of, browser_of, course, skill, video


@pytest.fixture
def curators(db):
    return [User.objects.create_user(f"{n}@example.org", role=Role.CURATOR) for n in range(3)]


@pytest.fixture
def doubted(pottery, lessons):
    Doubt.objects.all().delete()
    for lesson, doubt in zip(lessons, [0.2, 0.9, 0.5], strict=False):
        Doubt.objects.create(skill=pottery, resource=lesson, doubt=doubt)
    return [lessons[1], lessons[2], lessons[0]]


def offered(skill):
    return dict(skill.matches.values_list("resource", "level"))


@pytest.mark.parametrize(
    ("answers", "expected"),
    [
        ([("yes", 0)], Verdict(1, 0)),
        ([("yes", 0), ("no", None)], Verdict()),
        ([("yes", 0), ("yes", 2)], Verdict(1, None)),
        ([("yes", 2), ("yes", 2), ("yes", 0)], Verdict(1, 2)),
        ([("yes", 0), ("no", None), ("partly", None)], Verdict(0.175)),
    ],
)
def test_judgements_combine_by_majority(answers, expected):
    assert verdicts_of((7, *answer) for answer in answers) == {7: expected}


def test_the_majority_decides_what_is_offered(pottery, lessons, curators, run_tasks):
    lesson, unnamed = lessons[0], video("Mud and fire")
    for curator, fit, is_offered in zip(
        curators, ["no", "yes", "no"], [False, True, False], strict=True
    ):
        judging.judge(curator, pottery, lesson, fit)
        run_tasks()
        assert (lesson.pk in offered(pottery)) == is_offered
    judging.judge(curators[0], pottery, unnamed, "yes", Level.ADVANCED)
    run_tasks()
    assert offered(pottery)[unnamed.pk] == Level.ADVANCED
    judging.withdraw(curators[0], pottery, unnamed)
    run_tasks()
    assert unnamed.pk not in offered(pottery)


def test_matching_keeps_the_pairs_nearest_the_line(pottery, run_tasks):
    near = video("Pottery in small workshops", description="Pottery, and more pottery.")
    far = video("Village shops and their rugs", description="Few sell pottery.")
    run_tasks()
    doubts = set(pottery.doubts.values_list("resource", flat=True))
    assert near.pk in doubts
    assert far.pk not in doubts


def test_the_queue_has_reports_first_then_the_least_certain(
    pottery, doubted, lessons, goal, curators
):
    def queue(curator, **options):
        return [case.resource for case in judging.queue(curator, most=10, **options)]

    assert queue(curators[0]) == doubted
    feedback.skip(goal.user, goal, lessons[5], "off_topic")
    assert queue(curators[0]) == [lessons[5], *doubted]
    judging.judge(curators[0], pottery, lessons[5], "no")
    assert queue(curators[1]) == doubted
    assert queue(curators[1], again=True) == [lessons[5]]
    assert queue(curators[0], again=True) == []


def test_the_page_judges_skips_and_undoes(pottery, doubted, curator):
    desk = browser_of(curator)
    assert desk.get("/curate/judge/?skip=1").context["case"].resource == doubted[1]
    address = f"/curate/judge/{pottery.pk}/{doubted[0].pk}/"
    assert desk.post(address, {"answer": "3"}, follow=True).context["case"].resource == doubted[1]
    assert list(Judgement.objects.values_list("fit", "level")) == [("yes", Level.ADVANCED)]
    assert desk.post(address, {"undo": ""}, follow=True).context["case"].resource == doubted[0]
    assert not Judgement.objects.exists()
    assert desk.post(address, {"answer": "9"}).status_code == 400
    assert desk.get("/curate/judge/?skill=clay").status_code == 400


def test_the_api_lists_and_judges_for_curators_only(pottery, doubted, curator, api):
    desk, address = api_of(curator), f"/api/v1/skills/{pottery.pk}/judgements/{doubted[0].pk}/"
    assert [case["resource"]["id"] for case in desk.get("/api/v1/doubts/?most=2").json()] == [
        each.pk for each in doubted[:2]
    ]
    answer = {"fit": "yes", "level": "advanced"}
    assert desk.put(address, answer).json() == answer
    assert desk.put(address, answer | {"fit": "no"}).status_code == 400
    assert api.put(address, answer).status_code == api.get("/api/v1/doubts/").status_code == 403
    assert desk.delete(address).status_code == 204
    assert not Judgement.objects.exists()


def test_only_skips_that_speak_against_a_listed_match_are_reports(goal, lessons, learner):
    feedback.skip(learner, goal, lessons[0], "wrong_level")
    feedback.skip(learner, goal, lessons[1], "off_topic")
    feedback.skip(learner, goal, lessons[2], "too_long")
    feedback.skip(learner, goal, lessons[-1], "wrong_level")  # a step up
    feedback.skip(learner, add_goal(learner, "My own")[0], lessons[3], "off_topic")
    found = {(each.video, each.wrong_level) for each in reports()}
    assert found == {(lessons[0].pk, Level.BEGINNER), (lessons[1].pk, None)}


@given(st.sets(st.tuples(st.integers(0, 12), st.integers(0, 30)), max_size=200))
def test_no_learner_and_no_pair_weighs_more_than_its_cap(made):
    each = [influence.Report(learner, 1, video, None) for learner, video in made]
    by_learner, by_video = Counter(), Counter()
    for report, weight in zip(each, influence.weights(each), strict=True):
        assert weight > 0
        by_learner[report.learner] += weight
        by_video[report.video] += weight
    assert max(by_learner.values(), default=0) <= influence.MOST_PER_LEARNER + 1e-9
    assert max(by_video.values(), default=0) <= influence.MOST_PER_PAIR + 1e-9


def test_many_accounts_together_are_capped_too():
    each = [influence.Report(n, 1, n, None) for n in range(5000)]
    assert sum(influence.weights(each)) == pytest.approx(influence.MOST_IN_ALL)


def test_one_learner_who_reports_everything_does_not_fill_the_queue(
    doubted, goal, lessons, curator
):
    for lesson in lessons:
        feedback.skip(goal.user, goal, lesson, "off_topic")
    assert [case.resource for case in judging.queue(curator, most=10)] == doubted


def test_a_judgement_outlasts_the_last_goal_on_a_private_skill(learner, lessons, curator):
    goal = add_goal(learner, "Clay work")[0]
    judging.judge(curator, goal.skill, lessons[0], "yes")
    remove_goal(goals_of(learner).get())
    assert Judgement.objects.exists()


def test_a_judged_level_outweighs_the_level_of_a_curated_topic(db, curator, run_tasks):
    first = course("Pottery", ["Clay", "Water"], unit="Materials")
    course("Pottery", ["Coils", "Slabs"], 3, unit="Building")
    pottery = skill("Pottery")
    assert pottery.topics.exists()
    Skill.objects.update(path_curated=True)
    judging.judge(curator, pottery, first[0], "yes", Level.ADVANCED)
    run_tasks()
    assert offered(pottery)[first[0].pk] == Level.ADVANCED


def test_a_topic_that_is_removed_during_a_match_does_not_break_it(lessons):
    pottery = skill("Pottery", topics=[(Level.BEGINNER, "Clay")])
    stale = Skill.objects.prefetch_related("topics").get()
    pottery.topics.all().delete()
    assert len(match_skill(stale)) == len(lessons)
    connection.check_constraints()
