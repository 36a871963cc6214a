"""Which goals a video counts for, and for how much."""

import pytest
from django.utils import timezone

from recommender.learning import feedback
from recommender.learning.goals import add_goal, change_goal, forget_skips, remove_goal
from recommender.learning.models import Goal
from recommender.learning.progress import MOST_CARRIED, MOST_PER_VIDEO, NUDGE
from recommender.learning.watching import record_viewing
from recommender.skills.models import Skill
from tests import builders
from tests.learning.test_progress import LESSON, STUDIED, rate, standing


@pytest.fixture
def ceramics(learner, goal):
    """A second goal with the same videos."""
    return add_goal(learner, builders.skill("Ceramics", aliases=["Pottery"]), target=2)[0]


def positions(*goals):
    stored = Goal.objects.in_bulk()
    return pytest.approx([stored[goal.pk].level + stored[goal.pk].progress for goal in goals])


def study(api, videos):
    for video in videos:
        rate(api, video, **STUDIED)


@pytest.mark.parametrize(("felt", "moved"), [("too_easy", NUDGE), ("too_hard", -NUDGE)])
def test_a_difficulty_moves_only_the_goal_it_was_given_for(
    api, goal, ceramics, lessons, felt, moved
):
    study(api, lessons[:2])
    rate(api, lessons[2], stars=3, difficulty=felt, goal=goal.pk)
    assert positions(goal, ceramics) == [2 * LESSON + moved, 2 * LESSON]


def test_a_difficulty_without_a_goal_moves_none_of_several(api, goal, ceramics, lessons):
    rate(api, lessons[0], **STUDIED, difficulty="too_easy")
    assert positions(goal, ceramics) == [LESSON, LESSON]


def test_a_difficulty_without_a_goal_moves_the_only_one_not_reached(api, goal, ceramics, lessons):
    change_goal(ceramics, level=2)
    rate(api, lessons[0], stars=2, difficulty="too_easy")
    assert positions(goal, ceramics) == [NUDGE, 2]


@pytest.mark.parametrize("meant", [0, 1])
def test_a_difficulty_stays_with_its_goal_when_the_rating_is_revisited(
    api, pages, goal, ceramics, lessons, meant
):
    meant, other = [goal, ceramics][meant], [ceramics, goal][meant]
    rate(api, lessons[0], stars=3, difficulty="too_easy", goal=meant.pk)
    api.put(f"/api/v1/resources/{lessons[0].pk}/viewing/", {"position": 1800})
    assert rate(api, lessons[0], stars=4, difficulty="too_easy")["id"] == meant.pk
    page = pages.get(lessons[0].get_absolute_url()).text
    assert f"level, for {meant}?" in page
    (action,) = [a["action"] for _, a in builders.elements(page) if a.get("id") == "rating"]
    pages.post(action, {"stars": 5, "difficulty": "too_easy", "finished": "on"})
    assert positions(meant, other) == [LESSON + NUDGE, LESSON]


def test_videos_studied_before_a_goal_was_added_count_for_it(api, pottery, lessons):
    study(api, lessons[:2])
    rate(api, lessons[2], stars=2, difficulty="too_hard")
    added = api.post("/api/v1/goals/", {"skill": "Pottery"}).json()
    assert added["progress"] == pytest.approx(2 * LESSON)


def test_earlier_study_counts_once_a_new_skill_has_been_matched(api, lessons, run_tasks):
    study(api, lessons[:2])
    api.post("/api/v1/goals/", {"skill": "Pottery"})
    run_tasks()
    assert standing(api) == ("beginner", 2 * LESSON)


def test_a_goal_that_is_removed_and_added_again_has_its_study_back(api, learner, goal, lessons):
    study(api, lessons[:7])
    remove_goal(goal)
    again = add_goal(learner, goal.skill, target=2)[0]
    assert (again.level, again.progress) == (1, pytest.approx(0.5))


def test_a_level_that_is_set_up_and_back_keeps_its_study(api, goal, lessons):
    study(api, lessons[:2])
    for level in (2, 0):
        change_goal(goal, level=level)
    assert standing(api) == ("beginner", 2 * LESSON)


def test_a_level_that_is_set_back_holds_until_the_next_video(api, goal, lessons):
    study(api, lessons[:7])
    change_goal(goal, level=0)
    assert standing(api) == ("beginner", MOST_CARRIED)
    rate(api, lessons[7], stars=4, difficulty="too_easy")
    assert standing(api) == ("intermediate", 0.5)


def test_a_video_no_longer_called_off_topic_earns_again(api, learner, goal, lessons):
    study(api, lessons[:1])
    feedback.skip(learner, goal, lessons[0], "off_topic")
    forget_skips(goal)
    assert standing(api) == ("beginner", LESSON)


@pytest.mark.django_db
@pytest.mark.parametrize("title", ["Introduction to pottery: coils", "Advanced pottery: coils"])
@pytest.mark.parametrize(("minutes", "most"), [(5, 0.3), (45, 0.5), (600, 0.5)])
def test_the_only_talk_on_a_skill_does_not_earn_a_level(api, learner, title, minutes, most):
    talk = builders.video(title, duration=minutes * 60)
    add_goal(learner, builders.skill("Pottery", topics=[(0, "coils")]))
    after = rate(api, talk, **STUDIED)
    assert after["level"] == "beginner"
    assert 0 < after["progress"] <= most + 1e-9


@pytest.mark.parametrize(
    ("reported", "earned"), [(1800, LESSON), (5 * 3600, MOST_PER_VIDEO), (99 * 3600, 12 / 180)]
)
def test_an_unknown_length_earns_what_the_learners_own_player_saw_within_reason(
    api, learner, lessons, reported, earned
):
    (unknown,) = builders.course("Pottery", ["Tools"], 11, stated_level="Beginner")
    # With a written topic that no lesson has, minutes are all that counts.
    add_goal(learner, builders.skill("Pottery", topics=[(2, "lustre")]))
    record_viewing(learner, unknown, reported, reported)
    rate(api, unknown, stars=4)
    assert standing(api) == ("beginner", earned)


@pytest.mark.parametrize(("fit", "counts"), [(0.65, False), (0.9, True)])
def test_a_video_watched_for_another_skill_counts_only_if_it_surely_fits(
    learner, goal, lessons, fit, counts
):
    weaving = builders.skill("Weaving")
    weaving.matches.create(resource=lessons[0], fit=fit, similarity=0, level=0)
    Skill.objects.update(matched_at=timezone.now())
    other = add_goal(learner, "Weaving")[0]
    feedback.rate(learner, lessons[0], 4, finished=True, goal=goal)
    other.refresh_from_db()
    assert (other.progress > 0) == counts
