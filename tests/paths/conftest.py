import pytest

from recommender.learning import feedback
from recommender.paths.models import Question
from tests import builders

TOPICS = [(0, "Clay"), (0, "Wedging"), (0, "Coils"), (0, "Tools"), (1, "Wheel"), (2, "Glaze")]


@pytest.fixture
def pottery(lessons):
    """No lesson is on Tools."""
    return builders.skill("Pottery", TOPICS)


def ask(skill, level, count=8, topic="Clay"):
    topic = skill.topics.filter(name=topic).first()
    return [
        Question.objects.create(
            skill=skill,
            level=level,
            topic=topic,
            text=f"Question {level}.{n}",
            answer=f"Yes {n}",
            wrong=["No", "Never", "Hardly"],
            explanation="Because of the clay.",
        )
        for n in range(count)
    ]


def study(user, videos):
    for video in videos:
        feedback.rate(user, video, 4, finished=True)


def path(api, goal):
    return api.get(f"/api/v1/goals/{goal.pk}/path/").json()


def topics(path):
    return {topic["name"]: topic for level in path["levels"] for topic in level["topics"]}


def position(api, goal):
    found = api.get(f"/api/v1/goals/{goal.pk}/").json()
    return ["beginner", "intermediate", "advanced", "mastered"].index(found["level"]), round(
        found["progress"], 9
    )
