import pytest

from recommender.jobs.models import Demand, Job, Survey
from recommender.learning.goals import add_goal
from recommender.paths.gaps import wanted_topics
from tests import builders


@pytest.fixture
def pottery(lessons):
    return builders.skill("Pottery", [(0, "Clay"), (0, "Tools"), (1, "Kilns"), (2, "Lustre")])


def rows(limit=20):
    return [(r.skill.name, r.topic, r.videos, r.learners) for r in wanted_topics(limit)]


def test_a_goal_wants_the_topics_up_to_its_target(learner, other_learner, pottery):
    assert rows() == []
    add_goal(learner, pottery, target=2)
    add_goal(other_learner, pottery)
    assert rows() == [
        ("Pottery", "Tools", 0, 2),
        ("Pottery", "Clay", 1, 2),
        ("Pottery", "Kilns", 0, 1),
    ]


def test_a_new_site_goes_by_what_jobs_ask_for(pottery):
    survey = Survey.objects.create(job=Job.objects.named("Potter", []), bundled=True, adverts=100)
    Demand.objects.create(survey=survey, skill=pottery, adverts=20)
    Demand.objects.create(survey=survey, skill=builders.skill("Weaving"), adverts=60)
    assert rows(2) == [("Weaving", "The basics", 0, 0), ("Pottery", "Tools", 0, 0)]
    Job.objects.update(hidden=True)
    assert rows() == []
