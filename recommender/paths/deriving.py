"""Giving a skill that has no written path one from its courses, each time that it is matched."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from django.db.models import Q
from django.dispatch import receiver

from metadata.catalog.models import Series
from recommender.matching.signals import skill_matched
from recommender.paths import units
from recommender.paths.prerequisites import derive_prerequisites
from recommender.skills.models import Skill, Topic
from recommender.skills.terms import normal
from recommender.skills.topics import Draft, store_topics


class _Row(NamedTuple):
    pk: int
    level: int
    topic: int | None
    series: int | None
    kind: str | None
    position: int | None
    unit: str
    title: str

    @property
    def lesson(self) -> units.Lesson:
        return units.Lesson(self.pk, self.series or 0, self.unit, self.title, self.level)


@receiver(skill_matched)
def derive_path(skill: Skill, **kwargs: Any) -> None:
    topics = list(skill.topics.all())
    columns = ("series", "series__kind", "position", "unit", "title")
    matches = skill.matches.filter(resource__hidden=False).order_by(
        "resource__series", "resource__position", "resource"
    )
    values = matches.values_list("pk", "level", "topic", *(f"resource__{c}" for c in columns))
    rows = list(map(_Row._make, values))
    lessons = [row for row in rows if row.kind == Series.Kind.COURSE]
    if skill.path_curated:
        _place(skill, _under_curated(topics, lessons) | _by_title(topics, rows))
        return
    derive_prerequisites(skill, [(row.series or 0, row.position or 0) for row in lessons])
    if any(topic.terms for topic in topics) or not (topics or lessons):
        return
    found = units.derive([row.lesson for row in lessons])
    topics = store_topics(skill, [Draft(u.name, u.level, heading=u.heading) for u in found])
    by_unit = {pk: topic for unit, topic in zip(found, topics, strict=True) for pk in unit.lessons}
    _place(skill, _by_title(topics, rows) | by_unit)


def _under_curated(topics: Sequence[Topic], lessons: Sequence[_Row]) -> dict[int, Topic]:
    """A derived topic keeps its lessons, whatever name and level a curator has given it."""
    by_heading = {topic.heading: topic for topic in topics if topic.heading}
    return {
        row.pk: by_heading[heading]
        for row in lessons
        if by_heading and row.topic is None
        for heading in map(normal, units.names_of(row.lesson))
        if heading in by_heading
    }


def _by_title(topics: Sequence[Topic], rows: Sequence[_Row]) -> dict[int, Topic]:
    """Talks that name a derived topic of their own level."""
    derived = [topic for topic in topics if topic.heading]
    return {
        row.pk: topic
        for row in rows
        if derived and row.topic is None and row.kind != Series.Kind.COURSE
        for title in [f" {normal(row.title)} "]
        for topic in derived
        if topic.level == row.level and f" {topic.heading} " in title
    }


def _place(skill: Skill, topic_of: dict[int, Topic]) -> None:
    matches = defaultdict(list)
    for pk, topic in topic_of.items():
        matches[topic].append(pk)
    judged = skill.judgements.filter(level__isnull=False).values("resource")
    for topic, pks in matches.items():
        # The levels differ only where a curator has decided the topic's, or else the video's own.
        free = Q(level=topic.level) | ~Q(resource__in=judged)
        skill.matches.filter(free, pk__in=pks).update(topic=topic, level=topic.level)
