import re
from functools import lru_cache

_PART = re.compile(r"\b(?:part|pt\.?|parte|teil)\s*(\d{1,2})\b|\((\d)/\d\)|\b(\d) of \d\b", re.I)


@lru_cache(maxsize=50_000)
def part_of(title: str) -> tuple[str, int]:
    """For a talk in several parts, what their titles share and this one's number; else "", 0."""
    part = _PART.search(title)
    return (
        (f"{title[: part.start()].lower()}|", int(part[part.lastindex or 1])) if part else ("", 0)
    )
