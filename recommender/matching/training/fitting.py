"""Growing the forests, and scoring them on held-out pairs."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from oerdash.forest import Forest, table
from recommender.matching.features.candidates import MEANING_FEATURES, WORD_FEATURES
from recommender.matching.features.placing import LEVEL_FEATURES
from recommender.matching.scoring import Forests, fit_by
from recommender.matching.subject import Columns
from recommender.matching.training.examples import Origin, chosen

TREES = 60


class Recipe(NamedTuple):
    answer: str  # the column that it predicts
    features: list[str]
    # So much weight that neither one label nor one learner can make a leaf.
    least_in_leaf: float


RECIPES = {
    "meaning": Recipe("fit", [*WORD_FEATURES, *MEANING_FEATURES], 2.5),
    "words": Recipe("fit", WORD_FEATURES, 2.5),
    "level": Recipe("level", LEVEL_FEATURES, 5),
}


def _usable(examples: Columns, name: str, held_out: bool) -> Columns:
    rows = ~np.isnan(examples[RECIPES[name].answer]) & (examples["held_out"] == held_out)
    if name == "meaning":
        return chosen(examples, rows & ~np.isnan(examples[MEANING_FEATURES[0]]))
    return chosen(examples, rows) | {each: np.full(rows.sum(), np.nan) for each in MEANING_FEATURES}


def grow(examples: Columns, name: str) -> Forest:
    """One of the forests, from the examples that are not held out."""
    from sklearn.ensemble import ExtraTreesRegressor

    answer, features, least_in_leaf = RECIPES[name]
    examples = _usable(examples, name, held_out=False)
    weights = examples["weight"]
    # Random cuts give smoother scores than best cuts do, which matters with few labels.
    forest = ExtraTreesRegressor(
        TREES,
        min_weight_fraction_leaf=min(least_in_leaf / weights.sum(), 0.5),
        max_features=0.4,
        random_state=0,
    )
    return Forest.of(forest.fit(table(examples, features), examples[answer], weights), features)


def score(forests: Forests, examples: Columns, name: str) -> Mapping[str, float]:
    """One forest's mean squared error on held-out pairs: all of them, and the curators' alone."""
    examples, answer = _usable(examples, name, held_out=True), RECIPES[name].answer
    predicted = fit_by(forests, examples) if answer == "fit" else forests[name].predict(examples)
    errors, weights = (predicted - examples[answer]) ** 2, examples["weight"]
    scores: dict[str, float] = {}
    for prefix, origins in [("", [Origin.MODEL, Origin.CURATORS]), ("own_", [Origin.CURATORS])]:
        rows = np.isin(examples["origin"], origins)
        scores[f"{prefix}n"] = int(rows.sum())
        if rows.any():
            scores[f"{prefix}error"] = float(np.average(errors[rows], weights=weights[rows]))
    return scores
