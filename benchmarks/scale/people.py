"""Invented learners, with goals, ratings and all that rating leaves behind."""

import json
from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import accumulate
from random import Random
from typing import Any

from django.db import transaction
from django.utils import timezone
from django_countries import countries

from benchmarks.scale.rows import insert, run
from oerdash.accounts.models import Education, User
from recommender.jobs.models import Job
from recommender.learning.models import Goal, Preference, Rating
from recommender.learning.preferences import DEFAULT
from recommender.learning.published import PUBLISHED
from recommender.matching.models import Match

GOALS_EACH, RATINGS_EACH = 3, 50
TONGUES = ["en", "", "es", "de", "fr", "pt", "hi", "ar", "fi", "tr"]

random = Random(0)


def skewed(choices: Sequence[Any], count: int) -> list[Any]:
    """The first is the likeliest, by a power law."""
    weights = list(accumulate(1 / rank for rank in range(1, len(choices) + 1)))
    return random.choices(choices, cum_weights=weights, k=count)


@transaction.atomic
def add_learners(count: int) -> None:
    profiles = zip(
        (f"{number}@learners.example.org" for number in range(count)),
        skewed([code for code, _name in countries], count),
        skewed(TONGUES, count),
        skewed(["Student", "", *Job.objects.values_list("name", flat=True)], count),
        skewed(["", *Education.values], count),
        strict=True,
    )
    names = ["email", "country", "mother_tongue", "occupation", "education"]
    insert(User(other_languages=["en"]), names, profiles)
    users = list(User.objects.values_list("pk", flat=True))
    _add_ratings(users)
    _add_what_ratings_leave()
    weights = ((pk, _values(DEFAULT), _values(PUBLISHED)) for pk in users)
    start = {"start": {}, "published_start": {}, "ratings": RATINGS_EACH}
    insert(Preference(**start), ["user_id", "weights", "published_weights"], weights)


def _values(model: Any) -> str:
    return json.dumps({name: round(random.uniform(-0.2, 0.4), 5) for name in model.names})


def _add_ratings(users: list[int]) -> None:
    videos = defaultdict(list)
    for skill, video in Match.objects.order_by("-fit", "pk").values_list("skill", "resource"):
        videos[skill].append(video)
    skills = sorted((pk for pk in videos if len(videos[pk]) > 30), key=lambda pk: -len(videos[pk]))
    features = [(_values(DEFAULT), _values(PUBLISHED)) for _ in range(9973)]
    began, ratings, goals = datetime(2026, 1, 1), [], []  # noqa: DTZ001
    for user in users:
        own = list(dict.fromkeys(skewed(skills, 50)))[:GOALS_EACH]
        goals += [(user, skill) for skill in own]
        rated: dict[int, int] = {}
        while len(rated) < RATINGS_EACH:
            skill = random.choice(own)
            rated[videos[skill][int(len(videos[skill]) * random.random() ** 3)]] = skill
        for video, skill in rated.items():
            when = str(began + timedelta(days=360 * random.random()))
            stars = random.choice([1, 2, 3, 4, 4, 5, 5])
            ratings.append((when, when, user, video, skill, stars, *random.choice(features)))
    insert(Goal(target=3, counted_for=timezone.now()), ["user_id", "skill_id"], goals)
    # In the order of time, so that a learner's rows lie as far apart as they would.
    names = "created_at changed_at user_id resource_id skill_id stars features published_features"
    insert(Rating(finished=True), names.split(), sorted(ratings))


def _add_what_ratings_leave() -> None:
    pair, ratings = "user_id, resource_id, created_at", "FROM learning_rating"
    for statement in [
        f"learning_viewing ({pair}, changed_at, position, finished)"
        f" SELECT {pair}, changed_at, 600, 1 {ratings}",
        f"learning_offer ({pair}, skill_id, shown_at, ranker, skipped, off_topic)"
        f" SELECT {pair}, skill_id, created_at, 'default', 0, 0 {ratings}",
        f"learning_bookmark ({pair}) SELECT {pair} {ratings} WHERE id % 10 = 0",
        "learning_credit (goal_id, rating_id, level, minutes_worth, topic_worth, topic, carried)"
        f" SELECT goal.id, learning_rating.id, 0, 0.03, 0, '', 0 {ratings}"
        " JOIN learning_goal AS goal USING (user_id, skill_id)",
        "tagging_tag (author_id, resource_id, created_at, start, title, description, kind, agreed)"
        f" SELECT {pair}, id % 600, 'Example ' || id, '', 'learner', 0 {ratings} WHERE id % 50 = 0",
    ]:
        run(f"INSERT INTO {statement}")
