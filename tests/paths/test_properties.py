"""Seeded runs of the whole product on random catalogues, and the plain methods under Hypothesis."""

from collections import Counter
from datetime import date
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from metadata.catalog.models import Resource
from recommender.learning import feedback
from recommender.learning.goals import add_goal, goals_of
from recommender.learning.paths import assessment
from recommender.learning.paths.outline import path_of
from recommender.learning.paths.schedule import Week
from recommender.learning.recommend import next_video
from recommender.matching.matcher import match_skill
from recommender.paths import editing, quiz
from recommender.skills.topics import Draft
from tests import builders
from tests.paths.conftest import ask, study

WORDS = ["Clay", "Coils", "Slabs", "Wheel", "Glaze", "Kilns", "Lustre"]
LEVELS = ["Beginner", "Intermediate", "Advanced"]


def add_course(random, series):
    return builders.store(
        [
            builders.record(
                f"{random.choice(WORDS)} {chr(97 + n)}{n}",
                series=series,
                position=n + 1,
                unit=f"On {WORDS[n // 4]}",
                stated_level=LEVELS[n // 7],
                duration=random.choice([None, 240, 900, 1800, 3600, 9000]),
            )
            for n in range(random.randint(8, 21))
        ]
    )


def begin(random, learner):
    videos = add_course(random, "Pottery") + add_course(random, "Pottery at home")
    written = [(n // 3, word) for n, word in enumerate(WORDS)] if random.random() < 0.5 else []
    goal = add_goal(learner, builders.skill("Pottery", written), target=random.randint(1, 3))[0]
    assessment.place(goal, [t.pk for t in goal.skill.topics.all() if random.random() < 0.2])
    return goal, videos


def act(random, learner, goal, video):
    felt = random.choice(["", "", "", "too_easy", "too_hard"])
    feedback.rate(learner, video, 4, felt, finished=random.random() < 0.8, goal=goal)


def fresh(learner):
    return next_video(learner, goals_of(learner).get()).goal


def pass_checks(goal):
    while check := assessment.start_check(goal):
        assessment.answer_check(goal, check.attempt.pk, [each.right for each in check.questions])


@pytest.mark.parametrize("seed", range(12))
def test_watching_the_hours_left_reaches_the_target_and_less_does_not(learner, seed):
    random = Random(seed)
    goal, videos = begin(random, learner)
    ask(goal.skill, random.randrange(3), count=2)
    for video in random.sample(videos, random.randint(0, 3)):
        act(random, learner, goal, video)
    path = path_of(fresh(learner))
    assert path.plan.seconds == sum(video.duration or 720 for video, _ in path.planned)
    for video, _seconds in path.planned:
        assert not fresh(learner).reached
        study(learner, [video])
    pass_checks(goal)
    goal = fresh(learner)
    assert goal.reached != path.plan.is_short
    assert (goal.level, goal.progress) == pytest.approx(path.plan.end[:2])


def edit_topics(random, skill):
    drafts = [
        Draft(
            f"{random.choice(WORDS)} {n}", random.randrange(3), [random.choice(WORDS)], id=topic.pk
        )
        for n, topic in enumerate(skill.topics.all())
        if random.random() < 0.7
    ]
    editing.set_topics(skill, [*drafts, Draft(random.choice(WORDS), random.randrange(3))])


def change_videos(random, skill):
    for video in random.sample(list(Resource.objects.all()), 6):
        video.hidden, video.stated_level = random.random() < 0.5, random.choice(LEVELS)
        video.duration = random.choice([None, 60, 7200])
        video.save()


CHANGES = [
    edit_topics,
    change_videos,
    lambda random, skill: editing.restore_path(skill),
    lambda random, skill: ask(skill, random.randrange(3), count=1),
    lambda random, skill: skill.questions.all().delete(),
    lambda random, skill: add_course(random, f"Pottery {random.randrange(1000)}"),
]


@pytest.mark.parametrize("seed", range(8))
def test_no_change_to_the_catalogue_or_the_path_lowers_progress(learner, seed):
    random = Random(seed)
    goal, videos = begin(random, learner)
    for video in random.sample(videos, 10):
        act(random, learner, goal, video)
        if random.random() < 0.5:
            pass_checks(goal)
        before = fresh(learner)
        random.choice(CHANGES)(random, before.skill)
        match_skill(before.skill)
        after = fresh(learner)
        assert after.level + after.progress >= before.level + before.progress - 1e-9
        assert after.level >= before.level


def test_too_hard_on_a_video_that_only_matches_later_costs_nothing(learner, goal, lessons):
    study(learner, lessons[:3])
    (late,) = builders.course("Pottery", ["Sieving"], 11, stated_level="Beginner", duration=60)
    feedback.rate(learner, late, 2, "too_hard", goal=goal)
    before = fresh(learner).progress
    match_skill(goal.skill)
    assert fresh(learner).credits.count() == 4
    assert fresh(learner).progress >= before


@given(st.integers(15, 3600), st.lists(st.integers(1, 10_000), max_size=30))
def test_sessions_hold_everything_once_and_no_seven_days_exceed_the_weekly_time(minutes, lengths):
    week = Week(minutes, date(2030, 1, 1))
    sessions, watched = week.spread(lengths), Counter()
    for piece in (piece for session in sessions for piece in session.pieces):
        assert piece.start == watched[piece.index] < piece.end
        watched[piece.index] = piece.end
    assert list(watched.values()) == lengths
    assert week.finish(sum(lengths)) == (sessions[-1].day if sessions else None)
    for first in sessions[:10]:
        within = [s.seconds for s in sessions if 0 <= (s.day - first.day).days < 7]
        assert sum(within) <= minutes * 60


def test_the_right_answer_is_as_likely_in_any_place():
    bank = [quiz.Asked(n, "?", list("abcd"), 0, "", "", False) for n in range(8)]
    drawn = [each for seed in range(200) for each in quiz.draw(bank, {}, Random(seed))]
    assert {each.options[each.right] for each in drawn} == {"a"}
    assert all(160 < n < 240 for n in Counter(each.right for each in drawn).values())
