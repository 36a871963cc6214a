"""The published fit model: a random forest on six features, with gensim's word vectors."""

import io
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from metadata.catalog.text import words
from oerdash import forest
from recommender.matching.embedding.encoder import unit
from recommender.matching.subject import Array, Columns, Video

FEATURES = ["length", "rating", "views", "relevancy", "level", "similarity"]
DIMENSIONS = 300
THRESHOLD = 0.5


def text_of(video: Video) -> list[str]:
    """The transcript. Most videos have none, so their title and description stand in."""
    return words(video.transcript or f"{video.title} {video.description}")


@dataclass(frozen=True)
class WordVectors:
    words: Array
    vectors: Array

    @classmethod
    def trained(cls, texts: Sequence[list[str]]) -> Self:
        from gensim.models import Word2Vec

        # A small catalogue needs more passes. With one worker the result is the same each time.
        epochs = int(np.clip(10_000_000 / max(sum(map(len, texts)), 1), 5, 60))
        model = Word2Vec(
            texts, vector_size=DIMENSIONS, min_count=2, epochs=epochs, workers=1, seed=0
        )
        return cls(np.array(model.wv.index_to_key), model.wv.vectors.astype(np.float16))

    @classmethod
    def from_glove(cls, path: str, wanted: Collection[str]) -> Self:
        """Only the wanted words are kept: the whole file would not fit in a database row."""
        from gensim.models import KeyedVectors

        glove = KeyedVectors.load_word2vec_format(path, no_header=True, datatype=np.float16)
        kept = [word for word in glove.index_to_key if word in wanted]
        return cls(np.array(kept), glove[kept])

    @cached_property
    def _row(self) -> dict[str, int]:
        return {word: row for row, word in enumerate(self.words.tolist())}

    def mean(self, text: Iterable[str]) -> Array:
        rows = [self._row[word] for word in text if word in self._row]
        if not rows:
            return np.full(self.vectors.shape[1], np.nan)
        return unit(self.vectors[rows].mean(axis=0, dtype=np.float32))


def features(description: str, videos: Sequence[Video], vectors: WordVectors) -> Columns:
    skill = vectors.mean(words(description))
    rows = [
        (
            *(video.seconds, video.rating, video.views),
            video.search_position and 1 / video.search_position,
            video.search_level,
            skill @ vectors.mean(text_of(video)),
        )
        for video in videos
    ]
    return dict(zip(FEATURES, np.array(rows, dtype=float).reshape(-1, 6).T, strict=True))


@dataclass(frozen=True)
class PublishedModel:
    vectors: WordVectors
    forest: forest.Forest

    @classmethod
    def train(cls, vectors: WordVectors, examples: Columns, fits: Array) -> Self:
        from sklearn.ensemble import RandomForestClassifier

        fitted = RandomForestClassifier(random_state=0).fit(forest.table(examples, FEATURES), fits)
        return cls(vectors, forest.Forest.of(fitted, FEATURES))

    def dump(self) -> bytes:
        file, trees = io.BytesIO(), np.frombuffer(forest.dump({"fit": self.forest}), np.uint8)
        np.savez_compressed(
            file, trees=trees, words=self.vectors.words, vectors=self.vectors.vectors
        )
        return file.getvalue()

    @classmethod
    def load(cls, data: bytes) -> Self:
        with np.load(io.BytesIO(data)) as arrays:
            trees = forest.load(arrays["trees"].tobytes())["fit"]
            return cls(WordVectors(arrays["words"], arrays["vectors"]), trees)
