"""A pool as bytes, so that the worker makes it once for every web process."""

from dataclasses import fields
from io import BytesIO
from typing import Any

import numpy as np

from recommender.learning.sequels import Packed
from recommender.learning.situation import Pool
from recommender.learning.wording import Texts

_BY_NAME = ("spoken", "captioned", "flavours")
_PARTS = {"texts": Texts, "sequels": Packed}


def to_bytes(pool: Pool) -> bytes:
    arrays: dict[str, Any] = {}
    for field in fields(pool):
        value = getattr(pool, field.name)
        if field.name in _BY_NAME:
            arrays |= {field.name: list(value), f"{field.name}.values": list(value.values())}
        elif field.name in _PARTS:
            arrays |= {f"{field.name}.{name}": part for name, part in vars(value).items()}
        elif field.name not in ("row_of", "shelves"):
            arrays[field.name] = value
    np.savez(file := BytesIO(), allow_pickle=False, **arrays)
    return file.getvalue()


def from_bytes(data: bytes) -> Pool:
    with np.load(BytesIO(data)) as file:
        arrays = dict(file)
    for name in _BY_NAME:
        arrays[name] = dict(zip(arrays[name].tolist(), arrays.pop(f"{name}.values"), strict=True))
    for name, kind in _PARTS.items():
        arrays[name] = kind(*(arrays.pop(f"{name}.{part.name}") for part in fields(kind)))
    arrays["topic_names"] = arrays["topic_names"].tolist()
    return Pool(**arrays, row_of={pk: row for row, pk in enumerate(arrays["ids"].tolist())})
