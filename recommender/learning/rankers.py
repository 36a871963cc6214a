"""The two rankers, and which of them the site uses."""

from collections.abc import Callable
from dataclasses import dataclass

from django.conf import settings

from recommender.learning import published, ranking
from recommender.learning.descent import Model
from recommender.learning.preferences import DEFAULT
from recommender.learning.situation import Choice, Learner, Pool


@dataclass(frozen=True, eq=False)
class Ranker:
    name: str
    model: Model
    choose: Callable[[Pool, Learner, int], Choice | None]
    # Of its fields in Rating and Preference.
    prefix: str


RANKERS = (
    Ranker("default", DEFAULT, ranking.choose, ""),
    Ranker("published", published.PUBLISHED, published.choose, "published_"),
)


def in_use() -> Ranker:
    return next(ranker for ranker in RANKERS if ranker.name == settings.RANKER)
