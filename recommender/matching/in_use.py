"""The models that this site matches with: the bundled ones, unless it has trained better."""

import io
from collections.abc import Iterator
from functools import cache, lru_cache

from oerdash import forest, model_files
from recommender.matching.features.audience import Audience
from recommender.matching.models import FitTraining
from recommender.matching.published import PublishedModel
from recommender.matching.scoring import Forests
from recommender.matching.subject import DATA

FORESTS_FILE, AUDIENCE_FILE = DATA / "forests.npz", DATA / "audience.npz"
EXAMPLES_FILE = DATA / "examples.npz"
Target = FitTraining.Target


@cache
def release() -> str:
    # As recorded, or a damaged file would pass for a new release.
    return model_files.recorded(DATA).get(FORESTS_FILE.name, "")


@cache
def bundled_forests() -> Forests:
    return forest.load(model_files.bundled(FORESTS_FILE))


@cache
def audience() -> Audience:
    return Audience.load(io.BytesIO(model_files.bundled(AUDIENCE_FILE)))


def _latest(target: str) -> FitTraining | None:
    runs = FitTraining.objects.filter(target=target, release=release(), promoted=True)
    return runs.defer("model").first()


def _damaged(target: str) -> FitTraining | None:
    run = _latest(target)
    return run if run and not _is_whole(run, run.created_at) else None


def run_in_use(target: str) -> FitTraining | None:
    run = _latest(target)
    return run if run and _is_whole(run, run.created_at) else None


def retire_if_damaged(target: str) -> bool:
    run = _damaged(target)
    return bool(run and FitTraining.objects.filter(pk=run.pk).update(promoted=False))


def complaints() -> Iterator[str]:
    return map(_complaint, filter(None, map(_damaged, Target.values)))


def _complaint(run: FitTraining) -> str:
    return (
        f"the matching model “{run}” of training run {run.pk} is damaged;"
        " the bundled one stands in until you train again"
    )


def current_forests() -> Forests:
    forests = dict(bundled_forests())
    for run in filter(None, map(run_in_use, list(forests))):
        forests |= _forests_of(run, run.created_at)
    return forests


def published_model() -> PublishedModel | None:
    run = run_in_use(Target.PUBLISHED)
    return _published_of(run, run.created_at) if run else None


# With the time, since a restored database may have another run under the same id.
@lru_cache(maxsize=8)
def _is_whole(run: FitTraining, _when: object) -> bool:
    data = FitTraining.objects.values_list("model", flat=True).get(pk=run.pk)
    return model_files.is_whole(bytes(data), _complaint(run))


@lru_cache(maxsize=3)
def _forests_of(run: FitTraining, _when: object) -> dict[str, forest.Forest]:
    return forest.load(bytes(run.model))


@lru_cache(maxsize=1)
def _published_of(run: FitTraining, _when: object) -> PublishedModel:
    return PublishedModel.load(bytes(run.model))
