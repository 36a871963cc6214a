"""No learner's page or list makes more queries for having more on it."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from metadata.catalog.models import Resource
from recommender.learning import feedback, watching
from recommender.learning.goals import add_goal
from recommender.matching.matcher import match_skill
from recommender.tagging.entries import Entry
from recommender.tagging.sheets import Notes, Tags
from tests import builders

PINNED = {
    "/learn/": 19,
    "/api/v1/goals/": 10,
    "/search/?q=lesson&language=en": 13,
    "/api/v1/resources/?q=lesson&language=en": 6,
    "/api/v1/resources/": 4,
    "/api/v1/passages/?q=welcome": 3,
    "/history/": 5,
    "/api/v1/history/": 3,
    "/bookmarks/": 5,
    "/api/v1/bookmarks/": 3,
    "/notes/": 6,
    "/api/v1/notes/": 4,
    "/skills/": 6,
    "/api/v1/skills/": 4,
    "/travel-well/": 6,
    "/api/v1/travel-well/": 3,
    "/series/{video.series_id}/": 6,
    "/watch/{video.pk}/": 27,
    "/api/v1/resources/{video.pk}/tags/": 5,
    "/skills/{goal.skill_id}/": 10,
    "/goals/{goal.pk}/path/": 22,
    "/api/v1/goals/{goal.pk}/path/": 20,
    "rate": 34,
}


def add_a_course(name, lessons, learner, other):
    first = Resource.objects.count() + 1
    titles = [f"{name} lesson {first + number}" for number in range(lessons)]
    videos = builders.course(name, titles, first, duration=60, captions={"en": builders.CUES})
    goal = learner.goals.filter(skill__name=name).first()
    if goal:
        match_skill(goal.skill)
    goal = goal or add_goal(learner, builders.skill(name), target=3)[0]
    shown = Resource.objects.earliest("pk")
    for video in videos[:-2]:
        for user in (learner, other):
            feedback.rate(user, video, 5)
            watching.set_bookmark(user, video, True)
            Tags(user, shown).save(Entry(video.position, f"Tag {user.pk} {video.pk}"))
        Notes(learner, shown).save(Entry(video.position, f"Note {video.pk}"))
    builders.run_tasks()
    return goal, shown


def counted(request, *arguments):
    with CaptureQueriesContext(connection) as queries:
        assert request(*arguments).status_code == 200, arguments
    return len(queries)


def counts(pages, api, **names):
    found = {}
    for path in list(PINNED)[:-1]:
        client = api if path.startswith("/api/") else pages
        client.get(path.format(**names))
        found[path] = counted(client.get, path.format(**names))
    video = api.get(f"/api/v1/goals/{names['goal'].pk}/").json()["next"]["id"]
    return found | {"rate": counted(api.put, f"/api/v1/resources/{video}/rating/", {"stars": 4})}


def test_query_counts_are_pinned(learner, other_learner, pages, api, monkeypatch):
    monkeypatch.setattr("recommender.learning.pools.FRESH_SECONDS", 10**12)
    for user, country in [(learner, "DE"), (other_learner, "FI")]:
        user.country = country
        user.save()
    goal, video = add_a_course("Pottery", 3, learner, other_learner)
    assert counts(pages, api, goal=goal, video=video) == PINNED
    for name in ("Pottery", "Weaving", "Knitting", "Carving"):
        add_a_course(name, 6, learner, other_learner)
    assert counts(pages, api, goal=goal, video=video) == PINNED
