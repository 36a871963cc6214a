import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from metadata.quality.models import Run
from oerdash import forest, model_files
from oerdash.background import runner
from oerdash.background.models import Task
from oerdash.background.progress import Damaged, silent
from recommender.jobs import classifier
from recommender.jobs.models import Training
from recommender.matching import in_use
from recommender.matching.embedding import files
from recommender.matching.embedding.encoder import FILES, NETWORK, REVISION
from recommender.matching.features import meaning
from recommender.matching.models import Embedding, FitTraining
from recommender.matching.tasks import match_one
from recommender.matching.training import examples
from recommender.matching.training.retraining import retrain
from recommender.mining import background
from recommender.mining.sentences import model
from recommender.mining.sentences.published import PublishedClassifier
from tests.builders import browser_of, video


def flipped(data, at=None, bit=0):
    at = len(data) // 2 if at is None else at
    return data[:at] + bytes([data[at] ^ (1 << bit)]) + data[at + 1 :]


DAMAGE = {"empty": lambda data: b"", "cut": lambda data: data[:-100], "flipped": flipped}
each_damage = pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
LOADERS = {
    in_use.FORESTS_FILE: in_use.bundled_forests.__wrapped__,
    in_use.AUDIENCE_FILE: in_use.audience.__wrapped__,
    in_use.EXAMPLES_FILE: lambda: examples.load(in_use.EXAMPLES_FILE),
    meaning.LANDMARKS_FILE: meaning.landmarks.__wrapped__,
    background.FILE: background._bundled.__wrapped__,
    model.FILE: model.bundled,
}


@pytest.fixture
def spoil(monkeypatch):
    """The checkout's file stays as it is, and only reads as damaged."""
    read, spoilt = Path.read_bytes, {}
    monkeypatch.setattr(Path, "read_bytes", lambda path: spoilt.get(path, bytes)(read(path)))
    in_use.bundled_forests.cache_clear()
    classifier._load.cache_clear()
    return spoilt


def status(admin):
    return browser_of(admin).get("/status/").text


@each_damage
@pytest.mark.parametrize("path", LOADERS, ids=lambda path: path.name)
def test_a_damaged_bundled_file_is_named_with_the_remedy(spoil, path, damage):
    LOADERS[path]()
    spoil[path] = damage
    with pytest.raises(Damaged, match=f"{path.name} is damaged; install this release"):
        LOADERS[path]()


def test_a_remade_file_is_accepted_once_it_is_recorded(tmp_path):
    shutil.copy(in_use.FORESTS_FILE.with_name(model_files.SUMS), tmp_path)
    (path := tmp_path / "forests.npz").write_bytes(b"new")
    with pytest.raises(Damaged):
        model_files.bundled(path)
    model_files.record(path)
    assert model_files.bundled(path) == b"new"
    assert "audience.npz" in model_files.recorded(tmp_path)


def test_matching_waits_for_a_damaged_forest_while_learning_goes_on(goal, api, admin, spoil):
    matches = list(goal.skill.matches.values_list("resource", "fit"))
    spoil[in_use.FORESTS_FILE] = flipped
    task = match_one.enqueue("again", skill_id=goal.skill_id)
    runner.run(task.pk)
    assert list(goal.skill.matches.values_list("resource", "fit")) == matches
    assert api.put(f"/api/v1/resources/{matches[0][0]}/rating/", {"stars": 5}).status_code == 200
    assert status(admin).count("forests.npz is damaged") == 1
    spoil.clear()
    runner.run(task.pk)
    assert Task.objects.get(pk=task.pk).state == "done"
    assert "damaged" not in status(admin)


def test_a_request_that_needs_a_damaged_model_gets_503_and_the_log_names_it(api, spoil, caplog):
    spoil[model.FILE], api.raise_request_exception = flipped, False
    reply = api.post("/api/v1/advert/", {"text": "You have strong SQL skills."})
    assert (reply.status_code, reply.json()["code"]) == (503, "model_damaged")
    assert ("sentences.npz" in reply.text, "sentences.npz" in caplog.text) == (False, True)


@pytest.fixture
def own_copy(_embedding_model, tmp_path):
    return shutil.copytree(_embedding_model, tmp_path / "models" / REVISION)


@each_damage
@pytest.mark.parametrize("name", FILES)
def test_a_damaged_embedding_model_replaces_no_match(admin, settings, own_copy, name, damage):
    settings.EMBEDDINGS = str(own_copy)
    (own_copy / name).write_bytes(damage((own_copy / name).read_bytes()))
    assert files.encoder_at_hand() is None
    Embedding.objects.create(resource=video("Clay"), digest=0, title=b"", text=b"")
    with pytest.raises(Damaged, match=f"{name} is damaged; replace it"):
        files.encoder_at_hand()
    assert f"{name} is damaged" in status(admin)


def test_a_damaged_download_is_fetched_again(embeddings, own_copy, settings, monkeypatch):
    hub = Path(settings.EMBEDDINGS)
    settings.EMBEDDINGS, settings.HOME = "hub", own_copy.parents[1]
    monkeypatch.setattr(files, "_download", lambda name: shutil.copy(hub / name, own_copy / name))
    (own_copy / NETWORK).write_bytes(flipped((own_copy / NETWORK).read_bytes()))
    assert files.fetch_encoder().encode(["clay"]).shape == (1, 384)
    assert list(files.complaints()) == []


def stump():
    from sklearn.ensemble import RandomForestRegressor

    return forest.Forest.of(RandomForestRegressor(1, random_state=0).fit([[0], [1]], [0, 1]), ["x"])


@pytest.fixture(scope="module")
def stored():
    return forest.dump({"level": stump()})


@given(data=st.data(), bit=st.integers(0, 7))
def test_any_changed_bit_of_a_stored_model_is_found_or_harmless(stored, data, bit):
    changed = flipped(stored, data.draw(st.integers(0, len(stored) - 1)), bit)
    if model_files.is_whole(changed, "damaged"):
        assert repr(forest.load(changed)) == repr(forest.load(stored))


@each_damage
def test_the_bundled_forest_stands_in_for_a_damaged_one(admin, damage, caplog):
    whole = in_use.FORESTS_FILE.read_bytes()
    fields = {"release": in_use.release(), "scores": {}, "promoted": True}
    run = FitTraining.objects.create(target="level", model=damage(whole), **fields)
    assert in_use.current_forests()["level"] is in_use.bundled_forests()["level"]
    complaint = f"training run {run.pk} is damaged; the bundled one stands in"
    assert (complaint in caplog.text, complaint in status(admin)) == (True, True)
    assert retrain("level", silent)
    assert "damaged" not in status(admin)


@each_damage
@pytest.mark.parametrize("method", Training.Method.values)
def test_the_bundled_sentence_model_stands_in_for_a_damaged_one(admin, method, damage):
    whole = model.bundled() if method == "ours" else PublishedClassifier(Saved()).dump()
    fields = {"method": method, "scores": {}, "scores_before": {}, "promoted": True}
    sound = Training.objects.create(model=whole, **fields)
    assert classifier.in_use() == sound
    run = Training.objects.create(model=damage(whole), **fields)
    assert classifier.current_classifier() is classifier.classifier_of(None)
    assert f"sentence model of training run {run.pk} is damaged" in status(admin)
    classifier.retire_if_damaged()
    assert classifier.in_use() == sound


class Saved:
    """Stands for fastText, whose smallest model here has 100 MB."""

    def save_model(self, name):
        Path(name).write_bytes(bytes(range(256)) * 8)


@each_damage
def test_records_are_saved_without_a_prediction_while_its_model_is_damaged(admin, damage):
    blanks = {"labels": {}, "published": {}, "importances": {}}
    whole = in_use.FORESTS_FILE.read_bytes()
    run = Run.objects.create(forest=damage(whole), uses_text=False, promoted=True, **blanks)
    assert video("Clay").score.predicted is None
    assert f"quality model of training run {run.pk} is damaged" in status(admin)
