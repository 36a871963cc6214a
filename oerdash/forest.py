"""A fitted random forest as plain arrays: it loads at once, and loading it can run no code."""

import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

_ROWS_AT_ONCE = 1024


@dataclass(frozen=True)
class Forest:
    """All trees' nodes in one table. A leaf's children are itself."""

    names: NDArray[np.str_]  # of the features
    roots: NDArray[np.int32]
    children: NDArray[np.int32]  # left and right
    feature: NDArray[np.int16]
    threshold: NDArray[np.float32]
    unknown_goes_right: NDArray[np.bool_]
    value: NDArray[np.float32]  # 0 but in a leaf

    @classmethod
    def of(cls, fitted: Any, names: Sequence[str]) -> Self:
        """From scikit-learn's regressor, or its classifier of two classes."""
        trees = [estimator.tree_ for estimator in fitted.estimators_]
        roots = np.cumsum([0, *(tree.node_count for tree in trees[:-1])])

        def joined(attribute: str) -> NDArray[Any]:
            return np.concatenate([getattr(tree, attribute) for tree in trees])

        children = np.column_stack([joined("children_left"), joined("children_right")])
        is_leaf = children[:, 0] < 0
        children += np.repeat(roots, [tree.node_count for tree in trees])[:, None]
        children[is_leaf] = np.flatnonzero(is_leaf)[:, None]
        exact = joined("threshold")
        # Rounded down, it parts 32-bit values exactly as before.
        threshold = exact.astype(np.float32)
        threshold[threshold > exact] = np.nextafter(threshold[threshold > exact], -np.inf)
        return cls(
            np.array(names),
            roots.astype(np.int32),
            children.astype(np.int32),
            np.maximum(joined("feature"), 0).astype(np.int16),
            threshold,
            joined("missing_go_to_left") == 0,
            (joined("value")[:, 0, -1] * is_leaf).astype(np.float32),
        )

    def predict(self, columns: Mapping[str, NDArray[Any]]) -> NDArray[np.float64]:
        """The trees' mean for each row. NaN is unknown."""
        rows = table(columns, self.names.tolist())
        parts = np.array_split(rows, len(rows) // _ROWS_AT_ONCE + 1)
        return np.concatenate([self._descend(part) for part in parts])

    def _descend(self, rows: NDArray[np.float32]) -> NDArray[np.float64]:
        row = np.repeat(np.arange(len(rows)), len(self.roots))
        nodes, total = np.tile(self.roots, len(rows)), np.zeros(len(rows))
        while len(nodes):
            values = rows.take(row * rows.shape[1] + self.feature.take(nodes))
            goes_right = values > self.threshold.take(nodes)
            goes_right |= np.isnan(values) & self.unknown_goes_right.take(nodes)
            below = self.children.take(2 * nodes + goes_right)
            going_on = below != nodes
            total += np.bincount(row, self.value.take(nodes), len(rows))
            row, nodes = row[going_on], below[going_on]
        return total / len(self.roots)


def table(columns: Mapping[str, NDArray[Any]], names: Sequence[str]) -> NDArray[np.float32]:
    return np.column_stack([columns[name] for name in names]).astype(np.float32)


def dump(forests: Mapping[str, Forest]) -> bytes:
    arrays: dict[str, Any] = {
        f"{name}.{part}": array
        for name, forest in forests.items()
        for part, array in vars(forest).items()
    }
    file = io.BytesIO()
    np.savez_compressed(file, **arrays)
    return file.getvalue()


def load(data: bytes) -> dict[str, Forest]:
    with np.load(io.BytesIO(data), allow_pickle=False) as arrays:
        return {
            name: Forest(*(arrays[f"{name}.{part.name}"] for part in fields(Forest)))
            for name in {key.partition(".")[0] for key in arrays}
        }
