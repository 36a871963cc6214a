"""Everything that is stored about one person, as JSON. One query for each section."""

import json
from collections.abc import Iterator
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from django.apps import apps
from django.contrib.admin.models import ACTION_FLAG_CHOICES
from django.contrib.admin.utils import get_fields_from_path
from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import Model
from django.utils import timezone

from oerdash.accounts.models import User
from oerdash.privacy.sections import PROFILE, SECTIONS, Row, Section
from recommender.learning.models import Stage

_IN_MEMORY = 2**20
# What stands for a row of another table: its key in the file, and the lookups that name it.
_NAMED_BY = {
    "catalog.Resource": ("video", {"title": "title", "link": "url"}),
    "learning.Rating": ("video", {"title": "resource__title", "link": "resource__url"}),
    "learning.Goal": ("goal", {"name": "skill__name"}),
    "skills.Skill": ("skill", {"name": "name"}),
    "jobs.Job": ("job", {"name": "name"}),
    "tagging.Exercise": ("exercise", {"name": "title"}),
    "tagging.Tagger": ("exercise", {"name": "exercise__title"}),
    "crawling.Source": ("source", {"name": "name"}),
    "contenttypes.ContentType": ("kind", {"name": "model"}),
}
_STAGES = {stage.value: stage.name.lower() for stage in Stage}
_IN_WORDS: dict[str, dict[int, Any]] = {
    **dict.fromkeys(["level", "start_level", "target"], _STAGES),
    "action_flag": dict(ACTION_FLAG_CHOICES),
}
_encode = DjangoJSONEncoder(ensure_ascii=False).encode


def export(user: User) -> IO[bytes]:
    """A record to a line, which is easy to read and several times quicker than indenting."""
    file = SpooledTemporaryFile(_IN_MEMORY)  # noqa: SIM115 - its reader closes it
    for piece in _pieces(user):
        # JSON fields can hold half of a surrogate pair, which this writes as JSON would.
        file.write(piece.encode(errors="backslashreplace"))
    file.seek(0)
    return file


def _pieces(user: User) -> Iterator[str]:
    profile = next(_rows(PROFILE, user), None)
    if profile is None:
        raise User.DoesNotExist
    head = {"format": 1, "made_at": timezone.now(), PROFILE.name: profile}
    yield json.dumps(head, cls=DjangoJSONEncoder, ensure_ascii=False, indent=2).removesuffix("\n}")
    for section in SECTIONS:
        yield f',\n  "{section.name}": ['
        count = 0
        for count, row in enumerate(_rows(section, user), 1):
            yield f"{',' * (count > 1)}\n    {_encode(row)}"
        yield "\n  ]" if count else "]"
    yield "\n}\n"


def _rows(section: Section, user: User) -> Iterator[Row]:
    model = apps.get_model(section.model)
    columns = dict(_column(model, path) for path in _paths(model, section))
    lookups = [lookup for parts in columns.values() for lookup in parts.values()]
    rows = model._base_manager.filter(section.where, **{section.owner: user.pk}).order_by("pk")
    for found in rows.values(*lookups).iterator():
        row = {key: _value(parts, found) for key, parts in columns.items()}
        for key in _IN_WORDS.keys() & row.keys():
            row[key] = _IN_WORDS[key].get(row[key], row[key])
        if section.amend:
            section.amend(row)
        yield row


def _paths(model: type[Model], section: Section) -> list[str]:
    left_out = {"id", *section.without.split()}
    fields = (each for each in model._meta.concrete_fields if each.related_model is not User)
    return section.only.split() or [each.name for each in fields if each.name not in left_out]


def _column(model: type[Model], path: str) -> tuple[str, dict[str, str]]:
    field = get_fields_from_path(model, path)[-1]
    if field.related_model is None or path.endswith("_id"):
        return path.rpartition("__")[2], {"value": path}
    key, parts = _NAMED_BY[field.related_model._meta.label]
    return key, {part: f"{path}__{lookup}" for part, lookup in parts.items()}


def _value(parts: dict[str, str], found: Row) -> Any:
    if len(parts) == 1:
        return found[next(iter(parts.values()))]
    value = {part: found[lookup] for part, lookup in parts.items()}
    return value if any(value.values()) else None
