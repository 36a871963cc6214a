"""Labelled pairs of a skill and a video, as one table of features."""

import io
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path
from zlib import crc32

import numpy as np

from oerdash import model_files
from recommender.matching.features.audience import Audience
from recommender.matching.features.candidates import Candidates
from recommender.matching.features.placing import Placing, placing
from recommender.matching.subject import Array, Columns

# The fit that each answer stands for. A video that only uses a skill is nearer a wrong one.
FIT_OF = {"no": 0.0, "partly": 0.35, "yes": 1.0}


class Origin(IntEnum):
    WEAK = 0
    MODEL = 1
    CURATORS = 2
    LEARNERS = 3


@dataclass(frozen=True)
class Label:
    origin: Origin
    fit: float | None = None
    level: float | None = None
    weight: float = 1
    held_out: bool = False


def is_held_out(key: str) -> bool:
    """One key in five, and always the same ones, so that no model has been trained on them."""
    return crc32(key.encode()) % 5 == 0


def examples_of(
    skill: str, candidates: Candidates, labels: Mapping[int, Label], audience: Audience
) -> Columns:
    """`labels` goes by row of the candidates."""
    rows = np.array(sorted(labels), dtype=int)
    table = {name: column[rows] for name, column in candidates.columns.items()}
    # A lesson's level depends on which of its neighbours fit.
    fitting = candidates.columns["credible"] > 0
    fitting[[row for row, label in labels.items() if label.level is not None]] = True
    level_columns = placing(candidates, np.flatnonzero(fitting).tolist(), audience)[1]
    for name in Placing._fields:
        column = np.full(len(fitting), np.nan)
        column[fitting] = level_columns[name]
        table[name] = column[rows]
    for name in Label.__dataclass_fields__:
        table[name] = np.array([getattr(labels[row], name) for row in rows], dtype=float)
    table["skill"] = np.full(len(rows), skill)
    return table


def joined(tables: Iterable[Columns]) -> Columns:
    tables = list(tables)
    return {name: np.concatenate([table[name] for table in tables]) for name in tables[0]}


def chosen(table: Columns, rows: Array) -> Columns:
    return {name: column[rows] for name, column in table.items()}


def save(table: Columns, path: Path) -> None:
    halved = {k: v if k == "skill" else v.astype(np.float16) for k, v in table.items()}
    np.savez_compressed(path, allow_pickle=False, **halved)


def load(path: Path) -> Columns:
    with np.load(io.BytesIO(model_files.bundled(path))) as arrays:
        return {k: v if k == "skill" else v.astype(float) for k, v in arrays.items()}
