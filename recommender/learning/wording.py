"""What videos' own words say: how alike two are, and which field of work each speaks of."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Self

import numpy as np
import yaml
from numpy.typing import NDArray

from recommender.learning.descent import Array
from recommender.skills.terms import normal

# With this many of a field's words, a video is as much about it as can be.
ENOUGH_WORDS = 2
# Further on, a description is mostly about its speaker and sponsors.
OPENING = 300


def words_of(*headings: str, about: str = "") -> frozenset[str]:
    return frozenset(normal(" ".join([*headings, about[:OPENING]])).split())


@dataclass(frozen=True)
class Texts:
    """TF-IDF vectors of unit length, as each text's words and each word's texts."""

    words: NDArray[Any]  # of each text in turn
    word_starts: NDArray[Any]
    holders: NDArray[Any]  # of each word in turn
    holder_starts: NDArray[Any]
    weights: Array  # each word's rarity, squared
    lengths: Array  # of each text's vector, before scaling

    @classmethod
    def of(cls, texts: Sequence[frozenset[str]]) -> Self:
        places: dict[str, int] = {}
        flat = [places.setdefault(word, len(places)) for text in texts for word in sorted(text)]
        words, sizes = np.array(flat, dtype=int), np.array(list(map(len, texts)), dtype=int)
        rows, counts = np.repeat(np.arange(len(texts)), sizes), np.bincount(words)
        weights = np.log((len(texts) + 1) / counts) ** 2
        lengths = np.sqrt(np.bincount(rows, weights[words], len(texts)))
        return cls(
            words.astype(np.min_scalar_type(len(places))),
            np.append(0, sizes.cumsum()),
            rows[words.argsort(kind="stable")].astype(np.min_scalar_type(len(texts))),
            np.append(0, counts.cumsum()),
            weights,
            np.where(sizes, lengths, 1),
        )

    def likeness(self, amounts: Array) -> Array:
        """For each text, the sum of its cosines with all texts, each taken in this amount."""
        rows = np.flatnonzero(amounts)
        own, sizes = _runs(self.words, self.word_starts, rows)
        words, places = np.unique(own, return_inverse=True)
        query = np.bincount(places, np.repeat(amounts[rows] / self.lengths[rows], sizes))
        holders, counts = _runs(self.holders, self.holder_starts, words.astype(int))
        shares = np.repeat(query * self.weights[words], counts)
        return np.bincount(holders, shares, len(self.lengths)) / self.lengths


def _runs(values: NDArray[Any], starts: NDArray[Any], chosen: NDArray[Any]) -> tuple[Any, Any]:
    """The chosen runs of values, end to end, and the length of each."""
    begin, end = starts[chosen], starts[chosen + 1]
    runs = [values[a:b] for a, b in zip(begin.tolist(), end.tolist(), strict=True)]
    return np.concatenate([values[:0], *runs]), end - begin


@cache
def _marks() -> dict[str, frozenset[str]]:
    entries = yaml.safe_load((Path(__file__).parent / "data" / "fields.yaml").read_text("utf-8"))
    return {field: words_of(entry["words"]) for entry in entries for field in entry["fields"]}


def flavours(texts: Sequence[frozenset[str]]) -> dict[str, Array]:
    """By field of work, how much each text speaks of it, from 0 to 1."""
    counts = {field: [len(marks & text) for text in texts] for field, marks in _marks().items()}
    return {
        field: np.minimum(np.array(count, dtype=np.float32) / ENOUGH_WORDS, 1)
        for field, count in counts.items()
    }
