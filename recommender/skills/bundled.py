"""Loading the skills in `data/`. A skill that a curator has edited is left alone."""

import hashlib
import json
from typing import Any

from django.db import transaction

from metadata.catalog.models import Level
from recommender.skills.entries import entries
from recommender.skills.models import Skill
from recommender.skills.terms import normal
from recommender.skills.topics import Draft, store_topics


@transaction.atomic
def load_skills() -> None:
    by_key = Skill.objects.in_bulk(field_name="key")
    by_entry = {skill.bundled_key: skill for skill in by_key.values()}
    for entry in entries():
        key, digest = normal(entry["name"]), hashlib.sha256(json.dumps(entry).encode()).hexdigest()
        skill = by_entry.get(key) or by_key.get(key) or Skill()
        is_new, skill.bundled_key = not skill.bundled_key, skill.bundled_key or key
        if skill.bundled_key != key:
            continue  # A curator has given this name to another bundled skill.
        if skill.bundled_as != digest and (
            skill.bundled_as or skill.imported or skill.is_learners_own
        ):
            _apply(skill, entry, digest)
        elif is_new:
            skill.save(update_fields=["bundled_key"])


def _apply(skill: Skill, entry: dict[str, Any], digest: str) -> None:
    skill.name, skill.field, skill.description = entry["name"], entry["field"], entry["description"]
    for name in ("aliases", "keywords", "context", "wordings", "cased"):
        setattr(skill, name, entry.get(name, []))
    skill.listed, skill.bundled_as, skill.matched_at = True, digest, None
    skill.imported = False
    skill.save()
    drafts = _topics(entry)
    # Topics derived from courses stay until there are written ones to replace them.
    if not skill.path_curated and (drafts or skill.topics.filter(heading="").exists()):
        store_topics(skill, drafts)


def bundled_topics(skill: Skill) -> list[Draft]:
    return next((_topics(e) for e in entries() if normal(e["name"]) == skill.bundled_key), [])


def _topics(entry: dict[str, Any]) -> list[Draft]:
    return [
        Draft(name, Level[level.upper()], terms)
        for level, named in entry.get("topics", {}).items()
        for name, terms in named.items()
    ]
