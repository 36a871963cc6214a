"""Fitting the quality models. Only workers and commands import this, and with it scikit-learn."""

from collections.abc import Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np
from sklearn.ensemble import RandomForestClassifier
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

from metadata.quality.judging import Example, Result, answers, fold_of, truth_of
from metadata.quality.predictor import WORDING, Columns, Predictor, features, wording, words_in
from oerdash.forest import Forest, table

TREES = 50
MOST_WORDS = 20_000


class Fitted(NamedTuple):
    predictor: Predictor
    importances: dict[str, float]


def fit_published(examples: Sequence[Example], seed: int = 0) -> Fitted:
    return _fit(features([case for case, _ in examples]), examples, seed)


def fit_with_text(examples: Sequence[Example]) -> Fitted:
    """The published forest, with a logistic regression on the words as one more feature."""
    cases = [case for case, _ in examples]
    folds, leanings = np.array([fold_of(case) for case in cases]), np.zeros(len(cases))
    # Each record's value comes from words fitted without it, or the forest would trust it blindly.
    for fold in set(folds):
        within = folds == fold
        weights = _word_weights(list(compress(examples, ~within)))
        leanings[within] = wording(list(compress(cases, within)), weights)
    fitted = _fit(features(cases) | {WORDING: leanings}, examples, 0)
    return fitted._replace(predictor=Predictor(fitted.predictor.forest, _word_weights(examples)))


def published_experiment(examples: Sequence[Example], seed: int) -> tuple[Result, dict[str, float]]:
    """The authors' protocol: one random 80/20 split."""
    training, held_out = train_test_split(examples, test_size=0.2, random_state=seed)
    predictor, importances = fit_published(training, seed)
    return Result.of(truth_of(held_out), answers(predictor, held_out)), importances


def _fit(columns: Columns, examples: Sequence[Example], seed: int) -> Fitted:
    names = list(columns)
    forest = RandomForestClassifier(TREES, random_state=seed)
    forest.fit(table(columns, names), truth_of(examples))
    importances = dict(zip(names, forest.feature_importances_.tolist(), strict=True))
    return Fitted(Predictor(Forest.of(forest, names)), importances)


def _word_weights(examples: Sequence[Example]) -> dict[str, float]:
    words = TfidfVectorizer(analyzer=words_in, use_idf=False, min_df=2, max_features=MOST_WORDS)
    regression = LogisticRegression(C=4, solver="liblinear", random_state=0)
    try:
        regression.fit(words.fit_transform(case.text for case, _ in examples), truth_of(examples))
    except ValueError:  # No word occurs twice, or all records are of one class.
        return {}
    weights = regression.coef_[0].round(4).tolist()
    return dict(zip(words.get_feature_names_out().tolist(), weights, strict=True))
