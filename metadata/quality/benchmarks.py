"""The benchmark against which this site scores its records."""

from metadata.quality.models import Refit
from metadata.quality.scores import PUBLISHED, Benchmark


def refit_in_use() -> Refit | None:
    return Refit.objects.filter(in_use=True).first()


def benchmark_of(refit: Refit | None) -> Benchmark:
    return refit.benchmark if refit else PUBLISHED


def in_use() -> Benchmark:
    return benchmark_of(refit_in_use())
