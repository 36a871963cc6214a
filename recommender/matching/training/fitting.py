"""Growing the forests, and scoring them on held-out pairs."""

from collections.abc import Mapping, Sequence

import numpy as np

from oerdash.forest import Forest, table
from recommender.matching.features.candidates import MEANING_FEATURES, WORD_FEATURES
from recommender.matching.features.placing import LEVEL_FEATURES
from recommender.matching.scoring import Forests, fit_by
from recommender.matching.subject import Columns
from recommender.matching.training.examples import Origin, chosen

TREES = 60
# A leaf holds at least this much weight, so neither one label nor one learner can make one.
LEAST_IN_LEAF = {"fit": 2.5, "level": 5}


def grow(examples: Columns, target: str) -> dict[str, Forest]:
    """The forests that predict "fit" or "level", from the examples that are not held out."""
    examples = chosen(examples, ~np.isnan(examples[target]) & (examples["held_out"] == 0))
    if target == "level":
        return {"level": _forest(examples, target, LEVEL_FEATURES)}
    embedded = chosen(examples, ~np.isnan(examples[MEANING_FEATURES[0]]))
    return {
        "words": _forest(examples, target, WORD_FEATURES),
        "meaning": _forest(embedded, target, [*WORD_FEATURES, *MEANING_FEATURES]),
    }


def _forest(examples: Columns, target: str, names: Sequence[str]) -> Forest:
    from sklearn.ensemble import ExtraTreesRegressor

    weights = examples["weight"]
    # Random cuts give smoother scores than best cuts do, which matters with few labels.
    forest = ExtraTreesRegressor(
        TREES,
        min_weight_fraction_leaf=min(LEAST_IN_LEAF[target] / weights.sum(), 0.5),
        max_features=0.4,
        random_state=0,
    )
    return Forest.of(forest.fit(table(examples, names), examples[target], weights), names)


def score(forests: Forests, examples: Columns, target: str) -> Mapping[str, float]:
    """The mean squared error on held-out pairs: all of them, and the curators' alone."""
    examples = chosen(examples, ~np.isnan(examples[target]) & (examples["held_out"] > 0))
    predicted = fit_by(forests, examples) if target == "fit" else forests["level"].predict(examples)
    errors, weights = (predicted - examples[target]) ** 2, examples["weight"]
    scores: dict[str, float] = {}
    for name, origins in [("", [Origin.MODEL, Origin.CURATORS]), ("own_", [Origin.CURATORS])]:
        rows = np.isin(examples["origin"], origins)
        scores[f"{name}n"] = int(rows.sum())
        if rows.any():
            scores[f"{name}error"] = float(np.average(errors[rows], weights=weights[rows]))
    return scores
