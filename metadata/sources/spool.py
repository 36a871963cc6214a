"""A long list, kept on disk so that memory does not grow with the input."""

import pickle
from collections.abc import Iterator
from tempfile import TemporaryFile
from typing import Generic, Self, TypeVar

Item = TypeVar("Item")
_CHUNK = 200


class Spool(Generic[Item]):
    """Add everything, then read. Only this process can reach the file, so pickle is safe."""

    def __init__(self) -> None:
        self._file = TemporaryFile()  # noqa: SIM115 - closed on leaving the `with` block
        self._chunks = 0
        self._last: list[Item] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._file.close()

    def __len__(self) -> int:
        return self._chunks * _CHUNK + len(self._last)

    def __iter__(self) -> Iterator[Item]:
        self._file.seek(0)
        for _ in range(self._chunks):
            yield from pickle.load(self._file)
        yield from self._last

    def add(self, item: Item) -> None:
        self._last.append(item)
        if len(self._last) == _CHUNK:
            pickle.dump(self._last, self._file, pickle.HIGHEST_PROTOCOL)
            self._chunks, self._last = self._chunks + 1, []
