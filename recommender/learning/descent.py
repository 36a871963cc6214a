"""A weight for each feature, fitted to a learner's ratings by gradient descent."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]

# With fewer, one learner would set a newcomer's start, and could be read from it.
FEWEST_SIMILAR = 3


def satisfaction(stars: Array) -> Array:
    return (stars - 1) / 4


def descend(start: Array, features: Array, satisfactions: Array, pull: Array, steps: int) -> Array:
    """Steps down the squared error, plus `pull` times each weight's squared move from `start`."""
    if not features.any():
        return start
    curvature = features.T @ features + np.diag(pull)
    # No eigenvalue exceeds the largest row sum, so this rate cannot overshoot.
    rate = 1 / np.abs(curvature).sum(axis=1).max()
    # Every step is the same affine map, so a matrix power takes thousands of them at once.
    step = np.eye(len(start) + 1)
    step[:-1, :-1] -= rate * curvature
    step[:-1, -1] = rate * (features.T @ satisfactions + pull * start)
    return (np.linalg.matrix_power(step, steps) @ np.append(start, 1))[:-1]


@dataclass(frozen=True, eq=False)
class Model:
    """A ranker's features, and how it learns their weights."""

    names: tuple[str, ...]
    default: Array  # what we expect of someone about whom we know nothing
    pull: Array  # how many ratings each starting weight counts as
    steps: int

    def learn(self, start: Array, features: Array, stars: Array) -> Array:
        return descend(start, features, satisfaction(stars), self.pull, self.steps)

    def blend(self, others: Sequence[Array], likeness: Sequence[float]) -> Array:
        """Starting weights: similar learners' mean, with the default counted as one of them."""
        if len(others) < FEWEST_SIMILAR:
            return self.default
        return np.average(np.vstack([self.default, *others]), axis=0, weights=[1, *likeness])

    def vector(self, weights: Mapping[str, float]) -> Array:
        """Weights are stored by name, so that features can be added without a migration."""
        return np.array(list(map(weights.get, self.names, self.default.tolist())))

    def row(self, features: Mapping[str, float]) -> Array:
        return np.array([features.get(name, 0.0) for name in self.names])

    def by_name(self, values: Array) -> dict[str, float]:
        return dict(zip(self.names, values.round(5).tolist(), strict=True))
