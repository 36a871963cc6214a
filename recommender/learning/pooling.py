"""Making a skill's pool from what is stored about its videos."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple
from zlib import crc32

import numpy as np
from django.utils import timezone

from metadata.catalog.models import OF_SHOWN, Resource, Series
from metadata.crawling.reception import receptions
from metadata.quality import benchmarks
from metadata.quality.scores import Benchmark, whatever_the_description
from recommender.learning import published, sequels
from recommender.learning.descent import Array
from recommender.learning.preferences import OF_VIDEO, USUAL_SECONDS, describe
from recommender.learning.situation import Ints, Mask, Pool
from recommender.learning.wording import Texts, flavours, words_of
from recommender.matching.models import Match
from recommender.matching.parts import part_of
from recommender.skills.models import Skill, Topic

TALK_SECONDS, LECTURE_SECONDS = 30 * 60, 50 * 60


class _Row(NamedTuple):
    resource_id: int
    fit: float
    similarity: float
    level: int
    topic_id: int | None
    title: str
    duration: int | None
    published: date | None
    series_id: int | None
    unit: str
    position: int | None
    openness: int
    likely_language: str
    caption_codes: str
    description: str
    subjects: list[str]
    description_withheld: bool
    score__normal: float | None
    score__description: int
    series__title: str | None
    series__kind: str | None
    tally__net_likes: int | None
    tally__raters: int | None
    tally__sequels: list[Any] | None


_COLUMNS = [*_Row._fields[:5], *(f"resource__{name}" for name in _Row._fields[5:])]


def make_pool(skill: Skill, before: Pool | None = None) -> Pool:
    """An earlier pool of the same match lends its words, which are the slowest part."""
    matches = Match.objects.filter(OF_SHOWN, skill=skill)
    placed = sorted((_place(row), row) for row in map(_Row._make, matches.values_list(*_COLUMNS)))
    rows = [row for _, row in placed]
    courses = [place[0] for place, _ in placed]
    lessons = Counter(
        (row.series_id, row.level) for row in rows if row.series__kind == Series.Kind.COURSE
    )
    topics = list(Topic.objects.filter(skill=skill).values_list("pk", "name", "level"))
    topic_place = {pk: index for index, (pk, _, _) in enumerate(topics, 1)}
    topic_level = {pk: level for pk, _, level in topics}
    row_of = {row.resource_id: index for index, row in enumerate(rows)}
    elsewhere = {pk: each.worth for pk, each in receptions(matches.values("resource")).items()}
    shared = {
        "fit": _floats(row.fit for row in rows),
        "similarity": _floats(row.similarity for row in rows),
        "net_likes": _floats(
            (r.tally__net_likes or 0) + elsewhere.get(r.resource_id, 0) for r in rows
        ),
        "seconds": _floats(row.duration or None for row in rows),
    }
    is_same = before and before.ids.tolist() == list(row_of)
    texts, flavoured = (before.texts, before.flavours) if before and is_same else _wording(rows)
    onward = {row.resource_id: dict(row.tally__sequels) for row in rows if row.tally__sequels}
    return Pool(
        ids=_ints(row_of),
        features=describe(
            **shared,
            lessons=_floats(lessons[row.series_id, row.level] for row in rows),
            captions=_floats(bool(row.caption_codes) for row in rows),
            years_old=_floats(_years_since(row.published) for row in rows),
            quality=_qualities(rows),
        ),
        published=published.describe(**shared),
        fit=shared["fit"],
        level=_ints(row.level for row in rows),
        seconds=_ints(row.duration for row in rows),
        likely_seconds=_ints(row.duration or _guessed_seconds(row) for row in rows),
        course=_ints(courses),
        unit=_ints(crc32(row.unit.encode()) for row in rows),
        topic=_ints(topic_place.get(row.topic_id or 0) for row in rows),
        topic_names=[name for _, name, _ in topics],
        topic_level=_ints(topic_level.get(row.topic_id or 0, row.level) for row in rows),
        openness=_ints(row.openness for row in rows),
        raters=_ints(row.tally__raters for row in rows),
        spoken=_masks([[row.likely_language] for row in rows]),
        captioned=_masks([row.caption_codes.split() for row in rows]),
        texts=texts,
        # Every video of a skill speaks of the skill's own field.
        flavours={name: amounts for name, amounts in flavoured.items() if name != skill.field},
        sequels=sequels.Packed.of(sequels.by_row(onward, row_of)),
        row_of=row_of,
    )


def _guessed_seconds(row: _Row) -> int:
    if row.series__kind == Series.Kind.EVENT:
        return TALK_SECONDS
    return LECTURE_SECONDS if re.match(r"Lecture \d", row.title) else USUAL_SECONDS


def _headings(row: _Row) -> str:
    course = row.series__title if row.series__kind == Series.Kind.COURSE else ""
    return " ".join([row.title, course or "", row.unit, *row.subjects])


def _wording(rows: Sequence[_Row]) -> tuple[Texts, Mapping[str, Array]]:
    texts = [words_of(_headings(row), about=row.description) for row in rows]
    return Texts.of(texts), flavours(texts)


def _quality(normal: float | None, words: int, excused: bool, benchmark: Benchmark) -> float | None:
    # The starter lessons have descriptions that we may not bundle, so no lesson is judged on one.
    if normal is None or not excused:
        return normal
    return whatever_the_description(normal, words, benchmark)


def _qualities(rows: Sequence[_Row]) -> Array:
    benchmark = benchmarks.in_use()
    return _floats(
        _quality(
            row.score__normal,
            row.score__description,
            row.description_withheld or row.series__kind == Series.Kind.COURSE,
            benchmark,
        )
        for row in rows
    )


def _place(row: _Row) -> tuple[int, int, int]:
    """Its course and its place there. The parts of one long talk count as a course."""
    if row.series__kind == Series.Kind.COURSE:
        return row.series_id or 0, row.position or 0, row.resource_id
    whole, part = part_of(row.title)
    course = 2**40 + crc32(f"{row.series_id} {whole}".encode()) if whole else 0
    return course, part, row.resource_id


def _years_since(day: date | None) -> float | None:
    return (timezone.now().date() - day).days / 365 if day else None


def features_outside_pools(resource: Resource) -> dict[str, float]:
    """For a rated video that matches none of the learner's goals."""
    in_course = bool(resource.series and resource.series.is_course)
    score, excused = getattr(resource, "score", None), in_course or resource.description_withheld
    known = {
        "seconds": resource.duration or None,
        "lessons": None if in_course else 0,
        "captions": bool(resource.caption_codes),
        "years_old": _years_since(resource.published),
        "quality": score
        and _quality(score.normal, score.description, excused, benchmarks.in_use()),
    }
    values = dict.fromkeys(["fit", "similarity", "net_likes"]) | known
    row = describe(**{name: _floats([value]) for name, value in values.items()})[0]
    return dict(zip(OF_VIDEO, row.round(5).tolist(), strict=True))


def _floats(values: Iterable[Any]) -> Array:
    return np.array(list(values), dtype=float)


def _ints(values: Iterable[int | None]) -> Ints:
    numbers = np.array([value or 0 for value in values], dtype=np.int64)
    # Every web process holds these, and most fit in half the room.
    return numbers.astype(np.int32) if numbers.max(initial=0) < 2**31 else numbers


def _masks(codes_by_row: Sequence[list[str]]) -> dict[str, Mask]:
    codes = sorted({code for row in codes_by_row for code in row})
    return {code: np.array([code in row for row in codes_by_row]) for code in codes}
