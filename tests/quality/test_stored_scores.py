import pytest

from metadata.catalog.editing import save_edit
from metadata.quality.models import Score
from metadata.quality.scoring import score_earlier_resources
from metadata.quality.sheet import sheet_of
from metadata.quality.signals import scored
from recommender.learning.lengths import estimate
from recommender.learning.models import Viewing
from recommender.learning.pooling import features_outside_pools
from tests.builders import record, store, video

pytestmark = pytest.mark.django_db

EXAMPLE = {
    "description": "word " * 120,
    "subjects": [f"subject {n}" for n in range(9)],
    "stated_level": "Beginner",
}


def stored(resource):
    score = Score.objects.get(resource=resource)
    return pytest.approx((score.availability * 5.93, score.normal * 5.93))


def test_scores_follow_imports_and_edits():
    link = "https://example.org/clay.mp4"
    made = video("How to centre clay", link=link, **EXAMPLE)
    assert stored(made) == (4.76, 3.83)
    assert made.score.predicted is None
    (made,) = store([record("How to centre clay", link, duration=60)])
    assert stored(made) == (5.34, 4.41)
    made.stated_level = ""
    save_edit(made, ["stated_level"])
    assert stored(made) == (4.36, 3.43)


def test_those_who_listen_are_given_the_scores():
    heard = []

    def listen(resources, **kwargs):
        heard.extend(each.score.normal for each in resources)

    scored.connect(listen)
    video("How to centre clay", **EXAMPLE)
    scored.disconnect(listen)
    assert heard == [pytest.approx(3.83 / 5.93)]


def test_an_earlier_sites_resources_are_scored():
    made = video("How to centre clay", **EXAMPLE)
    Score.objects.all().delete()
    score_earlier_resources()
    assert stored(made) == (4.76, 3.83)


def test_a_withheld_description_costs_points_but_no_rank():
    described = video("How to centre clay", description="word " * 50)
    bare, withheld = video("How to centre clay"), video("How to centre clay")
    withheld.description_withheld = True
    assert stored(withheld) == (1.92, 1.92)
    quality = [features_outside_pools(each)["quality"] for each in (described, withheld, bare)]
    assert quality[0] == quality[1] > quality[2]


def test_a_length_from_players_earns_nothing(learner, other_learner):
    made = video("How to centre clay")
    for user in (learner, other_learner):
        Viewing.objects.create(user=user, resource=made, reported_duration=600)
    estimate(made.pk)
    made.refresh_from_db()
    assert made.duration == 600
    assert stored(made) == (1.92, 1.92)
    assert sheet_of(made).availability == made.score.availability
