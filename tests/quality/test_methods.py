import io
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics

from metadata.quality.authors import read_data_set
from metadata.quality.fitting import fit_published
from metadata.quality.judging import Example, Result, clearly_better, hold_out
from metadata.quality.predictor import Case, features
from metadata.quality.scores import Metadata
from oerdash.background.progress import WorkError
from tests.quality.samples import data_set

HEADER = (
    "title,description,subjects,languages,accessibilities,"
    "level_availability,time_required_availability,quality_control\n"
)


def read(text):
    return read_data_set(io.BytesIO(text.encode()), "Data-set.csv")


@given(st.lists(st.tuples(st.booleans(), st.booleans()), min_size=1))
def test_the_figures_agree_with_scikit_learn(pairs):
    truth, said = np.array(pairs).T
    result, classes = Result.of(truth, said), {"labels": [True, False]}
    assert result.accuracy == pytest.approx(metrics.accuracy_score(truth, said))
    assert result.confusion == metrics.confusion_matrix(truth, said, **classes).tolist()
    expected = metrics.f1_score(truth, said, average=None, zero_division=0, **classes)
    assert [result.f1_good, result.f1_poor] == pytest.approx(expected)


@given(st.lists(st.text(max_size=8)), st.lists(st.text(max_size=8)))
def test_more_labels_never_bring_a_trained_record_or_its_copy_into_the_test(first, later):
    def sides(texts):
        examples = [Example(Case(Metadata(n), text), True) for n, text in enumerate(texts)]
        return [{example.case.text for example in side} for side in hold_out(examples)]

    assert sides(first)[0].isdisjoint(sides(later + first)[1])


def test_a_model_must_beat_guessing_and_match_the_one_in_use():
    always_good, fair, better = Result(90, 0, 10, 0), Result(85, 5, 5, 5), Result(88, 2, 2, 8)
    assert not always_good.may_replace(None)
    assert [fair.may_replace(each) for each in (None, fair, better)] == [True, True, False]


@pytest.mark.parametrize(("wins", "losses", "clear"), [(0, 0, False), (6, 4, False), (9, 1, True)])
def test_a_lucky_win_is_not_clear(wins, losses, clear):
    challenger = np.array([True] * wins + [False] * losses, bool)
    assert clearly_better(np.ones_like(challenger), challenger, ~challenger) is clear


def test_the_forest_has_fifty_trees_on_the_six_published_features():
    example = Case(Metadata(4, 120, 9, level=True, language=True), "")
    found = {name: column[0] for name, column in features([example]).items()}
    scores = {"availability": 4.76 / 5.93, "normal": 3.83 / 5.93}
    assert found == pytest.approx(
        scores | {"level": 1, "description": 120, "title": 4, "subjects": 9}
    )
    examples = read(data_set().decode()).examples
    Random(0).shuffle(examples)
    predictor, importances = fit_published(examples)
    assert (len(predictor.forest.roots), list(importances)) == (50, list(found))


def test_the_authors_columns_are_read_by_the_papers_rules():
    found = read(
        HEADER
        + "Wheel work,,[],[],[],unavailable,available,Without Control\n"
        + """Kilns,Hot ones,"['Fire, safety', 'Clay']",['en'],['Text'],"""
        + "available,unavailable,With Control\n"
        + 'Glaze,Wet,"[Clay, Fire, Salt]",[en],[],available,available,with control\n'
        + "Slip,,[],[],[],available,available,Perhaps\n"
    )
    assert [(case.metadata, good) for case, good in found.examples] == [
        (Metadata(2, time_required=True), False),
        (Metadata(1, 2, 2, True, True, False, True), True),
        (Metadata(1, 1, 3, True, True, True, False), True),
    ]
    (rejection,) = found.rejected
    assert rejection.where == "Data-set.csv, line 5"
    assert "quality_control is 'Perhaps'" in rejection.reason


def test_a_file_in_other_columns_is_refused():
    with pytest.raises(WorkError, match="no quality_control column"):
        read(HEADER.replace("quality_control", "other") + "a,b,[],[],[],available,available,1\n")
