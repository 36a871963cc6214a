"""How recommendations were received, for curators. It names no learner."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from oerdash.arrays import Numbers, columns, looked_up, pairs
from recommender.learning.models import Offer, Rating
from recommender.learning.rankers import RANKERS, in_use
from recommender.learning.signals import LIKED_FROM
from recommender.paths.gaps import WantedTopic, wanted_topics
from recommender.skills.models import Skill

OUTCOMES = ("useful", "changed", "irrelevant")
# In percent, from Tavakoli, Hakimov, Ewerth and Kismihók (2020).
PUBLISHED_SHARES = dict(zip(OUTCOMES, (82.8, 14.4, 2.8), strict=True))
# With fewer, a share can be out by more than 15 points.
ENOUGH_ANSWERS = 30
MOST_WANTED = 20


@dataclass(frozen=True)
class Reception:
    counts: Counter[str]
    ranker: str | None = None
    skill: Skill | None = None

    @property
    def n(self) -> int:
        return sum(self.counts[outcome] for outcome in OUTCOMES)

    @property
    def unanswered(self) -> int:
        return self.counts["unanswered"]

    @property
    def is_rough(self) -> bool:
        return 0 < self.n < ENOUGH_ANSWERS

    @property
    def shares(self) -> dict[str, float] | None:
        """In percent of those that were answered."""
        if not self.n:
            return None
        return {outcome: round(100 * self.counts[outcome] / self.n, 1) for outcome in OUTCOMES}


@dataclass(frozen=True)
class Report:
    ranker_in_use: str
    published_study: dict[str, float]
    overall: Reception
    by_ranker: list[Reception]
    by_skill: list[Reception]  # for each ranker that it was offered by; most answered first
    wanted_topics: list[WantedTopic]


def _outcomes(ranker: str, ratings: Numbers, stars: Numbers) -> Iterator[tuple[int, str, int]]:
    """By skill, how many of its offers had each outcome."""
    offers = Offer.objects.filter(ranker=ranker)
    user, video, skill, off_topic, skipped = columns(
        offers, "user", "resource", "skill", "off_topic", "skipped"
    )
    given = looked_up(ratings, stars, pairs(user, video), missing=0)
    unrated = (given == 0) & (off_topic == 0)
    for name, holds in [
        ("useful", given >= LIKED_FROM),
        ("irrelevant", (given < LIKED_FROM) & ~unrated),
        ("changed", unrated & (skipped == 1)),
        ("unanswered", unrated & (skipped == 0)),
    ]:
        for pk, count in zip(*np.unique(skill[holds], return_counts=True), strict=True):
            yield int(pk), name, int(count)


def report() -> Report:
    user, video, stars = columns(
        Rating.objects.filter(withdrawn=False), "user", "resource", "stars"
    )
    by_ranker: dict[str, Counter[str]] = {ranker.name: Counter() for ranker in RANKERS}
    by_skill: dict[tuple[int, str], Counter[str]] = defaultdict(Counter)
    for ranker, counts in by_ranker.items():
        for skill, name, count in _outcomes(ranker, pairs(user, video), stars):
            counts[name] += count
            by_skill[skill, ranker][name] += count
    skills = Skill.objects.in_bulk({skill for skill, _ in by_skill})
    rows = [Reception(counts, ranker, skills[pk]) for (pk, ranker), counts in by_skill.items()]
    answers: Counter[Skill | None] = Counter()
    for row in rows:
        answers[row.skill] += row.n
    return Report(
        in_use().name,
        PUBLISHED_SHARES,
        Reception(sum(by_ranker.values(), Counter())),
        [Reception(counts, ranker) for ranker, counts in by_ranker.items()],
        sorted(
            (row for row in rows if row.n),
            key=lambda row: (-answers[row.skill], str(row.skill), row.ranker),
        ),
        wanted_topics(MOST_WANTED),
    )
