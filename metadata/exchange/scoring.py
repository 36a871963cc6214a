"""Scoring a file's records, as they would score once stored, without storing them."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from metadata.quality.scores import Benchmark, metadata_of
from metadata.sources.described import describe
from metadata.sources.failures import reading
from metadata.sources.lists.names import to_score
from metadata.sources.lists.reader import rows
from metadata.sources.lists.scored import scored_part
from metadata.sources.record import Rejection, Unreadable
from metadata.sources.tables.streams import Source
from metadata.sources.tables.values import yes_or_no
from oerdash.background.progress import WorkError


class Scored(NamedTuple):
    title: str
    availability_score: float
    normal_score: float
    where: str


def score_file(
    file: Source,
    name: str,
    benchmark: Benchmark,
    columns: Mapping[str, str],
    rejected: list[Rejection],
) -> Iterator[Scored]:
    """Rows that cannot be read are added to `rejected`. A value that is not valid is absent."""
    scores, is_empty = lru_cache(maxsize=2**16)(benchmark.scores), True
    with reading(name):
        for place, row in rows(file, to_score(columns)):
            if isinstance(row, Unreadable):
                rejected.append(Rejection(f"{name}, {place}", str(row)))
                continue
            described = describe(scored_part(row, place))
            metadata = metadata_of(described)
            if "has_level" in row.values and yes_or_no(row.text("has_level")):
                metadata = metadata._replace(level=True)
            if "has_length" in row.values and yes_or_no(row.text("has_length")):
                metadata = metadata._replace(time_required=True)
            is_empty = False
            yield Scored(described.title, *scores(metadata), place)
    if is_empty and rejected:
        raise WorkError(f"no record could be read; {rejected[0].where}: {rejected[0].reason}")
    if is_empty:
        raise WorkError(f"{name}: it holds no records")
