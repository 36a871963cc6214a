"""What videos' own words say: how alike two are, and which field of work each speaks of."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
import yaml

from recommender.learning.descent import Array
from recommender.skills.terms import normal

# With this many of a field's words, a video is as much about it as can be.
ENOUGH_WORDS = 2
# Further on, a description is mostly about its speaker and sponsors.
OPENING = 300


def words_of(*headings: str, about: str = "") -> frozenset[str]:
    return frozenset(normal(" ".join([*headings, about[:OPENING]])).split())


class Texts:
    """TF-IDF vectors of unit length, as the places and values of their non-zero entries."""

    def __init__(self, texts: Sequence[frozenset[str]]) -> None:
        places: dict[str, int] = {}
        words = [places.setdefault(word, len(places)) for text in texts for word in sorted(text)]
        self.count, self.vocabulary = len(texts), len(places)
        self.words = np.array(words, dtype=np.intp)
        self.rows = np.repeat(np.arange(self.count), np.array(list(map(len, texts)), dtype=np.intp))
        rarity = np.log((self.count + 1) / np.bincount(self.words))[self.words]
        self.values = rarity / np.sqrt(np.bincount(self.rows, rarity**2))[self.rows]

    def likeness(self, amounts: Array) -> Array:
        """For each text, the sum of its cosines with all texts, each taken in this amount."""
        query = np.bincount(self.words, self.values * amounts[self.rows], self.vocabulary)
        return np.bincount(self.rows, self.values * query[self.words], self.count).astype(float)


@cache
def _marks() -> dict[str, frozenset[str]]:
    entries = yaml.safe_load((Path(__file__).parent / "data" / "fields.yaml").read_text("utf-8"))
    return {field: words_of(entry["words"]) for entry in entries for field in entry["fields"]}


def flavours(texts: Sequence[frozenset[str]]) -> dict[str, Array]:
    """By field of work, how much each text speaks of it, from 0 to 1."""
    return {
        field: np.minimum(np.array([len(marks & text) for text in texts]) / ENOUGH_WORDS, 1)
        for field, marks in _marks().items()
    }
