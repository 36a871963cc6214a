"""The prerequisites and questions in `data/`, as they are written there."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from recommender.skills.terms import normal

DATA = Path(__file__).parent / "data"
FILES = sorted(DATA.rglob("*.yaml"))


def _read(path: Path) -> Any:
    return yaml.load(path.read_bytes(), yaml.CSafeLoader)


@cache
def written_prerequisites() -> dict[str, list[str]]:
    """By the skills' bundled keys."""
    written = _read(DATA / "prerequisites.yaml")
    return {normal(name): list(map(normal, needs)) for name, needs in written.items()}


def written_questions() -> Iterator[dict[str, Any]]:
    for path in sorted((DATA / "questions").glob("*.yaml")):
        document = _read(path)
        for level, questions in document["levels"].items():
            for question in questions:
                yield question | {"skill": document["skill"], "level": level}
