"""Search on a large catalogue, from lists that the worker has made.

The text index takes time for each hit, and a common word has tens of thousands. So each common
word and each filter has a list of its hits, as one bit for each id, and a search intersects them.
"""

import zlib
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from django.db import connection
from django.db.models import QuerySet
from numpy.typing import NDArray

from metadata.catalog.models import Resource, shown_by_id
from oerdash.prepared import prepared
from recommender.matching.models import HitList


class _Hits(NamedTuple):
    members: NDArray[np.bool_]  # by id
    scores: NDArray[np.float32]  # of each member in turn


@lru_cache(maxsize=20_000)
def word_key(word: str) -> str:
    """The same for the words that this database's text index takes for one."""
    # Imported late: the package loads every language.
    from snowballstemmer import stemmer

    kind = "porter" if connection.vendor == "sqlite" else "english"
    return f"q={stemmer(kind).stemWord(word) if 2 < len(word) < 60 else word}"


def store(key: str, ids: Sequence[int], scores: Sequence[float] = ()) -> None:
    members = np.zeros(max(ids, default=0) + 1, dtype=bool)
    members[list(ids)] = True
    in_turn = np.array(scores, dtype="<f4")[np.argsort(ids) if len(scores) else []]
    new = HitList(key=key, bits=zlib.compress(np.packbits(members).data), scores=in_turn.tobytes())
    # Most are as they were, and writing them would hold up ratings.
    if not HitList.objects.filter(key=key, bits=new.bits, scores=new.scores).exists():
        HitList.objects.bulk_create(
            [new], update_conflicts=True, unique_fields=["key"], update_fields=["bits", "scores"]
        )


@prepared
def _stored(keys: list[str]) -> QuerySet[HitList, Any]:
    return HitList.objects.filter(key__in=keys).values_list("key", "bits", "scores")


def find(filters: Sequence[str], *orders: Sequence[str]) -> "Listed | None":
    """What is in all of these lists, unless one of them has not been made.

    It is sorted by the sum of its scores in the first order's lists, and then in the next's.
    """
    keys = list(dict.fromkeys([*filters, *(key for order in orders for key in order)]))
    rows = _stored(keys)
    if len(rows) < len(keys):
        return None
    lists = {
        key: _Hits(
            np.unpackbits(np.frombuffer(zlib.decompress(bits), np.uint8)).view(bool),
            np.frombuffer(scores, "<f4"),
        )
        for key, bits, scores in rows
    }
    size = min(len(each.members) for each in lists.values())
    in_all = np.logical_and.reduce([each.members[:size] for each in lists.values()])

    def scores(key: str) -> NDArray[np.float32]:
        own = np.flatnonzero(lists[key].members[:size])
        return lists[key].scores[np.flatnonzero(in_all[own])]

    return Listed(np.flatnonzero(in_all), [sum(map(scores, order)) for order in orders if order])


class Listed:
    """To be counted and cut into pages. Among equals, the lowest id comes first."""

    def __init__(self, ids: NDArray[np.int64], scores: list[Any]) -> None:
        self.ids, self.scores = ids, scores

    def lift(self, factors: Mapping[int, float]) -> None:
        self.scores[-1] = self.scores[-1] * [factors.get(pk, 1) for pk in self.ids.tolist()]

    def __len__(self) -> int:
        return len(self.ids)

    def __getitem__(self, part: slice) -> list[Resource]:
        ids = self.ids
        if self.scores and len(ids):
            # Only those that can be on this page or an earlier one are sorted.
            beyond = max(len(ids) - max(part.stop, 1), 0)
            near = np.flatnonzero(self.scores[0] >= np.partition(self.scores[0], beyond)[beyond])
            ids = ids[near[np.lexsort([-each[near] for each in reversed(self.scores)])]]
        # What was hidden or lost since the lists were made is left out here.
        found = shown_by_id(wanted := ids[part].tolist())
        return [found[pk] for pk in wanted if pk in found]
