"""The model that says whether a sentence asks for a skill."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from oerdash import model_files
from recommender.mining.sentences import model_file
from recommender.mining.sentences.lexicon import Lexicon
from recommender.mining.sentences.network import Batch, Pass, Weights
from recommender.mining.sentences.words import windows

FILE = Path(__file__).parents[1] / "data" / "sentences.npz"
_TOKENS_AT_ONCE = 700  # keeps every layer in the processor's cache


@dataclass(eq=False)
class SentenceModel:
    lexicon: Lexicon = field(repr=False)
    weights: Weights = field(repr=False)
    threshold: float = 0.5
    scores: dict[str, float] = field(default_factory=dict)  # on held-out sentences

    @classmethod
    def load(cls, data: bytes) -> "SentenceModel":
        """Raises ValueError for a damaged file."""
        words, weights, threshold, scores = model_file.read(data)
        return cls(Lexicon(words), weights, threshold, scores)

    def dump(self) -> bytes:
        return model_file.write(
            model_file.Contents(self.lexicon.words, self.weights, self.threshold, self.scores)
        )

    def chances(self, sentences: Sequence[str]) -> np.ndarray:
        """Each is judged alone: 0 if it has no words, and by its best window if very long."""
        chances = np.zeros(len(sentences))
        for owners, batch in self._batches(sentences):
            np.maximum.at(chances, owners, Pass(self.weights, batch).sentences)
        return chances

    def _batches(self, sentences: Sequence[str]) -> Iterator[tuple[list[int], Batch]]:
        code = self.lexicon.__getitem__
        owners, coded, size = [], [], 0
        for owner, text in enumerate(sentences):
            for window in windows(text):
                owners.append(owner)
                coded.append(list(map(code, window)))
                size += len(window)
                if size >= _TOKENS_AT_ONCE:
                    yield owners, Batch.of(coded)
                    owners, coded, size = [], [], 0
        if owners:
            yield owners, Batch.of(coded)


def bundled() -> bytes:
    return model_files.bundled(FILE)
