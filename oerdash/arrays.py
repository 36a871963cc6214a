"""Counting over millions of rows, where a join or a Python object for each would take minutes."""

from itertools import chain
from typing import Any

import numpy as np
from django.db.models import QuerySet
from numpy.typing import NDArray

Numbers = NDArray[np.int64]


def columns(rows: QuerySet[Any], *numbers: Any) -> Numbers:
    """An array for each of these fields or expressions, which must not be null."""
    values = chain.from_iterable(rows.order_by().values_list(*numbers).iterator(10_000))
    return np.fromiter(values, np.int64).reshape(-1, len(numbers)).T


def pairs(first: Numbers, second: Numbers) -> Numbers:
    """One number for each two ids."""
    return first << 32 | second


def distinct_pairs(first: Numbers, second: Numbers) -> tuple[Numbers, Numbers]:
    both = np.sort(pairs(first, second))
    return np.divmod(both[np.diff(both, prepend=-1) != 0], 2**32)


def looked_up(keys: Numbers, values: Numbers, wanted: Numbers, missing: int) -> Numbers:
    """The value for each wanted key."""
    if not len(keys):
        return np.full(len(wanted), missing)
    order = keys.argsort()
    places = order[keys[order].searchsorted(wanted).clip(max=len(keys) - 1)]
    return np.where(keys[places] == wanted, values[places], missing)
