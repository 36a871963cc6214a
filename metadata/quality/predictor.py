"""The published random forest, with or without a seventh feature from the record's words."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import repeat
from math import sqrt
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from metadata.quality.scores import PUBLISHED, Metadata, excusing, metadata_of
from oerdash.forest import Forest

FEATURES = ("availability", "normal", "level", "description", "title", "subjects")
WORDING = "wording"
# A chance below this predicts "without control".
EVEN = 0.5
OPENING = 600

_WORD = re.compile(r"\w\w+")

Columns = dict[str, NDArray[Any]]


class Case(NamedTuple):
    """All that a model sees of a record."""

    metadata: Metadata
    text: str


def text_of(title: str, description: str) -> str:
    return f"{title} {description[:OPENING]}"


def case_of(record: Any, excused: Collection[str] = ()) -> Case:
    metadata = metadata_of(record)
    if record.description_withheld:
        excused = [*excused, "description"]
    if excused:
        metadata = excusing(metadata, excused)
    return Case(metadata, text_of(record.title, record.description))


def words_in(text: str) -> set[str]:
    return set(_WORD.findall(text.lower()))


def features(cases: Sequence[Case]) -> Columns:
    # Always by the published benchmark, so that a refit does not shift a trained model's inputs.
    rows = [
        (*PUBLISHED.scores(each), each.level, each.description, each.title, each.subjects)
        for each, _ in cases
    ]
    return dict(zip(FEATURES, np.array(rows, float).reshape(-1, len(FEATURES)).T, strict=True))


def wording(cases: Sequence[Case], weights: Mapping[str, float]) -> NDArray[np.float64]:
    """How far each record's words lean to the quality-controlled side."""
    texts = (words_in(case.text) for case in cases)
    return np.array(
        [sum(map(weights.get, words, repeat(0.0))) / sqrt(len(words) or 1) for words in texts]
    )


@dataclass(frozen=True)
class Predictor:
    forest: Forest
    words: Mapping[str, float] | None = None

    def chances(self, cases: Sequence[Case]) -> NDArray[np.float64]:
        """Each record's chance of being quality-controlled."""
        columns = features(cases)
        if self.words is not None:
            columns[WORDING] = wording(cases, self.words)
        return self.forest.predict(columns).clip(0, 1)
