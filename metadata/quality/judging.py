"""Judging a quality model on records that it has not seen."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import blake2b
from math import sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from metadata.quality.predictor import EVEN, Case, Predictor

# Of each class. With fewer, the held-out fifth says nothing.
LEAST_LABELS = 15
# The mean F1 of guessing each class as often as it occurs.
CHANCE = 0.5

Answers = NDArray[np.bool_]


class Example(NamedTuple):
    case: Case
    good: bool


@dataclass(frozen=True)
class Result:
    """A confusion matrix. "Good" is with control, and "poor" without."""

    good_as_good: int
    good_as_poor: int
    poor_as_good: int
    poor_as_poor: int

    @classmethod
    def of(cls, truth: Answers, said: Answers) -> "Result":
        cells = [truth & said, truth & ~said, ~truth & said, ~truth & ~said]
        return cls(*(int(cell.sum()) for cell in cells))

    @property
    def records(self) -> int:
        return self.good_as_good + self.poor_as_poor + self._wrong

    @property
    def confusion(self) -> list[list[int]]:
        return [[self.good_as_good, self.good_as_poor], [self.poor_as_good, self.poor_as_poor]]

    @property
    def accuracy(self) -> float:
        return 1 - self._wrong / self.records

    @property
    def f1_good(self) -> float:
        return self._f1(self.good_as_good)

    @property
    def f1_poor(self) -> float:
        return self._f1(self.poor_as_poor)

    @property
    def mean_f1(self) -> float:
        return (self.f1_good + self.f1_poor) / 2

    def may_replace(self, in_use: "Result | None") -> bool:
        if in_use and (self.mean_f1 < in_use.mean_f1 or self.accuracy < in_use.accuracy):
            return False
        return self.mean_f1 > CHANCE

    @property
    def _wrong(self) -> int:
        return self.good_as_poor + self.poor_as_good

    def _f1(self, right: int) -> float:
        return 2 * right / (2 * right + self._wrong) if right else 0.0


def fold_of(case: Case) -> int:
    """From 0 to 4, by its words: copies stay together, and a record stays put as labels grow."""
    text = " ".join(case.text.lower().split())
    return int.from_bytes(blake2b(text.encode(errors="replace"), digest_size=4).digest()) % 5


def hold_out(examples: Sequence[Example]) -> tuple[list[Example], list[Example]]:
    """Those to train on, and the fifth on which no model of this site has been trained."""
    sides: tuple[list[Example], list[Example]] = [], []
    for example in examples:
        sides[fold_of(example.case) == 0].append(example)
    return sides


def truth_of(examples: Sequence[Example]) -> Answers:
    return np.array([example.good for example in examples], bool)


def answers(predictor: Predictor, examples: Sequence[Example]) -> Answers:
    return predictor.chances([example.case for example in examples]) >= EVEN


def clearly_better(truth: Answers, challenger: Answers, holder: Answers) -> bool:
    """McNemar's test, one-sided at 5%: of the records on which they differ, it gets most right."""
    right = challenger[challenger != holder] == truth[challenger != holder]
    return bool(right.sum() - (~right).sum() > 1.645 * sqrt(len(right)))


def is_enough(examples: Sequence[Example]) -> bool:
    good = sum(example.good for example in examples)
    return min(good, len(examples) - good) >= LEAST_LABELS
