import io
import pickle

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.ensemble import ExtraTreesRegressor, RandomForestClassifier

from oerdash import forest

NAMES = ["a", "b", "c"]


@settings(max_examples=15)
@given(st.integers(0, 10_000), st.sampled_from([0, 0.3]), st.booleans())
def test_a_stored_forest_predicts_as_scikit_learn_does(seed, unknown, is_classifier):
    random = np.random.default_rng(seed)
    rows, others = random.normal(size=(2, 60, 3)).round(1)
    answers = rows[:, 0] > rows[:, 1]
    rows[random.random(rows.shape) < unknown] = np.nan
    others[random.random(rows.shape) < 0.2] = np.nan
    kind = RandomForestClassifier if is_classifier else ExtraTreesRegressor
    fitted = kind(5, random_state=0).fit(rows, answers)
    expected = fitted.predict_proba(others)[:, 1] if is_classifier else fitted.predict(others)
    stored = forest.load(forest.dump({"one": forest.Forest.of(fitted, NAMES)}))["one"]
    columns = dict(zip(NAMES[::-1], others.T[::-1], strict=True))
    assert stored.predict(columns) == pytest.approx(expected, abs=1e-6)
    assert stored.predict({name: np.zeros(0) for name in NAMES}).size == 0


def test_loading_runs_no_code():
    file = io.BytesIO()
    np.savez(file, **{"one.names": np.array([print], dtype=object)})
    for data in (file.getvalue(), pickle.dumps(print)):
        with pytest.raises(ValueError, match="pickle"):
            forest.load(data)
