from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from metadata.catalog.models import Resource
from metadata.quality.scores import (
    PUBLISHED,
    Metadata,
    Norm,
    availability_score,
    metadata_of,
    normal_score,
)

counts = st.integers(0, 500)


def scores(metadata, benchmark=PUBLISHED):
    return availability_score(metadata, benchmark), normal_score(metadata, benchmark)


def test_the_worked_example():
    record = Metadata(title=4, description=120, subjects=9, level=True, language=True)
    assert scores(record) == pytest.approx((4.76 / 5.93, 3.83 / 5.93))


def test_a_complete_record_scores_exactly_one_and_an_empty_one_nothing():
    assert scores(Metadata(5, 50, 4, True, True, True, True)) == (1, 1)
    assert scores(Metadata()) == (0, 0)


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


@given(st.builds(Metadata, counts, counts, counts, *[st.booleans()] * 4))
def test_the_normal_score_never_exceeds_availability(record):
    available, normal = scores(record)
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
