"""Storing a skill's topics, whoever wrote them."""

from collections.abc import Sequence
from dataclasses import dataclass

from recommender.skills.models import Skill, Topic


@dataclass(frozen=True)
class Draft:
    name: str
    level: int
    terms: Sequence[str] = ()
    heading: str = ""
    id: int | None = None


def store_topics(skill: Skill, drafts: Sequence[Draft]) -> list[Topic]:
    """Make these the skill's topics, in this order.

    One with the same id or name keeps its row, and so its videos, ticks and questions.
    """
    left = skill.topics.in_bulk()
    claimed = [left.pop(draft.id, None) for draft in drafts]
    by_name = {topic.name: pk for pk, topic in left.items()}
    topics = []
    for position, (draft, topic) in enumerate(zip(drafts, claimed, strict=True)):
        topic = topic or left.pop(by_name.get(draft.name), None) or Topic(skill=skill)
        fields = {
            "name": draft.name,
            "level": draft.level,
            "position": position,
            "terms": list(draft.terms),
            "heading": draft.heading,
        }
        if any(getattr(topic, name) != value for name, value in fields.items()):
            vars(topic).update(fields)
            topic.save()
        topics.append(topic)
    if left:
        skill.topics.filter(pk__in=left).delete()
    return topics
