"""Pools that the worker stores for every web process."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from recommender.learning import pool_files, pools, sequels, tasks
from recommender.learning.models import StoredPool, Tally
from recommender.learning.pooling import make_pool
from recommender.learning.wording import Texts
from recommender.matching.matcher import match_skill


@pytest.fixture
def stored(pottery, monkeypatch, django_capture_on_commit_callbacks):
    monkeypatch.setattr(tasks, "WORTH_STORING", 1)
    with django_capture_on_commit_callbacks(execute=True):
        match_skill(pottery)
    return pottery


def test_a_web_process_reads_the_pool_that_matching_stored(stored, lessons, monkeypatch):
    made = make_pool(stored)
    monkeypatch.delattr(pools, "make_pool")
    read = pools.pool_of(stored)
    assert read.ids.tolist() == [each.pk for each in lessons]
    assert read.row_of == made.row_of
    assert np.array_equal(read.features, made.features)
    assert read.spoken["en"].all()
    assert pool_files.to_bytes(read) == pool_files.to_bytes(made)


def test_new_likes_arrive_once_the_worker_has_renewed_it(stored, lessons, monkeypatch, run_tasks):
    monkeypatch.setattr(pools, "FRESH_SECONDS", 1e-9)
    first = pools.pool_of(stored)
    tasks.renew_pools.enqueue()
    run_tasks()
    assert pools.pool_of(stored) is first

    Tally.objects.create(resource=lessons[1], raters=9, sequels=[[lessons[3].pk, 0.25]])
    tasks.renew_pools.enqueue()
    run_tasks()
    renewed = pools.pool_of(stored)
    assert (renewed.raters[1], dict(renewed.sequels)) == (9, {1: {3: 0.25}})


def test_renewing_keeps_the_pool_of_a_match_that_came_meanwhile(stored):
    def match_again(*_progress):
        match_skill(stored)
        pools.store_pool(stored)

    tasks.renew_pools.function(match_again)
    assert pools.without_pool() == []


def test_an_earlier_match_is_not_offered(stored, lessons):
    lessons[0].delete()
    match_skill(stored)
    assert pools.without_pool() == [stored]
    assert len(pools.pool_of(stored).ids) == 9


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:900] + data[1000:]])
def test_a_damaged_pool_is_made_again(stored, damage):
    whole = bytes(StoredPool.objects.get().data)
    StoredPool.objects.update(data=damage(whole))
    assert len(pools.pool_of(stored).ids) == 10
    pools.store_pool(stored)
    assert bytes(StoredPool.objects.get().data) == whole


def test_a_process_keeps_only_so_many_videos(pottery, monkeypatch):
    monkeypatch.setattr(pools, "_kept", type(pools._kept)(40, pools._kept.getsizeof))
    pools.pool_of(pottery)
    pottery.pk += 1
    pools.pool_of(pottery)
    assert list(pools._kept) == [pottery.pk]


@given(st.lists(st.tuples(st.frozensets(st.sampled_from("abcdef")), st.integers(-2, 2))))
def test_likeness_is_a_sum_of_cosines(rows):
    texts, amounts = [text for text, _ in rows], np.array([amount for _, amount in rows], float)
    has = np.array([[word in text for word in "abcdef"] for text in texts]).reshape(-1, 6)
    vectors = has * np.log((len(texts) + 1) / np.maximum(has.sum(axis=0), 1))
    vectors /= np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-12)
    assert Texts.of(texts).likeness(amounts) == pytest.approx(vectors @ vectors.T @ amounts)


ROWS = st.integers(0, 9)


@given(st.dictionaries(ROWS, st.dictionaries(ROWS, st.floats(0, 1), min_size=1)))
def test_packed_sequels_read_as_they_were(by_row):
    assert dict(sequels.Packed.of(by_row)) == by_row
