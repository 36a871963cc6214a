"""Topics from the structure of courses: their units, or their lessons where there are none."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from statistics import median_low

from recommender.skills.terms import normal

MOST_PER_LEVEL = 12
LONGEST_NAME = 100
# Fewer lessons than this are a course's aside on the skill, not a way through it.
LEAST = 3

_NUMBER = re.compile(
    r"^(?:(?:lecture|lec|video|unit|week|lesson|chapter|session|part|module)\s*[\d.]+\w?\s*[:.–-]?"
    r"|[a-z]?\d+(?:\.\d+)+\.?|\d+\s*[:.])\s+|^(?:lecture|demonstration|worked example):\s+",
    re.I,
)
_PART = re.compile(
    r"[\s,:–-]*(?:\((?:cont|part|recitation|lecture|pytorch|tensorflow)[^)]*\)"
    r"|\bpart\s+(?:\d+|[ivx]+)\b.*|\s\d{1,2}(?::.*)?)$",
    re.I,
)
_OPENING = re.compile(r"^(?:an? )?(?:introduction to|intro to|more on) (?:the )?", re.I)
_SAYS_NOTHING = re.compile(
    r"^(?:(?:lecture |course )?(?:overview|introduction|intro|conclusion|summary|review|syllabus)"
    r"|in-class questions.*|.*\blecture videos|sal's old.*|old .* tutorial|[\W\d]*)$",
    re.I,
)


@dataclass(frozen=True)
class Lesson:
    id: int
    course: int
    unit: str
    title: str
    level: int


@dataclass(frozen=True)
class Unit:
    name: str
    heading: str
    level: int
    lessons: list[int]


@lru_cache(maxsize=20_000)
def _name(heading: str) -> str:
    """Without its numbering, so that the parts of one subject share a name."""
    name = _OPENING.sub("", _PART.sub("", _NUMBER.sub("", heading.strip()))).strip()
    return "" if _SAYS_NOTHING.match(name) else (name[:1].upper() + name[1:])[:LONGEST_NAME]


def _unit_names(lesson: Lesson) -> list[str]:
    return [name for part in lesson.unit.split(" › ") if (name := _name(part))]


def names_of(lesson: Lesson) -> list[str]:
    """What it could be listed under, from its outermost unit to its own title."""
    return [*_unit_names(lesson), _name(lesson.title)]


def derive(lessons: Sequence[Lesson]) -> list[Unit]:
    """In teaching order. Give each course's lessons together, in the course's order."""
    courses = [list(group) for _, group in groupby(lessons, key=lambda lesson: lesson.course)]
    courses.sort(key=len, reverse=True)
    courses = [each for place, each in enumerate(courses) if len(each) >= (LEAST if place else 2)]
    listed = [pair for course in courses for pair in _by_unit(course)]
    if not 1 < len({normal(name) for name, _lesson in listed}) < len(listed):
        # Units that hold everything, or one lesson each, say less than the lessons' own titles.
        listed = [(_name(lesson.title), lesson) for course in courses for lesson in course]
    named: dict[str, str] = {}
    members = defaultdict(list)
    for name, lesson in listed:
        if heading := normal(name):
            named.setdefault(heading, name)
            members[heading].append(lesson)
    units = []
    for heading, group in members.items():
        level = median_low(lesson.level for lesson in group)
        ids = [lesson.id for lesson in group if lesson.level == level]
        units.append(Unit(named[heading], heading, level, ids))
    return [unit for level in sorted({u.level for u in units}) for unit in _largest(units, level)]


def _by_unit(course: list[Lesson]) -> list[tuple[str, Lesson]]:
    """Under the innermost units that are not too many. A lesson in none goes by its title."""
    names = [_unit_names(lesson) or [_name(lesson.title)] for lesson in course]
    for depth in reversed(range(max(map(len, names)))):
        chosen = [each[min(depth, len(each) - 1)] for each in names]
        if len(set(chosen)) <= MOST_PER_LEVEL:
            break
    return [(name, lesson) for name, lesson in zip(chosen, course, strict=True) if name]


def _largest(units: list[Unit], level: int) -> list[Unit]:
    here = [unit for unit in units if unit.level == level]
    kept = sorted(here, key=lambda unit: -len(unit.lessons))[:MOST_PER_LEVEL]
    return [unit for unit in here if unit in kept]
