"""Whether a video uses the words of those that surely teach a skill.

So a skill that is known only by its name gets keywords of a kind, from the catalogue itself.
"""

from collections import Counter
from collections.abc import Sequence
from zlib import crc32

import numpy as np

from recommender.matching.subject import Array, Video

_SEEDS = 15
_DESCRIPTION_READ = 800
# Words are counted by their hash, in this many places.
_PLACES = 2**18


class Vocabulary:
    """How rare each word is here, from a sample: a channel's slogan must count for little."""

    def __init__(self, sample: Sequence[Video]) -> None:
        holding = np.zeros(_PLACES)
        for video in sample:
            holding[self._counts(video)[0]] += 1
        self._rarity = 1 + np.log((1 + len(sample)) / (1 + holding))
        self._usual = self._sum(sample, np.full(len(sample), 1 / max(len(sample), 1)))

    def _counts(self, video: Video) -> tuple[Array, Array]:
        text = 2 * video.title_words + video.description_words[:_DESCRIPTION_READ]
        counts = Counter(crc32(word.encode()) % _PLACES for word in text.split() or [""])
        return np.array(list(counts)), np.array(list(counts.values()))

    def _bag(self, video: Video) -> tuple[Array, Array]:
        if video.bag is None:
            places, counts = self._counts(video)
            weights = (1 + np.log(counts)) * self._rarity[places]
            video.bag = places, weights / np.linalg.norm(weights)
        return video.bag

    def _sum(self, videos: Sequence[Video], weights: Array) -> Array:
        total = np.zeros(_PLACES)
        for (places, values), weight in zip(map(self._bag, videos), weights, strict=True):
            total[places] += weight * values
        return total

    def shared(self, videos: Sequence[Video], sureness: Array) -> Array:
        """The mean cosine of TF-IDF to the surest few, less that to any video."""
        weights = seed_weights(sureness, _SEEDS)
        if not (seeds := np.flatnonzero(weights)).size:
            return np.zeros(len(videos))
        total = self._sum([videos[row] for row in seeds], weights[seeds])
        places, values = map(np.concatenate, zip(*map(self._bag, videos), strict=True))
        rows = np.repeat(np.arange(len(videos)), [len(self._bag(video)[0]) for video in videos])
        to_seeds, to_any = (np.bincount(rows, values * each[places]) for each in (total, self._usual))
        return np.nan_to_num(without_itself(to_seeds, weights) - to_any)


def seed_weights(sureness: Array, most: int) -> Array:
    weights = np.zeros(len(sureness))
    seeds = np.argsort(-sureness, kind="stable")[:most]
    weights[seeds] = np.maximum(sureness[seeds], 0)
    return weights


def without_itself(likeness: Array, weights: Array) -> Array:
    """From weighted sums of cosines to the seeds, the mean over the seeds other than each itself."""
    rest = weights.sum() - weights
    return np.divide(likeness - weights, rest, out=np.full(len(rest), np.nan), where=rest > 1e-6)
