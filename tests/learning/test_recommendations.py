import pytest

from oerdash.accounts.models import User
from recommender.learning import feedback
from recommender.learning.goals import add_goal, change_goal, forget_skips
from recommender.learning.recommend import Status, next_video
from recommender.learning.tasks import count_likes
from recommender.learning.watching import record_viewing
from recommender.learning.weights import weights_of
from tests.builders import CUES, course, record, skill, store, video

pytestmark = pytest.mark.django_db
TALK = "Introduction to pottery"
SHORT, LONG = 240, 3600


def first_step(user, **fields):
    return next_video(user, add_goal(user, skill("Pottery", **fields))[0])


def person(name, **profile):
    return User.objects.create_user(f"{name}@example.org", **profile)


@pytest.fixture
def talks():
    """Equal but for their length."""
    return store([record(TALK, duration=seconds) for seconds in [SHORT, LONG] * 6])


def show_taste(user, talks, liked):
    for talk in talks[:10]:
        feedback.rate(user, talk, 5 if talk.duration == liked else 1)


@pytest.mark.parametrize("liked", [SHORT, LONG])
def test_a_taste_for_short_or_long_videos_is_learned(learner, talks, liked):
    goal = first_step(learner).goal
    show_taste(learner, talks, liked)
    assert next_video(learner, goal).resource.duration == liked


def test_a_newcomer_starts_from_the_learners_most_like_them(talks):
    pottery = skill("Pottery")
    tastes = {"Nurse": SHORT, "Actuary": LONG}
    for number, (occupation, liked) in enumerate(2 * [*tastes.items()]):
        peer = person(f"peer{number}", occupation=occupation, country="DE")
        add_goal(peer, pottery)
        show_taste(peer, talks, liked)
    for occupation, liked in tastes.items():
        new = person(f"new-{occupation}", occupation=occupation.lower(), country="DE")
        assert next_video(new, add_goal(new, pottery)[0]).resource.duration == liked
    unlike = person("unlike", occupation="Baker", country="PE")
    assert weights_of(unlike) == pytest.approx(weights_of(person("blank")))


@pytest.mark.parametrize("order", [1, -1])
def test_an_open_licence_is_preferred_among_equals(learner, order):
    for licence in ["", "All rights reserved", "CC BY-NC 4.0", "CC BY 4.0"][::order]:
        video(TALK, licence=licence)
    assert first_step(learner).resource.licence == "CC BY 4.0"


def test_another_language_is_offered_only_with_captions_that_the_learner_reads(learner):
    video(TALK, language="fr", captions={"de": CUES})
    captioned = video(TALK, language="fr", captions={"en": CUES})
    step = first_step(learner)
    assert step.resource == captioned
    assert "captions" in step.reason
    assert feedback.rate(learner, captioned, 4).next.resource is None
    learner.other_languages = ["fr"]
    assert "captions" not in next_video(learner, step.goal).reason
    learner.other_languages = ["ja"]
    assert next_video(learner, step.goal).status == Status.NONE_IN_LANGUAGE


def test_part_one_of_a_talk_comes_before_a_more_attractive_part_two(learner):
    event = {"series": "ClayConf", "series_kind": "event"}
    video(f"{TALK}, part 2", licence="CC0", captions={"en": CUES}, **event)
    first = video(f"{TALK}, part 1", **event)
    assert first_step(learner).resource == first


@pytest.mark.parametrize("series", ["", "ClayConf"])
def test_the_parts_of_a_talk_are_not_called_a_course(learner, series):
    parts = [video(f"{TALK}, part {n}", series=series, series_kind="event") for n in (1, 2)]
    reasons = [first_step(learner).reason, feedback.rate(learner, parts[0], 5).next.reason]
    assert [each for each in reasons if "None" in each or "ClayConf" in each] == []


def test_a_liked_course_is_continued_and_a_disliked_one_left(learner):
    for series in ("Pottery basics", "Pottery for everybody"):
        course(series, ["Clay", "Coils", "Slabs"], duration=600)
    start = first_step(learner)
    name = start.resource.series.title
    assert f"where “{name}” starts" in start.reason
    liked = feedback.rate(learner, start.resource, 5).next
    assert (liked.resource.series.title, liked.resource.position) == (name, 2)
    assert f"Continues “{name}”" in liked.reason
    disliked = feedback.rate(learner, start.resource, 1).next
    assert disliked.resource.series.title != name
    assert disliked.resource.position == 1


def test_a_lesson_after_a_skipped_one_is_not_called_the_start(learner, goal, lessons):
    step = feedback.skip(learner, goal, lessons[0], "will_not_play")
    assert step.resource == lessons[1]
    assert "starts" not in step.reason
    assert "Continues" not in step.reason


def test_too_long_brings_a_shorter_video(learner):
    refused, _, shorter = (video(TALK, duration=seconds) for seconds in (900, 840, 120))
    step = feedback.skip(learner, first_step(learner).goal, refused, "too_long")
    assert step.resource == shorter
    assert "Shorter" in step.reason


def test_a_topic_is_called_new_only_until_it_is_covered(learner):
    for _ in range(2):
        video("Pottery basics: coils")
    step = first_step(learner, topics=[(0, "coils")])
    assert "new to you: coils" in step.reason
    after = feedback.rate(learner, step.resource, 4, finished=True).next
    assert after.resource
    assert "new to you" not in after.reason


def test_other_learners_are_cited_only_when_they_liked_it(learner, run_tasks):
    _, liked = video(TALK), video(TALK)
    for number in range(4):
        feedback.rate(person(f"fan{number}"), liked, 5)
    count_likes.enqueue()
    run_tasks()
    step = first_step(learner)
    assert (step.resource, step.reason) == (liked, "Other learners rated it well.")
    assert "Other learners" not in feedback.rate(learner, liked, 4).next.reason


@pytest.mark.parametrize(("position", "reason"), [(300, "started"), (1800, "Rate it")])
def test_a_video_that_was_begun_comes_first(learner, goal, lessons, position, reason):
    record_viewing(learner, lessons[3], position)
    step = next_video(learner, goal)
    assert step.resource == lessons[3]
    assert reason in step.reason


def test_a_step_up_is_named_when_the_level_has_nothing_left(learner, goal, lessons):
    steps = [feedback.skip(learner, goal, lesson) for lesson in lessons]
    assert ["step up" in step.reason for step in steps[:6]] == [False] * 5 + [True]
    assert steps[-1].status == Status.NONE_LEFT


def test_easier_videos_are_not_offered_to_fill_a_gap(learner):
    video(TALK)
    goal = first_step(learner).goal
    change_goal(goal, level=2, target=3)
    assert next_video(learner, goal).status == Status.NONE_AT_LEVEL


@pytest.mark.parametrize(("reason", "offered"), [("off_topic", 0), ("will_not_play", 1)])
def test_off_topic_speaks_of_one_skill_only(learner, goal, lessons, reason, offered):
    ceramics = add_goal(learner, skill("Ceramics", aliases=["Pottery"]))[0]
    feedback.skip(learner, goal, lessons[0], reason)
    assert next_video(learner, ceramics).resource == lessons[offered]


def test_too_long_leaves_a_liked_course_and_a_begun_video_for_a_shorter_one(learner):
    lessons = course("Pottery basics", ["Clay", "Wedging", "Coils", "Slabs"], duration=900)
    longer, shorter = video(TALK, duration=2000), video(TALK, duration=850)
    goal = first_step(learner).goal
    feedback.rate(learner, lessons[0], 5)
    record_viewing(learner, longer, 100)
    assert feedback.skip(learner, goal, lessons[1], "too_long").resource == shorter


def test_too_long_passes_over_longer_lessons_and_says_when_none_is_shorter(learner):
    lessons = [
        video(f"Part {place}", series="Pottery basics", position=place, duration=seconds)
        for place, seconds in enumerate([900, 1200, 600, 300], 1)
    ]
    goal = first_step(learner).goal
    steps = [feedback.skip(learner, goal, lessons[n], "too_long") for n in (0, 2, 3)]
    assert [step.resource for step in steps] == [lessons[2], lessons[3], lessons[1]]
    assert ["Nothing shorter" in step.reason for step in steps] == [False, False, True]


@pytest.mark.parametrize("first_act", ["skip", "withdrawn rating"])
def test_only_a_standing_rating_fixes_the_starting_weights(learner, talks, first_act):
    goal = first_step(learner).goal
    if first_act == "skip":
        feedback.skip(learner, goal, talks[0])
    else:
        feedback.rate(learner, talks[0], 3)
        feedback.withdraw_rating(learner, talks[0])
    show_taste(person("peer", occupation="Nurse"), talks, SHORT)
    learner.occupation = "Nurse"
    assert weights_of(learner) == pytest.approx(weights_of(person("new", occupation="Nurse")))


def test_bringing_back_skipped_videos_includes_those_skipped_for_another_goal(
    learner, goal, lessons
):
    ceramics = add_goal(learner, skill("Ceramics", aliases=["Pottery"]))[0]
    elsewhere = video("Weaving")
    for skipped, reason in [(lessons[0], ""), (lessons[1], "off_topic"), (elsewhere, "")]:
        feedback.skip(learner, ceramics, skipped, reason)
    forget_skips(goal)
    assert next_video(learner, goal).resource == lessons[0]
    assert {skip.resource for skip in learner.skips.all()} == {lessons[1], elsewhere}
