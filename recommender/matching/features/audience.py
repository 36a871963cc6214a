"""How far a video is meant for newcomers, from its text and whatever the skill."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import IO, Any, Self

import numpy as np

from recommender.matching.embedding.encoder import unpacked
from recommender.matching.subject import Array, Video, found, padded_all

_EASY = padded_all(
    (
        "introduction, intro, introductory, beginner, basic, basics, novice, newcomer, newbie, "
        "101, primer, gentle, fundamental, started, journey, story, fun, learn, learning to, "
        "teach, teaching, community, career, student, kid, child, everyone, anyone, people, "
        "hobby, easy, simple, my, first, never used, no prior, no experience, diversity, mentor, "
        "volunteer, tip, why, what is"
    ).split(", ")
)
_HARD = padded_all(
    (
        "advanced, internal, performance, optimise, optimisation, optimising, scale, scaling, "
        "scalable, architecture, distributed, concurrency, concurrent, asyncio, async, "
        "asynchronous, compiler, bytecode, memory, implementation, implement, low level, cpython, "
        "gil, extension, production, deep dive, dive, hood, latency, kernel, metaclass, "
        "metaprogramming, infrastructure, cluster, parallel, runtime, protocol, benchmark, "
        "microservice, familiar, familiarity, experienced, intermediate"
    ).split(", ")
)

# Videos, and for each a number that is higher the easier it is. Each set has its own scale.
Labelled = tuple[Sequence[Video], Array]


@dataclass(frozen=True)
class Audience:
    """The sum of linear models, each scaled to a deviation of 1: few labels favour equal shares."""

    words: Array
    rarity: Array
    word_weights: Array
    meaning_weights: Array
    rest: Array  # the weight of cues, then the means of the words' and the meaning's parts

    @cached_property
    def _column(self) -> dict[str, int]:
        return {word: column for column, word in enumerate(self.words.tolist())}

    def _tf_idf(self, video: Video) -> tuple[list[int], Array]:
        counts = Counter(word for word in _words(video) if word in self._column)
        columns = [self._column[word] for word in counts]
        values = (1 + np.log(list(counts.values()))) * self.rarity[columns]
        return columns, values / max(np.linalg.norm(values), 1e-9)

    def ease(self, video: Video) -> float:
        """About -2 for experts to 2 for newcomers."""
        cue_weight, mean_of_words, mean_of_meaning = self.rest
        columns, values = self._tf_idf(video)
        by_words = values @ self.word_weights[columns] + cue_weight * _cues(video) - mean_of_words
        if video.vectors is None:
            return float(by_words / 2.4)
        return float(by_words + _meaning(video) @ self.meaning_weights - mean_of_meaning) / 3.2

    @classmethod
    def train(cls, read: Labelled, listed: Labelled) -> Self:
        """From talks whose difficulty was judged by reading, and talks with a programme's level."""
        from scipy.sparse import lil_array
        from sklearn.linear_model import Ridge

        videos = [video for each, _ in (read, listed) for video in each]
        holding = Counter(word for video in videos for word in set(_words(video)))
        words = sorted(word for word, count in holding.items() if count > 1)
        rarity = 1 + np.log(len(videos) / np.array([holding[word] for word in words]))
        blank = cls(np.array(words), rarity, *[np.zeros(0)] * 3)
        rows = lil_array((len(videos), len(words)))
        for row, video in enumerate(videos):
            columns, values = blank._tf_idf(video)
            rows[row, columns] = values
        tf_idf, first = rows.tocsr(), len(read[0])
        meanings = np.array([_meaning(video) for video in videos])
        cues = np.array([_cues(video) for video in videos])

        def weights(table: Any, part: slice, ease: Array, ridge: float) -> Array:
            fitted = Ridge(ridge).fit(table[part], ease).coef_
            # By its spread on the other set, since it fits its own too well.
            return fitted / np.delete(table @ fitted, part).std()

        by_word = weights(tf_idf, slice(first), read[1], 1)
        by_word += weights(tf_idf, slice(first, None), listed[1], 2)
        # Programmes' levels are too few and noisy to teach the meaning's many weights anything.
        by_meaning = weights(meanings, slice(first), read[1], 5)
        means = (tf_idf @ by_word + cues / cues.std()).mean(), (meanings @ by_meaning).mean()
        return cls(blank.words, rarity, by_word, by_meaning, np.array([1 / cues.std(), *means]))

    def save(self, path: Path) -> None:
        np.savez_compressed(path, **{name: vars(self)[name] for name in self.__dataclass_fields__})

    @classmethod
    def load(cls, file: Path | IO[bytes]) -> Self:
        with np.load(file) as arrays:
            return cls(**arrays)


def _words(video: Video) -> list[str]:
    """Words, and runs of four letters, which related words and languages share."""
    text = 2 * video.title_words + video.description_words[:3000]
    return [piece for word in text.split() for piece in _pieces(word)]


@lru_cache(maxsize=100_000)
def _pieces(word: str) -> list[str]:
    word = f" {word[:18]} "
    return [word, *(word[at : at + 4] for at in range(len(word) - 3))]


def _meaning(video: Video) -> Array:
    return unpacked(np.asarray(video.vectors)).ravel()


def _cues(video: Video) -> float:
    easy, hard = (
        math.sqrt(
            2 * len(found(cues, video.title_words)) + len(found(cues, video.description_words))
        )
        for cues in (_EASY, _HARD)
    )
    return easy - hard
