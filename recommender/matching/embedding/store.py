"""Each video's vectors, worked out once and kept."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from zlib import crc32

import numpy as np
from django.db import transaction
from django.db.models import Sum

from metadata.catalog.models import Resource
from recommender.matching.embedding.encoder import DIMENSIONS, Encoder, Vectors, packed, unpacked
from recommender.matching.models import Embedding
from recommender.matching.subject import Video

_ROWS_AT_ONCE = 20_000


def _digest(video: Video) -> int:
    return crc32("\n".join(video.passages).encode())


def attach(videos: dict[int, Video]) -> None:
    """Give these videos their stored vectors, unless their text has changed since."""
    stored = Embedding.objects.filter(pk__in=videos).values_list("pk", "digest", "title", "text")
    for pk, digest, *vectors in stored:
        if digest == _digest(videos[pk]):
            videos[pk].vectors = _as_rows(vectors)


def vectorise(videos: Collection[Video], encoder: Encoder, threads: int | None = None) -> None:
    passages = [passage for video in videos for passage in video.passages]
    pairs = packed(encoder.encode(passages, threads)).reshape(-1, 2, DIMENSIONS)
    for video, pair in zip(videos, pairs, strict=True):
        video.vectors = pair


def embed(videos: Collection[Video], encoder: Encoder, threads: int | None = None) -> None:
    """Work out these videos' vectors, and store them."""
    vectorise(videos, encoder, threads)
    rows = [
        Embedding(resource_id=video.id, digest=_digest(video), title=bytes(title), text=bytes(text))
        for video in videos
        for title, text in [np.asarray(video.vectors)]
    ]
    with transaction.atomic():
        # One may have been deleted meanwhile.
        present = Resource.objects.filter(pk__in=[row.pk for row in rows])
        ids = set(present.select_for_update(no_key=True).values_list("pk", flat=True))
        Embedding.objects.bulk_create(
            [row for row in rows if row.pk in ids],
            update_conflicts=True,
            unique_fields=["resource"],
            update_fields=["digest", "title", "text"],
        )


def _as_rows(vectors: Sequence[bytes | memoryview]) -> np.ndarray:
    return np.frombuffer(b"".join(vectors), np.int8).reshape(-1, DIMENSIONS)


class Neighbours:
    """Finds videos that are about a skill without naming it."""

    def __init__(self) -> None:
        rows = list(Embedding.objects.values_list("pk", "text"))
        self._ids = np.array([pk for pk, _ in rows], dtype=np.int64)
        self._vectors = _as_rows([vector for _, vector in rows])

    def of(self, vector: Vectors, least: float, most: int) -> list[int]:
        parts = np.array_split(self._vectors, len(self._ids) // _ROWS_AT_ONCE + 1)
        likeness = np.concatenate([unpacked(part @ vector) for part in parts])
        near = np.flatnonzero(likeness >= least)
        return self._ids[near[np.argsort(-likeness[near], kind="stable")[:most]]].tolist()


def neighbours() -> Neighbours:
    return _neighbours(*Embedding.objects.aggregate(Sum("pk"), Sum("digest")).values())


@lru_cache(maxsize=1)
def _neighbours(*_version: int | None) -> Neighbours:
    return Neighbours()
