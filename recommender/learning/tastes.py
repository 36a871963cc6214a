"""What a learner's own ratings show of their taste, leaving out all that could be chance."""

from dataclasses import dataclass

import numpy as np

from recommender.learning.descent import Array, Model, satisfaction
from recommender.learning.preferences import DEFAULT, of_length, seconds_of

LEAST_RATINGS = 5
# A score of features are looked at, so two standard errors would often be met by chance.
STANDARD_ERRORS = 2.5
# A few ratings can agree by luck, so they are never taken to be steadier than half a star.
LEAST_NOISE = 0.125
# Little enough to let the ratings speak, and enough to keep related features from cancelling.
PULL = 0.3
_LENGTH = [DEFAULT.names.index(name) for name in of_length(np.ones(1))]


@dataclass(frozen=True)
class Taste:
    about: str  # a feature, or "length"
    direction: int  # 1 for more, -1 for less, 0 for a best value
    minutes: int | None = None


def tastes(model: Model, features: Array, stars: Array) -> list[Taste]:
    """Fitted afresh from no taste at all, so that starting weights never pass as learned."""
    if len(stars) < LEAST_RATINGS:
        return []
    x, y = features - features.mean(axis=0), satisfaction(stars) - satisfaction(stars).mean()
    fitting = np.linalg.solve(x.T @ x + PULL * np.eye(x.shape[1]), x.T)
    weights = fitting @ y
    unexplained = np.eye(len(y)) - 1 / len(y) - x @ fitting
    noise = max(float(np.linalg.norm(unexplained @ y) / np.linalg.norm(unexplained)), LEAST_NOISE)

    def sureness(contrast: Array) -> float:
        """By how many standard errors a video is liked more for this change in its features."""
        return float(contrast @ weights / (noise * np.linalg.norm(contrast @ fitting) + 1e-9))

    found = []
    if model is DEFAULT and len(lengths := _known(seconds_of(features))) >= LEAST_RATINGS:
        seconds = np.geomspace(lengths.min(), lengths.max(), 41)
        rows = np.zeros((len(seconds), len(weights)))
        rows[:, _LENGTH] = np.column_stack(list(of_length(seconds).values()))
        best = int(np.argmax(rows @ weights))
        # The best of many lengths is flattered by chance, so it has more to prove.
        not_short, not_long = (
            sureness(rows[best] - rows[end]) >= STANDARD_ERRORS + 0.5 for end in (0, -1)
        )
        if not_short and not_long:
            found.append(Taste("length", 0, _rounded(seconds[best] / 60)))
        elif not_short or not_long:
            found.append(Taste("length", 1 if not_short else -1))
    for column, name in enumerate(model.names):
        if model is DEFAULT and column in _LENGTH:
            continue
        sure = sureness(np.eye(len(weights))[column])
        if abs(sure) >= STANDARD_ERRORS:
            found.append(Taste(name, 1 if sure > 0 else -1))
    return found


def _known(values: Array) -> Array:
    return values[~np.isnan(values)]


def _rounded(minutes: float) -> int:
    return max(round(minutes), 1) if minutes < 7.5 else 5 * round(minutes / 5)
