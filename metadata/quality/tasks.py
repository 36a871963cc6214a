"""Training is imported late: the web process imports every task, and must not load scikit-learn."""

from datetime import timedelta
from typing import Any

from django.dispatch import receiver

from metadata.catalog.signals import catalog_changed
from metadata.quality import history, labels
from metadata.quality.models import Run, Score
from metadata.quality.prediction import run_in_use
from metadata.quality.scoring import score_all
from metadata.quality.signals import labelled
from metadata.sources.tasks import labels_loaded
from oerdash.background.models import Queue, Task
from oerdash.background.progress import Progress
from oerdash.background.work import work

# A new model scores the whole catalogue again, which one more decision is not worth.
WORTH_TRAINING = 25


@work(Queue.BULK)
def rescore(progress: Progress) -> None:
    score_all(progress)
    history.record_today()


@work(Queue.BULK)
def train_quality(progress: Progress) -> dict[str, Any] | None:
    from metadata.quality.training import train

    if (run := train(progress)) and run.promoted:
        rescore.enqueue()
    if run:
        return None
    # A row with a result is kept for good, and the latest one says it all.
    Task.objects.filter(name=train_quality.name, state=Task.State.DONE).delete()
    return {"too_few": True}


@work(Queue.BULK, every=timedelta(days=1))
def follow_labels(progress: Progress, least: int = 1) -> None:
    """Trains when this many labels, or a tenth, have changed; on any change without a model."""
    in_use = run_in_use()
    tenth = sum(map(sum, in_use.labels.values())) // 10 if in_use else 1
    if labels.changed_since(Run.objects.only("labels").first()) >= min(least, tenth):
        train_quality.enqueue()


@work(Queue.BULK, every=timedelta(hours=1))
def record_scores(progress: Progress) -> None:
    history.record_today()


@receiver(labels_loaded)
def _train_on_the_pack(**kwargs: Any) -> None:
    train_quality.enqueue()


@receiver(labelled)
def _consider_training(**kwargs: Any) -> None:
    follow_labels.enqueue("soon", least=WORTH_TRAINING)


@receiver(catalog_changed)
def _follow_imports(**kwargs: Any) -> None:
    if Score.objects.filter(controlled__isnull=False).exists():
        _consider_training()
