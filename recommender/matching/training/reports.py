"""How much learners' "off topic" and "wrong level" reports may teach the models."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

# In units of one curator's judgement.
PER_REPORT = 0.25
MOST_PER_PAIR = 1.0
MOST_PER_LEARNER = 2.0
# However many accounts one person opens.
MOST_IN_ALL = 200.0


class Report(NamedTuple):
    learner: int
    skill: int
    video: int
    wrong_level: int | None  # the level that it is not at; none for "off topic"


def weights(reports: Sequence[Report]) -> list[float]:
    made = Counter(report.learner for report in reports)
    each = [min(PER_REPORT, MOST_PER_LEARNER / made[report.learner]) for report in reports]
    on_pair = _summed(reports, each)
    each = [
        weight * min(1, MOST_PER_PAIR / on_pair[report.skill, report.video])
        for report, weight in zip(reports, each, strict=True)
    ]
    share = min(1, MOST_IN_ALL / max(sum(each), 1))
    return [weight * share for weight in each]


def by_pair(reports: Sequence[Report]) -> dict[tuple[int, int], float]:
    return _summed(reports, weights(reports))


def _summed(reports: Sequence[Report], each: Sequence[float]) -> dict[tuple[int, int], float]:
    on_pair: dict[tuple[int, int], float] = defaultdict(float)
    for report, weight in zip(reports, each, strict=True):
        on_pair[report.skill, report.video] += weight
    return on_pair
