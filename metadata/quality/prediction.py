"""The quality model that this site uses."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from typing import Any

from metadata.quality.models import Run
from metadata.quality.predictor import Predictor, case_of
from oerdash import forest, model_files

FOREST = "quality"


def run_in_use() -> Run | None:
    return Run.objects.filter(promoted=True).defer("forest", "words").first()


def complaints() -> Iterator[str]:
    if (run := run_in_use()) and not current_predictor():
        yield _complaint(run)


def _complaint(run: Run) -> str:
    return (
        f"the quality model of training run {run.pk} is damaged;"
        " records get no prediction until you train again"
    )


def current_predictor() -> Predictor | None:
    # A restored database may have another run under the same id.
    latest = Run.objects.filter(promoted=True).values_list("pk", "created_at").first()
    return _load(*latest) if latest else None


def chances(records: Sequence[Any], excused: Collection[str] = ()) -> Sequence[float | None]:
    """Each record's chance of being quality-controlled; None while there is no model.

    `excused` fields are taken as typical where they are missing. Given those that a source never
    supplies, a chance that is still low is the record's fault and not the source's.
    """
    if not (predictor := current_predictor()):
        return [None] * len(records)
    return predictor.chances([case_of(record, excused) for record in records]).tolist()


@lru_cache(maxsize=1)
def _load(pk: int, _when: object) -> Predictor | None:
    run = Run.objects.get(pk=pk)
    # Every edit and import is scored, and none may fail for want of a prediction.
    if not model_files.is_whole(bytes(run.forest), _complaint(run)):
        return None
    return Predictor(forest.load(bytes(run.forest))[FOREST], run.words)
