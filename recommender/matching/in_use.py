"""The models that this site matches with: the bundled ones, unless it has trained better."""

import hashlib
from functools import cache, lru_cache

from oerdash import forest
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
    return hashlib.sha256(FORESTS_FILE.read_bytes()).hexdigest()


@cache
def bundled_forests() -> Forests:
    return forest.load(FORESTS_FILE.read_bytes())


@cache
def audience() -> Audience:
    return Audience.load(AUDIENCE_FILE)


def run_in_use(target: str) -> FitTraining | None:
    runs = FitTraining.objects.filter(target=target, release=release(), promoted=True)
    return runs.defer("model").first()


def current_forests() -> Forests:
    forests = dict(bundled_forests())
    for run in filter(None, map(run_in_use, list(forests))):
        forests |= _forests_of(run, run.created_at)
    return forests


def published_model() -> PublishedModel | None:
    run = run_in_use(Target.PUBLISHED)
    return _published_of(run, run.created_at) if run else None


# With the time, since a restored database may have another run under the same id.
@lru_cache(maxsize=3)
def _forests_of(run: FitTraining, _when: object) -> dict[str, forest.Forest]:
    return forest.load(bytes(run.model))


@lru_cache(maxsize=1)
def _published_of(run: FitTraining, _when: object) -> PublishedModel:
    return PublishedModel.load(bytes(run.model))
