"""The sentence model that this site uses."""

from collections.abc import Iterator
from functools import lru_cache

from oerdash import model_files
from recommender.jobs.models import Training
from recommender.mining.sentences.model import SentenceModel, bundled
from recommender.mining.sentences.published import BARE, PublishedClassifier
from recommender.mining.sentences.scoring import Classifier


def in_use(method: str = "") -> Training | None:
    """The latest run that was put to use; none while the bundled model is."""
    run = _latest(method)
    return run if run and _is_whole(run, run.created_at) else None


def retire_if_damaged() -> None:
    if run := _damaged():
        Training.objects.filter(pk=run.pk).update(promoted=False)


def complaints() -> Iterator[str]:
    if run := _damaged():
        yield _complaint(run)


def _damaged() -> Training | None:
    run = _latest()
    return run if run and not _is_whole(run, run.created_at) else None


def _latest(method: str = "") -> Training | None:
    runs = Training.objects.filter(promoted=True).defer("model")
    return (runs.filter(method=method) if method else runs).first()


def _complaint(run: Training) -> str:
    return (
        f"the sentence model of training run {run.pk} is damaged;"
        " the bundled one stands in until you train again"
    )


@lru_cache(maxsize=4)
def _is_whole(run: Training, _when: object) -> bool:
    data = bytes(Training.objects.values_list("model", flat=True).get(pk=run.pk))
    return data.startswith(BARE) or model_files.is_whole(data, _complaint(run))


def current_classifier() -> Classifier:
    return classifier_of(in_use())


def classifier_of(run: Training | None) -> SentenceModel | PublishedClassifier:
    # A restored database may have another run under the same id.
    return _load(run, run and run.created_at)


@lru_cache(maxsize=2)
def _load(run: Training | None, _when: object) -> SentenceModel | PublishedClassifier:
    if run is None:
        return SentenceModel.load(bundled())
    kind = PublishedClassifier if run.method == Training.Method.PUBLISHED else SentenceModel
    return kind.load(bytes(run.model))
