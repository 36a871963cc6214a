"""The rankers in the site: their data, the preferences page and the curators' report."""

from importlib import import_module

import pytest
from django.apps import apps

from recommender.jobs.models import Job
from recommender.learning import feedback
from recommender.learning.goals import add_goal, forget_skips, goals_of
from recommender.learning.models import Preference, Rating, Tally
from recommender.learning.recommend import next_video, next_videos
from recommender.learning.tasks import count_sequels
from recommender.learning.watching import record_viewing
from recommender.learning.weights import weights_of
from recommender.matching.matcher import match_skill
from recommender.paths.models import KnownTopic
from recommender.skills.models import Skill
from tests.builders import api_of, browser_of, course, record, skill, store, video
from tests.learning.test_recommendations import LONG, SHORT, TALK, first_step, person, show_taste

pytestmark = pytest.mark.django_db
PREFERENCES, REPORT = "/api/v1/me/preferences/", "/api/v1/reports/recommendations/"


@pytest.fixture
def talks():
    return store([record(TALK, duration=seconds) for seconds in [SHORT, LONG] * 7])


@pytest.mark.parametrize("liked", [SHORT, LONG])
def test_both_rankers_learn_whichever_is_in_use(settings, api, learner, talks, liked):
    goal = first_step(learner).goal
    show_taste(learner, talks, liked)
    before = api.get(PREFERENCES).json()
    settings.RANKER = "published"
    assert set(api.get(PREFERENCES).json()["weights"]) == {
        "popularity",
        "fit",
        "length",
        "similarity",
    }
    assert next_video(learner, goal).resource.duration == liked
    for stars in (1, 5):
        feedback.rate(learner, talks[0], stars)
    show_taste(learner, talks, liked)
    settings.RANKER = "default"
    assert api.get(PREFERENCES).json() == before


def test_a_published_newcomer_starts_from_similar_learners(settings, talks, monkeypatch):
    settings.RANKER = "published"
    alike, unlike = (person(job, occupation=job) for job in ("Nurse", "Baker"))
    for number in range(3):
        assert weights_of(alike)[2] == weights_of(unlike)[2]
        peer = person(f"peer{number}", occupation="Nurse")
        add_goal(peer, "Pottery") if number else first_step(peer)
        show_taste(peer, talks, SHORT)
    assert weights_of(alike)[2] < weights_of(unlike)[2]
    for newest, is_enough in [(3, True), (2, False)]:
        monkeypatch.setattr("recommender.learning.weights.NEWEST_LEARNERS", newest)
        assert (weights_of(alike)[2] < weights_of(unlike)[2]) == is_enough


def test_ratings_and_preferences_of_the_first_release_keep_working(settings, learner, talks):
    goal = first_step(learner).goal
    for talk in talks[:10]:
        length = -0.55 if talk.duration == SHORT else 0.8
        features = {"base": 1, "length": length, "length_squared": length**2}
        Rating.objects.create(
            user=learner, resource=talk, stars=5 if length < 0 else 1, features=features
        )
    Preference.objects.create(
        user=learner, start={"base": 0.55}, weights={"length": -0.4}, ratings=10
    )
    migration = import_module("recommender.learning.migrations.0004_describe_earlier_ratings")
    migration.describe_ratings(apps, None)
    for settings.RANKER in ("default", "published"):
        assert next_video(learner, goal).resource.duration == SHORT
        assert api_of(learner).get(PREFERENCES).json()["learned"] == ["You prefer shorter videos."]
    assert feedback.rate(learner, talks[10], 5).next.resource.duration == SHORT


def test_the_page_says_what_was_learned_and_a_reset_lasts(pages, api, learner, talks):
    goal = first_step(learner).goal
    fresh = api.get(PREFERENCES).json()
    assert "too early to say" in pages.get("/preferences/").text
    show_taste(learner, talks, SHORT)
    feedback.rate(learner, talks[0], 5, finished=True)
    feedback.skip(learner, goal, talks[13], "too_long")
    shown = pages.get("/preferences/").text
    assert "You prefer shorter videos." in shown
    assert "1 video as too long" in shown
    progress = api.get("/api/v1/goals/").json()[0]["progress"]

    pages.post("/preferences/reset/")
    record_viewing(learner, talks[1], LONG)  # Finishing a rated video stores its rating again.
    assert api.get(PREFERENCES).json() == fresh
    assert Rating.objects.filter(withdrawn=False).count() == 10
    assert api.get("/api/v1/goals/").json()[0]["progress"] >= progress > 0
    feedback.rate(learner, talks[10], 3)
    feedback.rate(learner, talks[0], 2)
    assert api.get(PREFERENCES).json()["ratings"] == 2
    assert api.delete(PREFERENCES).status_code == 204
    assert api.get(PREFERENCES).json() == fresh


def test_a_taste_of_similar_learners_is_not_called_the_learners_own(talks):
    peer, new = (person(name, occupation="Nurse") for name in ("peer", "new"))
    first_step(peer)
    show_taste(peer, talks, SHORT)
    add_goal(new, "Pottery")
    for talk in talks[:6]:
        feedback.rate(new, talk, 4)
    assert api_of(new).get(PREFERENCES).json()["learned"] == []


def test_two_goals_show_different_videos_wherever_they_are_shown(learner, talks):
    goals = [first_step(learner).goal, add_goal(learner, skill("Ceramics", aliases=["Pottery"]))[0]]
    for _ in range(3):
        shown = [step.resource for step in next_videos(learner, goals)]
        assert shown[0] != shown[1]
        assert [next_video(learner, goal).resource for goal in goals] == shown
        assert [step.resource for step in next_videos(learner, goals[::-1])] == shown[::-1]
        feedback.rate(learner, shown[0], 4, goal=goals[0])


def test_a_course_goes_on_for_the_goal_that_it_was_rated_for(learner):
    lessons = course("Pottery basics", ["Clay", "Coils", "Slabs"])
    talk = video(TALK)
    pottery = first_step(learner).goal
    ceramics = add_goal(learner, skill("Ceramics", aliases=["Pottery"]))[0]
    assert feedback.rate(learner, lessons[0], 5, goal=pottery).next.resource == lessons[1]
    shown = {step.goal: step.resource for step in next_videos(learner, list(goals_of(learner)))}
    assert shown == {pottery: lessons[1], ceramics: talk}


def test_a_ticked_topic_is_not_offered(learner):
    lessons = course("Pottery basics", ["Coils", "More coils", "Slabs"])
    goal = first_step(learner, topics=[(0, "coils"), (0, "slabs")]).goal
    topic = goal.skill.topics.first()
    KnownTopic.objects.create(
        user=learner, skill=goal.skill, topic=topic, name=topic.name, level=0, worth=0
    )
    assert next_video(learner, goal).resource == lessons[2]


@pytest.mark.parametrize("known_by", ["job", "occupation"])
def test_a_nurse_leans_to_videos_about_health(learner, other_learner, known_by):
    plain, clinical = (video(TALK, description=text) for text in ("Cups, jugs", "Patient wounds"))
    job = Job.objects.named("Nurse", [])
    survey = job.surveys.create(bundled=True, adverts=40)
    care = Skill.objects.create(name="Care planning", field="Health", listed=True)
    survey.demands.create(skill=care, adverts=9)
    if known_by == "job":
        job.learners.add(learner)
    else:
        learner.occupation = "Staff nurse"
    step = first_step(learner)
    assert (step.resource, "field of work" in step.reason) == (clinical, True)
    assert next_video(other_learner, add_goal(other_learner, "Pottery")[0]).resource == plain


def test_a_well_described_talk_comes_first(learner):
    video(TALK)
    described = video(TALK, subjects=["Craft", "Art"], stated_level="Beginner")
    assert first_step(learner).resource == described


def test_a_lesson_is_not_marked_down_for_having_no_description(learner):
    bare = course("Pottery basics", ["Clay", "Coils"])
    course("Pottery basics", ["Clay", "Coils"], source="Kiln College", description="So " * 50)
    goal = first_step(learner).goal
    goal.skill.matches.update(fit=0.9, similarity=0.5)
    Skill.objects.update(matched_at=goal.created_at)
    assert next_video(learner, goals_of(learner).get()).resource == bare[0]


@pytest.mark.parametrize(("others", "follows"), [(1, False), (4, True)])
def test_what_several_others_went_on_to_is_offered(learner, run_tasks, others, follows):
    talks = [video(TALK, duration=600) for _ in range(4)]
    for number in range(others):
        other = person(f"other{number}")
        for talk in (talks[0], talks[3]):
            record_viewing(other, talk, 100)
    count_sequels.enqueue()
    run_tasks()
    match_skill(first_step(learner).goal.skill)
    step = feedback.rate(learner, talks[0], 5).next
    assert (step.resource == talks[3], "went on to" in step.reason) == (follows, follows)


@pytest.mark.parametrize(
    ("position", "stars", "is_active", "counts"),
    [
        (100, 0, True, True),
        (1, 0, True, False),
        (1, 3, True, True),
        (100, 2, True, False),
        (100, 5, False, False),
    ],
)
def test_which_viewings_count_as_going_on(run_tasks, position, stars, is_active, counts):
    first, second = video(TALK, duration=600), video(TALK, duration=600)
    for other in map(person, ["one", "another"]):
        record_viewing(other, first, 100)
        record_viewing(other, second, position)
        if stars:
            feedback.rate(other, second, stars)
        other.is_active = is_active
        other.save()
    count_sequels.enqueue()
    run_tasks()
    assert Tally.objects.filter(resource=first).exists() == counts


def test_the_report_counts_only_recommended_videos_by_ranker(settings, learner, curator, talks):
    step = first_step(learner)
    goal = step.goal
    feedback.rate(learner, talks[-1], 5)
    record_viewing(learner, talks[-2], 100)
    assert next_video(learner, goal).resource == talks[-2]
    step = feedback.rate(learner, talks[-2], 5).next
    for stars in (5, 3, 2):
        record_viewing(learner, step.resource, 100)
        next_video(learner, goal)
        step = feedback.rate(learner, step.resource, stars).next
    step = feedback.skip(learner, goal, step.resource, "too_long")
    settings.RANKER = "published"
    feedback.skip(learner, goal, next_video(learner, goal).resource, "off_topic")
    forget_skips(goal)

    found = api_of(curator).get(REPORT).json()
    expected = [
        ("default", 4, {"useful": 50, "changed": 25, "irrelevant": 25}),
        ("published", 1, {"useful": 0, "changed": 0, "irrelevant": 100}),
    ]
    for part in ("by_ranker", "by_skill"):
        assert [(row["ranker"], row["n"], row["shares"]) for row in found[part]] == expected
    assert (found["overall"]["n"], found["published_study"]["useful"]) == (5, 82.8)
    page = browser_of(curator).get("/curate/report/").text
    assert all(text in page for text in ("50.0%", "82.8%", "Pottery"))
    assert learner.email not in page


def test_the_report_is_for_curators_and_lists_topics_without_videos(pages, api, learner, curator):
    first_step(learner, topics=[(0, "glazing")])
    assert [each.status_code for each in (pages.get("/curate/report/"), api.get(REPORT))] == [
        403
    ] * 2
    (wanted,) = api_of(curator).get(REPORT).json()["wanted_topics"]
    assert (wanted["topic"], wanted["videos"], wanted["learners"]) == ("glazing", 0, 1)
    assert "glazing" in browser_of(curator).get("/curate/report/").text
