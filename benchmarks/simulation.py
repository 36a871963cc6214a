"""A simulation: invented learners rate real videos, which each ranker chooses for them.

Regret is the satisfaction that is lost beside a guide who knows the learner's mind. The last row
is harsher: it counts one missed video again at every turn.
The rankers were tuned on seeds 0 to 2, which `--tuning` runs.
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import cycle, islice
from typing import NamedTuple

import numpy as np
from numpy.random import Generator, default_rng

from benchmarks import simulation_learners as people
from benchmarks.simulation_videos import YOUTUBE, Shelf, load
from recommender.learning import published, ranking, sequels, signals
from recommender.learning.descent import Array, Model
from recommender.learning.preferences import DEFAULT, popularity
from recommender.learning.situation import Choice, Learner, Mask, Pool, Verdict, unseen

RATINGS, GOALS = 20, 2
OCCUPATIONS, COLLEAGUES = 10, 12
TUNING_SEEDS, REPORTED_SEEDS = range(3), range(100, 105)
TARGET = 1 / 3
ENGLISH = frozenset(["en"])
FIRST, BY_TURN = "first of an occupation", "all, against the best at each turn"


class Entrant(NamedTuple):
    model: Model
    choose: Callable[[Pool, Learner, int], Choice | None]
    features: Callable[[Pool, Learner, int], Array]


OURS = Entrant(DEFAULT, ranking.choose, signals.features)
PUBLISHED = Entrant(published.PUBLISHED, published.choose, lambda pool, *_: pool.published)
ENTRANTS = {
    "ours": OURS,
    "published": PUBLISHED,
    "ours, not learning": OURS._replace(model=replace(DEFAULT, steps=0)),
}


class Site:
    """What earlier learners leave for later ones, as the product's background tasks count it."""

    def __init__(self) -> None:
        self.likes: Counter[int] = Counter()
        self.raters: Counter[int] = Counter()
        self.histories: list[list[int]] = []

    def note(self, verdicts: list[Verdict]) -> None:
        self.likes.update({each.video: int(np.sign(each.stars - 3)) for each in verdicts})
        self.raters.update(each.video for each in verdicts)
        self.histories.append([v.video for v in verdicts if v.stars >= signals.LIKED_FROM])

    def pools(self, shelves: list[Shelf]) -> Iterator[Pool]:
        counted = sequels.count(self.histories)
        for shelf in shelves:
            pool = shelf.pool
            likes = shelf.likes + np.array([self.likes[video] for video in pool.row_of], float)
            features = pool.features.copy()
            features[:, DEFAULT.names.index("popularity")] = popularity(likes)
            yield replace(
                pool,
                features=features,
                published=published.describe(
                    net_likes=likes,
                    fit=pool.fit,
                    seconds=np.where(pool.seconds > 0, pool.seconds, np.nan),
                    similarity=pool.published[:, 3],
                ),
                raters=np.array([self.raters[video] for video in pool.row_of]),
                sequels=sequels.by_row(counted, pool.row_of),
            )


def study(
    entrant: Entrant,
    site: Site,
    start: Array,
    taste: people.Taste,
    goals: list[Shelf],
    random: Generator,
) -> tuple[Array, Array]:
    """One learner's regret, as a whole and turn by turn, and the weights that they end with."""
    likings = [people.liking(random, taste, shelf) for shelf in goals]
    pools, seed = list(site.pools(goals)), int(random.integers(2**31))
    weights, satisfied, missed = start, 0.0, 0.0
    verdicts: list[Verdict] = []
    seen = []
    for turn in range(RATINGS):
        goal = turn % GOALS
        shelf, pool = goals[goal], pools[goal]
        learner = Learner(weights, ENGLISH, verdicts[goal::GOALS], seed=seed)
        choice = entrant.choose(pool, learner, shelf.level)
        assert choice
        open_ = left_on(shelf, learner)
        satisfaction = people.satisfaction(likings[goal], shelf, open_)
        satisfied += satisfaction[choice.row]
        missed += satisfaction[open_].max() - satisfaction[choice.row]
        seen.append(entrant.features(pool, learner, shelf.level)[choice.row])
        stars = people.stars(random, satisfaction[choice.row])
        verdicts.append(Verdict(int(pool.ids[choice.row]), stars, finished=True))
        given = np.array([verdict.stars for verdict in verdicts])
        weights = entrant.model.learn(start, np.array(seen), given)
    site.note(verdicts)
    best = sum(map(best_possible, likings, goals))
    return np.array([best - satisfied, missed]), weights


def left_on(shelf: Shelf, learner: Learner) -> Mask:
    return unseen(shelf.pool, learner, shelf.level)[0] & (shelf.pool.level == shelf.level)


def best_possible(liking: Array, shelf: Shelf) -> float:
    """What someone who knew the learner's mind would achieve, taking the best at each turn."""
    open_, total = left_on(shelf, Learner(DEFAULT.default, ENGLISH)), 0.0
    for _ in range(RATINGS // GOALS):
        satisfaction = np.where(open_, people.satisfaction(liking, shelf, open_), -1)
        total += satisfaction.max()
        open_[satisfaction.argmax()] = False
    return total


def regrets(entrant: Entrant, shelves: list[Shelf], seeds: Iterable[int]) -> dict[str, list[float]]:
    """Every entrant meets the same learners, who each start from their earlier colleagues."""
    found = defaultdict(list)
    for seed in seeds:
        random, site = default_rng(seed), Site()
        kinds = islice(cycle(people.KINDS), OCCUPATIONS)
        occupations = [(people.any_taste(random, kind), []) for kind in kinds]
        for usual, earlier in occupations * COLLEAGUES:
            taste = people.colleague(random, usual)
            goals = [shelves[n] for n in random.choice(len(shelves), GOALS, replace=False)]
            start = entrant.model.blend(earlier, [1] * len(earlier))
            (regret, by_turn), weights = study(entrant, site, start, taste, goals, *random.spawn(1))
            for group in ["all", taste.kind, *([] if earlier else [FIRST])]:
                found[group].append(regret)
            found[BY_TURN].append(by_turn)
            earlier.append(weights)
    return found


def main() -> None:
    if not YOUTUBE.is_file():
        print("Skipped the simulation: set OERDASH_TEST_DATA to the real data.")
        return
    seeds = TUNING_SEEDS if "--tuning" in sys.argv else REPORTED_SEEDS
    for title, shelves in load().items():
        found = {name: regrets(entrant, shelves, seeds) for name, entrant in ENTRANTS.items()}
        print(f"\nSimulation. {title}: mean regret over {RATINGS} ratings")
        print(f"{'':34}{'n':>5}", *(f"{name:>19}" for name in found), f"{'ours/published':>15}")
        for group in ["all", *people.KINDS, FIRST, BY_TURN]:
            means = [np.mean(each[group]) for each in found.values()]
            figures = (f"{mean:19.2f}" for mean in means)
            count = len(found["ours"][group])
            print(f"{group:34}{count:5}", *figures, f"{means[0] / means[1]:15.2f}")
    print(f"\ntarget: {TARGET:.2f} or less")


if __name__ == "__main__":
    main()
