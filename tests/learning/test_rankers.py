from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from recommender.learning import published, sequels, signals
from recommender.learning.preferences import DEFAULT, OF_VIDEO, of_length
from recommender.learning.rankers import RANKERS
from recommender.learning.ranking import EXPLORE_ONE_IN, choose
from recommender.learning.situation import Verdict, Why
from recommender.learning.tastes import Taste, tastes
from recommender.learning.wording import Texts, words_of
from tests.learning.pools import features, newcomer, plain_pool, pool_from

seeds = st.integers(0, 2**32 - 1)
histories = st.lists(st.lists(st.integers(1, 9), max_size=12), max_size=8)


def liked(*rows):
    return [Verdict(100 + row, stars=4, finished=True) for row in rows]


def test_the_published_features_scale_popularity_and_length_among_the_skills_videos():
    x = published.describe(
        net_likes=np.array([-10.0, 0, 90]),
        fit=np.array([0.5, 0.6, 0.9]),
        seconds=np.array([60, 660, np.nan]),
        similarity=np.array([0.1, 0.2, 0.3]),
    )
    assert x.tolist() == [[0, 0.5, 0, 0.1], [0.1, 0.6, 1, 0.2], [1, 0.9, 0.5, 0.3]]


def test_the_published_ranker_takes_the_best_cosine_at_the_level_however_small_the_vector():
    x = [[1, 1, 0.5, 1], [0.1, 0.1, 0.1, 0.11], [1, 1, 1, 1]]
    pool, learner = plain_pool(3, published=x, level=[0, 0, 1]), newcomer(weights=np.ones(4))
    assert [published.choose(pool, learner, level).row for level in (0, 1)] == [1, 2]


@pytest.mark.parametrize("ranker", RANKERS, ids=lambda ranker: ranker.name)
@given(seed=seeds, count=st.integers(0, 14))
def test_each_ranker_offers_every_video_once_and_avoids_another_goals(ranker, seed, count):
    pool, verdicts = pool_from(np.random.default_rng(seed), count), []
    pool = replace(pool, course=0 * pool.course, level=0 * pool.level)
    learner = newcomer(
        weights=ranker.model.default,
        languages=frozenset(["en", "fr"]),
        verdicts=verdicts,
        taken={100},
        seed=seed,
    )
    while choice := ranker.choose(pool, learner, 0):
        verdicts += liked(choice.row)
    assert sorted(verdict.video for verdict in verdicts) == pool.ids.tolist()
    assert not verdicts or verdicts[-1].video == 100


def test_another_goals_lesson_does_not_let_the_one_after_it_jump_the_queue():
    pool = plain_pool(3, course=[0, 1, 1], openness=[0, 3, 3])
    assert [choose(pool, newcomer(taken=taken), 0).row for taken in ([], [101])] == [1, 0]


def test_known_topics_and_their_welcome_are_passed_over_until_nothing_else_is_left():
    pool, verdicts = plain_pool(4, course=[1] * 4, topic=[0, 1, 2, 2]), []
    while choice := choose(pool, newcomer(known_topics={"clay"}, verdicts=verdicts), 0):
        verdicts += liked(choice.row)
    assert [verdict.video - 100 for verdict in verdicts] == [2, 3, 0, 1]


def test_topics_come_in_their_order():
    pool = plain_pool(3, topic=[2, 1, 1])
    assert choose(pool, newcomer(), 0).row == 1
    assert choose(pool, newcomer(verdicts=liked(1)), 0).row == 0


@pytest.mark.parametrize(
    ("videos", "learner"),
    [
        ({"flavours": {"Health": np.array([0, 0, 1])}}, {"fields": {"Health": 1}}),
        ({"topic_level": [1, 1, 0]}, {}),
        ({"sequels": {0: {2: 0.1}}}, {}),
        ({"texts": Texts.of([words_of(text) for text in ("Kilns", "Clay", "A kiln")])}, {}),
        (
            {"spoken": {"en": np.array([1, 1, 0]) > 0, "fr": np.array([0, 0, 1]) > 0}},
            {"languages": frozenset(["en", "fr"]), "mother_tongue": "fr"},
        ),
    ],
    ids=["field", "level", "watched next", "like the last", "mother tongue"],
)
def test_each_signal_decides_between_equal_videos(videos, learner):
    learner = newcomer(verdicts=liked(0), **learner)
    assert choose(plain_pool(3, flavours={}), learner, 0).row == 1
    assert choose(plain_pool(3, **{"flavours": {}} | videos), learner, 0).row == 2


@pytest.mark.parametrize("stars", [3, 4])
def test_a_long_course_is_not_unlearned_by_rating_every_lesson_alike(stars):
    pool = plain_pool(42, course=[1] * 40 + [2] * 2)
    learner, seen = newcomer(verdicts=[]), []
    for row in range(40):
        assert choose(pool, learner, 0).row == row
        seen.append(signals.features(pool, learner, 0)[row])
        learner.verdicts.append(Verdict(100 + row, stars, finished=True))
        weights = DEFAULT.learn(DEFAULT.default, np.array(seen), np.full(row + 1, stars))
        learner = replace(learner, weights=weights)


def test_now_and_then_a_new_video_is_tried_but_never_a_poor_fit_nor_within_a_course():
    pool = plain_pool(
        5, raters=[9, 9, 0, 0, 0], openness=[0, 3, 0, 0, 0], fit=[0.9, 0.9, 0.9, 0.9, 0.6]
    )
    learners = [newcomer(verdicts=liked(0), seed=seed) for seed in range(10 * EXPLORE_ONE_IN)]
    choices = [choose(pool, learner, 0) for learner in learners]
    tried = [choice.row for choice in choices if choice.why == Why.EXPLORING]
    assert (len(tried), set(tried)) == (10, {2, 3})
    assert choices == [choose(pool, learner, 0) for learner in learners]
    in_course = replace(pool, course=np.array([1, 1, 0, 0, 0]))
    indifferent = DEFAULT.vector({"next_in_series": 0.01})
    rows = {choose(in_course, replace(each, weights=indifferent), 0).row for each in learners}
    assert rows == {1}


def test_what_was_watched_next_counts_more_than_what_came_later_or_before():
    after = sequels.count([[1, 2, 3, 4]] * 5)[2]
    assert after[3] > after[4]
    assert after[3] > after[1]


@given(histories, st.lists(st.sampled_from([1, 2, 3, 99]), max_size=60))
def test_one_learner_cannot_put_a_video_after_another(others, one):
    counted = sequels.count([*others, one])
    assert all(99 not in after and sum(after.values()) < 1 for after in counted.values())


def rated_by_length(random, stars_for, count=40):
    minutes = np.exp(random.uniform(np.log(2), np.log(70), count))
    x = np.zeros((count, len(DEFAULT.names)))
    x[:, : len(OF_VIDEO)] = features(random, count)
    for name, column in of_length(minutes * 60).items():
        x[:, DEFAULT.names.index(name)] = column
    return x, np.clip(np.round(stars_for(minutes) + random.normal(0, 0.4, count)), 1, 5)


@pytest.mark.parametrize(
    ("stars_for", "taste"),
    [
        (lambda minutes: 5 - 2.5 * np.abs(np.log(minutes / 10)), Taste("length", 0, 10)),
        (lambda minutes: 5.5 - np.log(minutes), Taste("length", -1)),
        (lambda minutes: 0.5 + np.log(minutes), Taste("length", 1)),
    ],
)
def test_a_taste_in_length_is_recognised(stars_for, taste):
    samples = [rated_by_length(np.random.default_rng(seed), stars_for) for seed in range(20)]
    assert sum(taste in tastes(DEFAULT, *sample) for sample in samples) >= 16


def test_ratings_at_random_seldom_show_a_taste_and_equal_ones_never():
    def found(stars_for, seed):
        random = np.random.default_rng(seed)
        return tastes(DEFAULT, *rated_by_length(random, lambda _: stars_for(random)))

    assert sum(bool(found(lambda r: r.integers(1, 6, 40), seed)) for seed in range(100)) < 20
    assert found(lambda _: 99, 0) == []


def test_a_course_holds_when_others_followed_it_too_and_yields_when_most_went_elsewhere():
    def offered(after):
        pool = plain_pool(3, course=[1, 1, 0], sequels={0: after})
        return choose(pool, newcomer(verdicts=liked(0)), 0).row

    assert [offered(after) for after in ({2: 0.1}, {1: 0.5, 2: 0.4}, {1: 0.1, 2: 0.7})] == [1, 1, 2]
