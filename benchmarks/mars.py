"""Predicts the last video in real viewing histories, with the default ranker's own features.

`--tuning` holds out each learner's second-to-last video instead, and never reads the last.
"""

import csv
import gzip
import sys
import warnings
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace

import numpy as np
from implicit.als import AlternatingLeastSquares
from implicit.nearest_neighbours import CosineRecommender
from scipy.sparse import csr_matrix
from threadpoolctl import threadpool_limits

from benchmarks.site import DATA
from recommender.learning import sequels, signals
from recommender.learning.descent import Array
from recommender.learning.preferences import DEFAULT, OF_VIDEO
from recommender.learning.situation import Learner, Pool, Verdict
from recommender.learning.wording import Texts, words_of

TARGET, BEST_REPORTED = 0.30, 0.313
Histories = list[list[int]]  # each learner's rows, oldest first
Scorer = Callable[[int], Array]  # from a learner's number to a score for every row


def read(name: str) -> list[dict[str, str]]:
    with gzip.open(DATA / "mars" / f"{name}_en.csv.gz", "rt", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def histories_of(items: list[dict[str, str]]) -> Histories:
    row_of = {int(item["item_id"]): row for row, item in enumerate(items)}
    events = [*read("explicit_ratings"), *read("implicit_ratings")]
    rows = defaultdict(list)
    for _, item, user in sorted((e["created_at"], int(e["item_id"]), e["user_id"]) for e in events):
        if item in row_of:
            rows[user].append(row_of[item])
    return [list(dict.fromkeys(history)) for history in rows.values()]


def without_last(histories: Histories) -> Histories:
    return [history[:-1] or history for history in histories]


def pool_from(items: list[dict[str, str]], histories: Histories) -> Pool:
    """The videos on one program are a course, in order of id. Only their words are known."""
    zeros = np.zeros(len(items), dtype=np.int64)
    programs = np.unique([item["Software"] for item in items], return_inverse=True)[1] + 1
    texts = [words_of(i["name"], i["Software"], i["Theme"], about=i["description"]) for i in items]
    return Pool(
        **dict.fromkeys(["level", "seconds", "unit", "topic", "topic_level"], zeros),
        **dict.fromkeys(["fit", "likely_seconds", "published", "openness", "raters"], zeros),
        ids=np.arange(len(items)),
        features=np.zeros((len(items), len(OF_VIDEO))),
        course=programs * np.array([item["Software"] != "[]" for item in items]),
        topic_names=[],
        spoken={"en": zeros == 0},
        captioned={},
        texts=Texts.of(texts),
        flavours={},
        sequels=sequels.count(histories),
        row_of={row: row for row in range(len(items))},
    )


def ours(pool: Pool, histories: Histories, without: str = "") -> Scorer:
    """With a new learner's weights. MARS has no stars, so each viewing counts as four."""
    weights = DEFAULT.vector(dict.fromkeys(without.split(), 0.0))
    learner = Learner(weights, frozenset(["en"]))

    def score(user: int) -> Array:
        verdicts = [Verdict(row, stars=4, finished=True) for row in histories[user]]
        return signals.features(pool, replace(learner, verdicts=verdicts), 0) @ weights

    return score


def baselines(histories: Histories, count: int) -> dict[str, Scorer]:
    users = [user for user, history in enumerate(histories) for _ in history]
    rows = [row for history in histories for row in history]
    seen = csr_matrix((np.ones(len(rows)), (users, rows)), shape=(len(histories), count))
    popularity = np.bincount(rows, minlength=count).astype(float)
    als = AlternatingLeastSquares(factors=128, regularization=50, alpha=20, random_state=0)
    als.fit(seen, show_progress=False)
    knn = CosineRecommender(K=100)
    knn.fit(seen, show_progress=False)
    return {
        "popularity": lambda user: popularity,
        "implicit's ALS": lambda user: als.item_factors @ als.user_factors[user],
        "implicit's item kNN": lambda user: (seen[user] @ knn.similarity).toarray()[0],
    }


def ranks(score: Scorer, histories: Histories) -> Array:
    """Of each last video, among all that its learner had not opened. It loses every tie."""
    found = []
    for user, (*before, last) in enumerate(histories):
        if before:
            scores = score(user).copy()
            scores[before] = -np.inf
            found.append(np.sum(scores >= scores[last]))
    return np.array(found)


def gains(places: Array) -> Array:
    return (places <= 10) / np.log2(places + 1)


def load(tuning: bool) -> tuple[list[dict[str, str]], Histories]:
    items = sorted(read("items"), key=lambda item: (item["Software"], int(item["item_id"])))
    histories = histories_of(items)
    return items, without_last(histories) if tuning else histories


def main() -> None:
    if not (DATA / "mars").is_dir():
        print("Skipped MARS: set OERDASH_TEST_DATA to the real data.")
        return
    items, histories = load("--tuning" in sys.argv)
    known = without_last(histories)
    pool = pool_from(items, known)
    # implicit warns about a matrix that it has made itself.
    with threadpool_limits(1), warnings.catch_warnings(action="ignore"):
        peers = baselines(known, len(items))
    scorers = peers | {
        "ours": ours(pool, known),
        "  without watched-next": ours(pool, known, "watched_next"),
        "  without series": ours(pool, known, "next_in_series"),
        "  without text": ours(pool, known, "like_recent"),
    }
    found = {name: ranks(score, histories) for name, score in scorers.items()}
    own = gains(found["ours"])
    print(f"MARS: {len(own):,} learners, {len(items):,} videos")
    print(f"{'':26}{'HR@10':>8}{'NDCG@10':>9}{'ours/it':>9}")
    for name, places in found.items():
        ndcg = gains(places).mean()
        print(f"{name:26}{np.mean(places <= 10):8.3f}{ndcg:9.3f}{own.mean() / ndcg:9.2f}")
    error = own.std() / len(own) ** 0.5
    print(f"standard error {error:.3f}; target {TARGET:.2f}; best reported {BEST_REPORTED}")


if __name__ == "__main__":
    main()
