import io
import json
from random import Random

import numpy as np
import pytest
from django.core.management import CommandError, call_command

from metadata.catalog.editing import save_edit
from metadata.quality import labels
from metadata.quality.judging import fold_of
from metadata.quality.models import Run, Score
from metadata.quality.prediction import chances, run_in_use
from metadata.quality.predictor import case_of
from metadata.quality.tasks import follow_labels, train_quality
from metadata.sources.packs.loading import cancel_packs, labels_state, queue_packs
from metadata.sources.packs.pinned import QUALITY_LABELS
from oerdash.background import runner
from oerdash.background.models import Task
from tests.builders import api_of, browser_of, record, run_tasks, store, video
from tests.quality.samples import data_set, described, records, words
from tests.sources.conftest import server  # noqa: F401
from tests.sources.samples import tar_gz

pytestmark = pytest.mark.django_db


def labelled_site():
    made = store(records(60, True, controlled=True) + records(60, False, controlled=False))
    run_tasks()
    return made


def predicted(resource):
    return Score.objects.get(resource=resource).predicted


def test_an_import_with_labels_trains_a_model_for_old_and_new_records(curator):
    earlier = video(**described(500, False))
    labelled_site()
    assert predicted(earlier) < 0.5 < predicted(video(**described(501, True)))
    found = api_of(curator).get("/api/v1/quality/model/").json()
    assert found["labels"] == {"repositories": [60, 60], "curators": [0, 0]}
    run = found["in_use"]
    assert (run["published"]["accuracy"], run["uses_text"]) == (1, False)
    assert 10 < run["published"]["records"] == np.sum(run["published"]["confusion"]) < 40
    assert sum(run["importances"].values()) == pytest.approx(1)
    page = browser_of(curator).get("/curate/quality/model/").text
    assert all(part in page for part in ("100.0%", "Confusion matrix", "Description length"))
    with np.load(io.BytesIO(Run.objects.get().forest), allow_pickle=False) as arrays:
        assert all(arrays[name].dtype != object for name in arrays)


def test_with_too_few_labels_there_are_scores_and_no_prediction(curator):
    made = store(records(60, True, controlled=True) + records(14, False, controlled=False))
    run_tasks()
    assert not Run.objects.exists()
    assert not Task.objects.filter(state=Task.State.FAILED).exists()
    assert "No prediction yet" in browser_of().get(f"/resources/{made[0].pk}/score/").text
    assert "too few labels" in browser_of(curator).get("/curate/quality/model/").text


def test_a_worse_model_is_not_promoted(curator):
    made = labelled_site()
    first = run_in_use()
    for resource in made:
        if fold_of(case_of(resource)):
            labels.set_label(resource, not resource.controlled, curator)
    run_tasks()
    assert Run.objects.count() == 2
    assert Run.objects.first().result.accuracy < Run.objects.first().results["before"].accuracy
    assert run_in_use() == first
    assert predicted(made[0]) > 0.5


def test_words_are_used_where_only_they_tell_the_classes_apart():
    random = Random(1)

    def told(good, **fields):
        text = f"{words(random, 20, 30)} {'reviewed' if good else 'draft'}"
        return record(words(random, 4, 6), description=text, **fields)

    store([told(good, controlled=good) for good in [True, False] * 100])
    run_tasks()
    run = run_in_use()
    assert run.uses_text
    assert run.results["published"].accuracy < 0.75 < 0.9 < run.result.accuracy
    good, poor = store([told(True), told(False)])
    assert predicted(poor) < 0.5 < predicted(good)


def test_a_decision_keeps_the_record_as_it_was_and_can_be_taken_back(curator):
    resource = video("Clay", controlled=True)
    labels.set_label(resource, False, curator)
    resource.description = "Now it has been described."
    save_edit(resource, ["description"])
    ((case, good),) = labels.site_examples()
    assert (case.metadata.description, good) == (0, False)
    labels.set_label(resource, None, curator)
    # Nor does what the repository said hold for a record that has been repaired.
    assert labels.site_examples() == []


def test_scores_and_predictions_never_become_labels():
    labelled_site()
    store(records(40, True, first=100) + records(40, False, first=100))
    train_quality.enqueue()
    run_tasks()
    assert len(labels.site_examples()) == 120


def test_a_few_more_decisions_wait_for_the_daily_training(curator):
    labelled_site()
    labels.set_label(video(**described(500, True)), True, curator)
    run_tasks()
    assert Run.objects.count() == 1
    for _ in range(2):
        follow_labels.enqueue()
        run_tasks()
    assert Run.objects.count() == 2


def test_neither_a_withheld_description_nor_a_sources_gap_is_held_against_a_record():
    labelled_site()
    bare = video("Centring the clay", source="Bare talks")
    assert chances([bare])[0] < 0.5 < chances([bare], ["description", "subjects", "level"])[0]
    whole, withheld = described(500, True), {"description": "", "description_withheld": True}
    assert predicted(video(**whole | withheld)) > predicted(video(**whole | {"description": ""}))


def experiment(*arguments):
    output = io.StringIO()
    call_command("experiment", *arguments, stdout=output)
    return output.getvalue()


@pytest.fixture
def prepared(monkeypatch):
    monkeypatch.setattr("oerdash.management.base.prepare", lambda progress: None)


def test_the_pack_is_downloaded_at_its_commit_and_trained_on(server, prepared):  # noqa: F811
    server.answer(f"/raw/{QUALITY_LABELS.key}/{QUALITY_LABELS.commit}/Data-set.csv", data_set())
    resource = video(**described(500, True))
    queue_packs(None)
    cancel_packs(keep=[QUALITY_LABELS.key])
    run_tasks()
    assert run_in_use().labels["authors"] == [60, 60]
    assert predicted(resource) > 0.5
    found = json.loads(experiment("--json"))
    assert (found["records"], found["held_out"]["records"]) == (120, 24)
    assert "Accuracy 100.0% on 24 held out. The authors report 94.6%" in experiment()
    queue_packs(None)
    assert labels_state().task.state == Task.State.DONE


@pytest.mark.usefixtures("server")
@pytest.mark.parametrize("from_folder", [True, False])
def test_a_missing_pack_is_a_plain_fact_until_it_turns_up(tmp_path, from_folder, prepared):
    queue_packs(tmp_path if from_folder else None)
    cancel_packs(keep=[QUALITY_LABELS.key])
    run_tasks()
    page = browser_of().get("/status/").text
    assert "Not available" in page
    assert "Failed" not in page
    assert "could not be loaded" not in browser_of().get("/").text
    assert api_of().get("/api/v1/packs/").json()[-1]["missing"] is True
    assert json.loads(experiment("--json"))["available"] is False

    # Larger than the files of other packs may be.
    large = data_set() + b"\n" * 9 * 2**20
    (tmp_path / QUALITY_LABELS.archive_name).write_bytes(tar_gz({"Data-set.csv": large}))
    queue_packs(tmp_path)
    runner.run(labels_state().task.pk)
    assert labels_state().task.result == {"commit": QUALITY_LABELS.commit}
    assert Task.objects.filter(name=train_quality.name).exists()


def test_a_damaged_pack_is_a_failure(tmp_path):
    (tmp_path / QUALITY_LABELS.archive_name).write_bytes(tar_gz({"Data-set.csv": data_set()})[:900])
    queue_packs(tmp_path)
    run_tasks()
    assert "damaged or cut off" in labels_state().task.error


def test_the_experiment_refuses_too_small_a_file(tmp_path):
    (tmp_path / "few.csv").write_bytes(data_set(10))
    with pytest.raises(CommandError, match="15 readable records of each class"):
        experiment(tmp_path / "few.csv")
