"""Invented pools, for testing the rankers without a database."""

from dataclasses import replace

import numpy as np

from recommender.learning import preferences, published
from recommender.learning.situation import Learner, Pool
from recommender.learning.wording import Texts

WORDS = ["clay", "glaze", "kiln", "wheel", "slip"]


def features(random, count):
    def column(low, high):
        return np.where(random.random(count) < 0.2, np.nan, random.uniform(low, high, count))

    return preferences.describe(
        fit=column(0.5, 1),
        similarity=column(0, 1),
        net_likes=column(-50, 500),
        seconds=np.exp(column(0, 10)),
        lessons=column(0, 200),
        captions=random.integers(0, 2, count),
        years_old=column(0, 40),
        quality=column(0, 1),
    )


def pool_from(random, count=14):
    """Talks and three courses of one unit each, in English, French or an unknown language."""
    spoken = random.choice(["en", "fr", ""], count)
    fit, seconds = random.uniform(0.5, 1, count), random.integers(0, 4, count) * 600
    return Pool(
        ids=np.arange(count) + 100,
        features=features(random, count),
        published=published.describe(
            net_likes=random.normal(0, 9, count), fit=fit, seconds=seconds * 1.0, similarity=fit
        ),
        fit=fit,
        level=random.integers(0, 3, count),
        seconds=seconds,
        likely_seconds=np.where(seconds, seconds, 720),
        course=np.sort(random.integers(0, 4, count)),
        unit=np.zeros(count, dtype=np.int64),
        topic=random.integers(0, 3, count),
        topic_names=["clay", "glaze"],
        topic_level=random.integers(0, 3, count),
        openness=random.integers(0, 4, count),
        raters=random.integers(0, 6, count),
        spoken={str(code): spoken == code for code in spoken},
        captioned={"de": random.random(count) < 0.5},
        texts=Texts.of([frozenset(random.choice(WORDS, 2)) for _ in range(count)]),
        flavours={"Health": random.random(count)},
        sequels={row: {int(random.integers(count)): 0.2} for row in range(count)},
        row_of={100 + row: row for row in range(count)},
    )


def plain_pool(count, **changes):
    """Beginners' talks in English that are alike in all but these fields."""
    zeros = np.zeros(count, dtype=np.int64)
    plain = dict.fromkeys(["level", "topic_level", "course", "topic", "openness", "raters"], zeros)
    plain |= {
        "features": np.zeros((count, len(preferences.OF_VIDEO))),
        "fit": zeros + 0.9,
        "spoken": {"en": zeros == 0},
        "texts": Texts.of([frozenset()] * count),
        "sequels": {},
    }
    lists = {name: np.array(value) for name, value in changes.items() if isinstance(value, list)}
    return replace(pool_from(np.random.default_rng(0), count), **plain | changes | lists)


def newcomer(**changes):
    return replace(Learner(preferences.DEFAULT.default, frozenset(["en"])), **changes)
