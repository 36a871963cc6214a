import numpy as np
import pytest

from metadata.catalog.models import Level
from oerdash.background.models import Task
from oerdash.background.progress import silent
from recommender.learning import feedback
from recommender.matching import in_use, judging, published
from recommender.matching.matcher import find_matches
from recommender.matching.models import FitTraining, Judgement
from recommender.matching.subject import Video
from recommender.matching.tasks import match_all
from recommender.matching.training import examples, fitting, retraining
from recommender.matching.training.examples import Origin
from tests.builders import api_of, browser_of, record, skill, store

pytestmark = pytest.mark.django_db


def test_the_bundled_forests_are_what_the_bundled_examples_give():
    table = examples.load(in_use.EXAMPLES_FILE)
    forests = in_use.bundled_forests()
    for name, recipe in fitting.RECIPES.items():
        bundled = fitting.score(forests, table, name)["error"]
        grown = fitting.score(forests | {name: fitting.grow(table, name)}, table, name)["error"]
        assert grown == pytest.approx(bundled, rel=0.03)
        assert bundled < np.nanvar(table[recipe.answer][table["origin"] == Origin.MODEL])


def test_curators_judgements_teach_the_level_of_videos_that_they_never_saw(curator, run_tasks):
    talks = store([record(f"Pottery tutorial {n}", duration=20_000) for n in range(50)])
    pottery = skill("Pottery")
    unseen = pottery.matches.filter(resource=talks.pop())
    assert unseen.get().level == Level.BEGINNER
    for talk in talks:
        judging.judge(curator, pottery, talk, "yes", Level.ADVANCED)
    assert api_of(curator).post("/api/v1/matching/trainings/").status_code == 202
    run_tasks()
    run = FitTraining.objects.get(target="level")
    assert run.promoted
    assert run.scores["own_error"] < run.scores_before["own_error"]
    assert unseen.get().level > Level.BEGINNER
    assert "Put to use" in browser_of(curator).get("/curate/matching/").text
    assert not retraining.retrain("level", silent)
    Judgement.objects.all().delete()
    assert retraining.retrain("level", silent)
    assert in_use.run_in_use("level") is None


@pytest.mark.parametrize("name", ["meaning", "words"])
def test_a_worse_model_is_recorded_and_not_used(pottery, lessons, curator, monkeypatch, name):
    def backwards(table, name, grow=fitting.grow):
        return grow(table | {"fit": 1 - table["fit"]}, name)

    monkeypatch.setattr(fitting, "grow", backwards)
    for lesson in lessons[:5]:
        assert not retraining.retrain(name, silent)
        assert not FitTraining.objects.exists()
        judging.judge(curator, pottery, lesson, "yes")
    assert not retraining.retrain(name, silent)
    run = FitTraining.objects.get()
    assert run.scores["error"] > run.scores_before["error"]
    assert len(find_matches(pottery)) == len(lessons)


def test_reports_are_trained_on_lightly_and_give_way_to_curators(goal, lessons, curator):
    for lesson, reason in zip(lessons, ["off_topic", "off_topic", "wrong_level"], strict=False):
        feedback.skip(goal.user, goal, lesson, reason)
    judging.judge(curator, goal.skill, lessons[1], "yes")
    fit = retraining.site_labels("fit")[goal.skill_id]
    assert [(fit[v.pk].fit, fit[v.pk].weight) for v in lessons[:2]] == [(0, 0.25), (1, 2)]
    assert not fit[lessons[0].pk].held_out
    (table,) = retraining._described(retraining.site_labels("level"), silent)
    assert table["level"].tolist() == [Level.INTERMEDIATE]


def test_the_published_features_leave_what_is_unknown_unknown(tmp_path):
    (glove := tmp_path / "glove.txt").write_text("clay 1 0\nkiln 1 0\ntax 0 1\nunused 1 1\n")
    vectors = published.WordVectors.from_glove(str(glove), {"clay", "kiln", "tax"})
    searched = {"rating": 4.5, "views": 10, "search_position": 4, "search_level": 0}
    videos = [Video(1, "Tax", transcript="kiln", seconds=60, **searched), Video(2, "Tax")]
    columns = published.features("Clay", [*videos, Video(3, "Unused")], vectors)
    rows = np.column_stack([columns[name] for name in published.FEATURES])
    expected = [[60, 4.5, 10, 0.25, 0, 1], [*[np.nan] * 5, 0], [np.nan] * 6]
    np.testing.assert_allclose(rows, expected)


def test_a_setting_makes_the_site_match_by_the_published_model(settings, curator, run_tasks):
    talks = store([record(f"Pottery {n}", duration=[100, 3000][n % 2]) for n in range(42)])
    pottery = skill("Pottery")
    settings.FIT_MODEL = "published"
    match_all.enqueue()
    run_tasks()
    assert "needs 20 judged videos" in Task.objects.get(state="failed").error
    for n, talk in enumerate(talks[2:]):
        judging.judge(curator, pottery, talk, ["no", "yes"][n % 2])
    match_all.enqueue()
    run_tasks()
    assert [pottery.matches.filter(resource=talk).exists() for talk in talks[:2]] == [False, True]
    assert FitTraining.objects.get(target="published").scores["f1"] > 0.9
