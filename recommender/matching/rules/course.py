"""What a lesson's neighbours say about its fit."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from statistics import fmean

from recommender.matching.rules.fit import ASIDE, THRESHOLD, Fit
from recommender.matching.subject import SkillTerms, Video

STRONG = 0.8
# A lone lesson in a course on something else leans on the rest of that course.
ALONE = 0.85


def in_context(skill: SkillTerms, lessons: Sequence[Video], fits: Sequence[Fit]) -> list[Fit]:
    """For all of one course's lessons, in order."""
    has_author = 2 * sum(bool(lesson.creator) for lesson in lessons) > len(lessons)
    # A video by somebody else, which the course merely links to.
    fits = [
        replace(fit, chance=fit.chance * ASIDE, aside=True)
        if has_author and not lesson.creator and not fit.aside
        else fit
        for lesson, fit in zip(lessons, fits, strict=True)
    ]
    chances = [fit.chance for fit in fits]
    rows = [row for row, fit in enumerate(fits) if not fit.aside]
    has_units = len({lesson.unit for lesson in lessons}) > 1
    for name, group in groupby(rows, key=lambda row: lessons[row].unit):
        unit = list(group)
        _carry_on(skill, lessons, chances, unit)
        fitting = [chances[row] for row in unit if chances[row] >= THRESHOLD]
        # A unit that is mostly about the skill is taken whole, so that no part goes missing.
        if name and has_units and len(fitting) > 1 and 2 * len(fitting) >= len(unit):
            for row in unit:
                chances[row] = fmean(fitting)
    if sum(chance >= THRESHOLD for chance in chances) == 1 < len(lessons):
        chances = [chance * ALONE for chance in chances]
    return [replace(fit, chance=chance) for fit, chance in zip(fits, chances, strict=True)]


def _carry_on(
    skill: SkillTerms, lessons: Sequence[Video], chances: list[float], unit: list[int]
) -> None:
    """After "Introduction to machine learning", a lecture called "Clustering" is more of it."""
    for before, row in pairwise(unit):
        if chances[before] >= STRONG and skill.topic_in(lessons[row].title_words):
            chances[row] = max(chances[row], chances[before] - 0.03)
