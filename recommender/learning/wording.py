"""What videos' own words say: how alike two are, and which field of work each speaks of."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from recommender.learning.descent import Array
from recommender.skills.terms import normal

# A word belongs to a field when several of its skills use it, and few of any other's.
LEAST_SKILLS = 2
LEAST_SHARE = 0.8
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


def field_words(skills: Iterable[tuple[str, frozenset[str]]]) -> dict[str, str]:
    """The field of each word that marks one, from each skill's field and words."""
    uses: dict[str, Counter[str]] = defaultdict(Counter)
    for field, words in skills:
        for word in words:
            uses[word][field] += 1
    return {
        word: field
        for word, fields in uses.items()
        for field, count in fields.most_common(1)
        if count >= max(LEAST_SKILLS, LEAST_SHARE * fields.total()) and len(word) > 3
    }


def flavours(texts: Sequence[frozenset[str]], fields: Mapping[str, str]) -> dict[str, Array]:
    """By field, how much each text speaks of it, from 0 to 1."""
    found: dict[str, Array] = defaultdict(lambda: np.zeros(len(texts)))
    for row, text in enumerate(texts):
        for word in text:
            if word in fields:
                found[fields[word]][row] += 1 / ENOUGH_WORDS
    return {field: np.minimum(amounts, 1) for field, amounts in found.items()}
