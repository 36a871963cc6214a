from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from metadata.catalog.models import Resource
from metadata.quality.scores import (
    PUBLISHED,
    Metadata,
    Norm,
    best_edits,
    metadata_of,
    presence,
    refit,
    unpacked,
)

counts = st.integers(0, 500)
records = st.builds(Metadata, counts, counts, counts, *[st.booleans()] * 4)
controlled = st.lists(records.map(lambda each: each._replace(title=each.title + 1)), min_size=1)
benchmarks = st.just(PUBLISHED) | controlled.map(refit)


def normal_score(metadata, benchmark):
    return benchmark.scores(metadata)[1]


def test_the_worked_example():
    record = Metadata(title=4, description=120, subjects=9, level=True, language=True)
    assert PUBLISHED.scores(record) == pytest.approx((4.76 / 5.93, 3.83 / 5.93))


def test_a_complete_record_scores_exactly_one_and_an_empty_one_nothing():
    assert PUBLISHED.scores(Metadata(5, 50, 4, True, True, True, True)) == (1, 1)
    assert PUBLISHED.scores(Metadata()) == (0, 0)


@pytest.mark.parametrize(
    ("norm", "length", "rating"),
    [
        (Norm(5, 2), 5, 1),
        (Norm(5, 2), 7, 1),
        (Norm(5, 2), 8, 0.5),
        (Norm(5, 0), 5, 1),
        (Norm(5, 0), 6, 0),
    ],
)
def test_a_refitted_mean_can_be_met_and_a_deviation_be_zero(norm, length, rating):
    refitted = replace(PUBLISHED, importance={"title": 1}, norms={"title": norm})
    assert normal_score(Metadata(title=length), refitted) == rating


@given(records, benchmarks)
def test_the_normal_score_never_exceeds_availability(record, benchmark):
    available, normal = benchmark.scores(record)
    assert 0 <= normal <= available <= 1


@pytest.mark.parametrize(
    ("origin", "counts"),
    [("stated", True), ("title", True), ("captions", False), ("player", False)],
)
def test_a_videos_captions_count_and_its_length_unless_it_is_estimated(origin, counts):
    video = Resource(
        title="Centring  the clay",
        description=" ",
        likely_language="en",
        duration=600,
        duration_source=origin,
        caption_codes=" en ",
    )
    assert metadata_of(video) == Metadata(3, time_required=counts, accessibility=True)


def test_the_best_edits_of_the_worked_example():
    edits = best_edits(Metadata(title=4, description=120, subjects=9, language=True))
    assert [(edit.field, round(edit.gain, 2), edit.best) for edit in edits] == [
        ("level", 0.17, None),
        ("accessibility", 0.10, None),
        ("time_required", 0.10, None),
        ("description", 0.08, range(15, 95)),
        ("subjects", 0.07, range(1, 9)),
    ]


@given(records, benchmarks)
def test_each_edit_gains_what_it_promises_and_together_they_reach_one(record, benchmark):
    before, edits = normal_score(record, benchmark), best_edits(record, benchmark)
    for edit in edits:
        for amount in (edit.best[0], edit.best[-1]) if edit.best else (True,):
            after = normal_score(record._replace(**{edit.field: amount}), benchmark)
            assert after - before == pytest.approx(edit.gain)
    assert before + sum(edit.gain for edit in edits) == pytest.approx(1)


def test_a_refit_takes_shares_of_all_records_and_lengths_of_those_that_have_one():
    fitted = refit([Metadata(4, 10, level=True), Metadata(8, 0, level=True), Metadata(6, 30)])
    assert fitted.weight("level") == pytest.approx((2 / 3) / (1 + 2 / 3 + 2 / 3))
    assert fitted.weight("subjects") == 0
    assert fitted.norms["description"] == Norm(20, 10)


@given(records)
def test_a_record_survives_being_packed(record):
    assert unpacked(presence(record), *record[:3]) == record
