"""How recommendations were received, for curators. It names no learner."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from django.db.models import Case, Count, Exists, OuterRef, Value, When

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


def report() -> Report:
    rating = Rating.objects.filter(
        user=OuterRef("user"), resource=OuterRef("resource"), withdrawn=False
    )
    outcome = Case(
        When(Exists(rating.filter(stars__gte=LIKED_FROM)), then=Value("useful")),
        When(Exists(rating), then=Value("irrelevant")),
        When(off_topic=True, then=Value("irrelevant")),
        When(skipped=True, then=Value("changed")),
        default=Value("unanswered"),
    )
    offers = Offer.objects.exclude(ranker="").annotate(outcome=outcome).order_by()
    by_ranker: dict[str, Counter[str]] = {ranker.name: Counter() for ranker in RANKERS}
    by_skill: dict[tuple[int, str], Counter[str]] = defaultdict(Counter)
    for skill, ranker, name, count in offers.values_list("skill", "ranker", "outcome").annotate(
        Count("pk")
    ):
        by_ranker[ranker][name] += count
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
