"""What shows the level of the videos that fit a skill."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from recommender.matching.features.audience import Audience
from recommender.matching.features.candidates import Candidates
from recommender.matching.rules.level import Placement, cue, place_course, place_talk
from recommender.matching.subject import Columns, padded


class Placing(NamedTuple):
    rules_level: int
    stated_level: int | None
    title_level: int | None
    topic_level: int | None
    place: float | None  # among its course's lessons on the skill, from 0 to 1
    ease: float


LEVEL_FEATURES = [
    *Placing._fields,
    *("in_course", "by_course", "by_unit", "name_in_title", "focus", "clause_focus"),
    *("teaching_words", "other_words", "words_before", "log_length"),
]


def placing(
    candidates: Candidates, rows: Sequence[int], audience: Audience
) -> tuple[list[Placement], Columns]:
    """For these rows, in order: where the rules put each, and the features of its level."""
    skill, videos, fits = candidates.skill, candidates.videos, candidates.fits
    talks = (row for row in rows if not videos[row].in_course)
    placed = {row: place_talk(skill, videos[row], fits[row]) for row in talks}
    places: dict[int, float] = {}
    for course in candidates.courses(rows):
        lessons = place_course(skill, [videos[r] for r in course], [fits[r] for r in course])
        placed.update(zip(course, lessons, strict=True))
        places.update((row, index / len(course)) for index, row in enumerate(course))
    table = [
        Placing(
            placed[row].level,
            cue(padded(videos[row].stated_level)),
            cue(videos[row].title_words),
            topic.level if (topic := placed[row].topic) else None,
            places.get(row),
            audience.ease(videos[row]),
        )
        for row in rows
    ]
    values = np.array(table, dtype=float).reshape(-1, len(Placing._fields))
    columns = {name: column[list(rows)] for name, column in candidates.columns.items()}
    return [placed[row] for row in rows], columns | dict(
        zip(Placing._fields, values.T, strict=True)
    )
