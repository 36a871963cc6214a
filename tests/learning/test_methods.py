from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from recommender.learning import progress
from recommender.learning.descent import descend
from recommender.learning.preferences import DEFAULT
from recommender.learning.progress import Study, stand
from recommender.learning.ranking import Learner, Verdict, choose
from tests.learning.pools import features, pool_from

seeds = st.integers(0, 2**32 - 1)
levels = st.integers(0, 2)
studies = st.builds(
    lambda level, minutes, topic, finished, felt, carried: Study(
        level, minutes, 0.1, topic, finished, felt == "easy", felt == "hard", carried
    ),
    levels,
    st.floats(0, 3),
    st.sampled_from(["", "clay", "glaze"]),
    st.booleans(),
    st.sampled_from(["", "easy", "hard"]),
    st.booleans(),
)


def walk(random, pool, languages, level, too_long=0.5):
    """The rows offered to a learner of any taste, who rates or skips until none is left."""
    weights, verdicts, rows = random.normal(size=len(DEFAULT.names)), [], []
    while choice := choose(pool, Learner(weights, frozenset(languages), verdicts), level):
        assert choice.row not in rows
        rows.append(choice.row)
        flags = (random.random(3) < [0.5, 0.5, too_long]).tolist()
        verdicts.append(Verdict(int(pool.ids[choice.row]), int(random.integers(0, 6)), *flags))
    return rows


@given(seeds)
def test_features_are_finite_and_small_whatever_is_unknown(seed):
    assert np.abs(features(np.random.default_rng(seed), 20)).max() < 3


@given(seeds, st.integers(1, 200))
def test_descent_lowers_the_loss_to_nearly_that_of_the_ridge_solution(seed, count):
    random = np.random.default_rng(seed)
    x, stars = features(random, count), random.integers(1, 6, count)
    x = np.hstack([x, random.uniform(-1, 1, (count, len(DEFAULT.names) - x.shape[1]))])
    y, start, pull = (stars - 1) / 4, DEFAULT.default, DEFAULT.pull

    def loss(weights):
        return np.sum((x @ weights - y) ** 2) + pull @ (weights - start) ** 2

    best = np.linalg.solve(x.T @ x + np.diag(pull), x.T @ y + pull * start)
    assert loss(DEFAULT.learn(start, x, stars)) - loss(best) < 0.001 * (loss(start) - loss(best))


@given(seeds, st.integers(1, 40))
def test_descent_takes_plain_steps_down_the_gradient(seed, steps):
    random = np.random.default_rng(seed)
    x, y, start = random.random((6, 4)), random.random(6), random.random(4)
    weights = start.copy()
    for _ in range(steps):
        weights -= x.T @ (x @ weights - y) / (x.T @ x).sum(axis=1).max()
    assert descend(start, x, y, np.zeros(4), steps) == pytest.approx(weights)


def test_without_ratings_the_weights_stay_at_their_start():
    start = DEFAULT.vector({"length": 0.3})
    learned = DEFAULT.learn(start, np.zeros((0, len(start))), np.array([]))
    assert learned == pytest.approx(start)


@given(st.integers(0, 3), st.lists(studies, max_size=40))
def test_level_and_progress_stay_within_their_bounds(start, history):
    level, share = replay(start, history)
    assert 0 <= level <= progress.MASTERED
    assert 0 <= share < 1


@given(levels, st.lists(studies, max_size=20), studies)
def test_only_too_hard_moves_a_learner_back_and_no_video_skips_a_level(start, history, last):
    last = last._replace(carried=False)
    before, after = replay(start, history), replay(start, [*history, last])
    assert after <= before if last.too_hard else after >= before
    assert abs(after[0] - before[0]) <= 1


def test_a_topic_counts_only_the_first_time():
    clay, glaze = (Study(0, 0.1, 0.15, topic, finished=True) for topic in ("clay", "glaze"))
    assert replay(0, [clay, clay]) < replay(0, [clay, glaze])


@given(seeds, levels, st.sampled_from(["en", "fr", "de", "ja"]))
def test_each_video_that_a_learner_can_follow_is_offered_once_and_no_other(seed, level, language):
    random = np.random.default_rng(seed)
    pool = pool_from(random)

    def has(masks, code, row):
        return code in masks and masks[code][row]

    suitable = {
        row
        for row in np.flatnonzero(pool.level >= level)
        if has(pool.spoken, language, row)
        or has(pool.captioned, language, row)
        or (language == "en" and has(pool.spoken, "", row))
    }
    assert set(walk(random, pool, [language], level)) == suitable


@given(seeds)
def test_levels_rise_and_within_one_no_part_comes_before_an_earlier_part(seed):
    random = np.random.default_rng(seed)
    pool = pool_from(random)
    rows = walk(random, pool, ["en", "fr"], 0, too_long=0)
    assert pool.level[rows].tolist() == sorted(pool.level)
    for course in (1, 2, 3):
        parts = [(pool.level[row], row) for row in rows if pool.course[row] == course]
        assert parts == sorted(parts)


@given(seeds)
def test_too_long_never_brings_a_longer_video_while_the_level_has_a_shorter_one(seed):
    random = np.random.default_rng(seed)
    pool = pool_from(random)
    rows = walk(random, pool, ["en", "fr"], 0, too_long=1)
    for place, (refused, offered) in enumerate(pairwise(rows), 1):
        left = [pool.seconds[row] for row in rows[place:] if pool.level[row] == pool.level[offered]]
        if any(0 < seconds < pool.seconds[refused] for seconds in left):
            assert 0 < pool.seconds[offered] < pool.seconds[refused]


def replay(start, studies):
    return stand(start, studies)[:2]
