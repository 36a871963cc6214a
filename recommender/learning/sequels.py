"""What learners went on to watch after each video."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

# Learners switch between goals, so a video up to this many places away still counts, by halves.
WINDOW = 5
# Videos that are watched together belong together, though less so in the other order.
BACKWARDS = 0.5
# So that one learner can neither steer others nor be recognised.
LEAST_LEARNERS = 2
# As if this many more had gone elsewhere, so that a few learners make a small share.
DOUBT = 20
MOST_KEPT = 30


def count(histories: Iterable[Sequence[int]]) -> dict[int, dict[int, float]]:
    """For each video, the share of its viewers who went on to each other video.

    Each history is one learner's videos, oldest first.
    """
    # With each video once, a learner counts at most once for any pair.
    distinct = [list(dict.fromkeys(history)) for history in histories]
    learner = np.repeat(np.arange(len(distinct)), np.array(list(map(len, distinct)), dtype=int))
    ids, videos = np.unique([video for each in distinct for video in each], return_inverse=True)
    keys, amounts = [], []
    for gap in range(1, WINDOW + 1):
        same = learner[:-gap] == learner[gap:]
        earlier, later = videos[:-gap][same], videos[gap:][same]
        keys += [earlier * len(ids) + later, later * len(ids) + earlier]
        amounts += [np.full(len(later), way / 2 ** (gap - 1)) for way in (1, BACKWARDS)]
    pairs, pair, learners = np.unique(np.concatenate(keys), return_inverse=True, return_counts=True)
    shared = learners >= LEAST_LEARNERS
    amount = np.bincount(pair, np.concatenate(amounts))[shared]
    first, second = np.divmod(pairs[shared], len(ids))
    shares = amount / (np.bincount(first, amount)[first] + DOUBT)
    sequels: dict[int, dict[int, float]] = {}
    for place in np.argsort(-shares, kind="stable"):
        after = sequels.setdefault(int(ids[first[place]]), {})
        if len(after) < MOST_KEPT:
            after[int(ids[second[place]])] = round(float(shares[place]), 4)
    return sequels


def by_row(
    sequels: dict[int, dict[int, float]], row_of: dict[int, int]
) -> dict[int, dict[int, float]]:
    """Those among one pool's videos."""
    return {
        row_of[first]: {row_of[video]: share for video, share in after.items() if video in row_of}
        for first, after in sequels.items()
        if first in row_of
    }


@dataclass(frozen=True, eq=False)
class Packed(Mapping[int, Mapping[int, float]]):
    """`by_row` in a tenth of the memory."""

    first: NDArray[Any]  # in order
    second: NDArray[Any]
    share: NDArray[Any]

    @classmethod
    def of(cls, sequels: dict[int, dict[int, float]]) -> Self:
        pairs = [(row, *each) for row in sorted(sequels) for each in sequels[row].items()]
        first, second, share = np.array(pairs).reshape(-1, 3).T
        return cls(first.astype(int), second.astype(np.int32), share.copy())

    def __getitem__(self, row: int) -> dict[int, float]:
        part = slice(*self.first.searchsorted([row, row + 1]))
        if part.start == part.stop:
            raise KeyError(row)
        return dict(zip(self.second[part].tolist(), self.share[part].tolist(), strict=True))

    def __iter__(self) -> Iterator[int]:
        return iter(np.unique(self.first).tolist())

    def __len__(self) -> int:
        return len(np.unique(self.first))
