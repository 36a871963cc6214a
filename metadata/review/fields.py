"""The fields that a good record has, and what counts as having one."""

from collections.abc import Iterable

from django.db.models import Q
from django.db.models.functions import Left, Lower
from django.db.models.lookups import In
from django.utils.translation import gettext_lazy as _

from metadata.catalog.models import LengthSource, Resource
from metadata.quality.scores import Metadata
from metadata.review.placeholders import FILLERS, LONGEST

# `Case.gaps` has a bit for each, by place, so a new field goes last.
EXPECTED = {
    "description": _("description"),
    "subjects": _("subjects"),
    "stated_level": _("level"),
    "language": _("language"),
    "duration": _("length"),
    "accessibility": _("accessibility features"),
    "licence": _("licence"),
    "creator": _("creator"),
}
# What the scores call them.
SCORED_AS = {
    "title": "title",
    "description": "description",
    "subjects": "subjects",
    "stated_level": "level",
    "language": "language",
    "duration": "time_required",
    "accessibility": "accessibility",
}


def label_of(name: str) -> str:
    known = {field.name: field.verbose_name for field in Resource._meta.concrete_fields}
    return str(EXPECTED.get(name) or known.get(name) or name.replace("_", " "))


def gaps_of(resource: Resource, metadata: Metadata) -> list[str]:
    return [
        name
        for name in EXPECTED
        if not (
            getattr(metadata, SCORED_AS[name]) if name in SCORED_AS else getattr(resource, name)
        )
        and not (name == "description" and resource.description_withheld)
    ]


def supplied(name: str) -> Q:
    """The records that have this field from their source. A column of "N/A" gives nothing."""
    match name:
        case "subjects":
            return ~Q(subjects=[])
        case "accessibility":
            return ~Q(accessibility=[]) | ~Q(caption_codes="")
        case "duration":
            estimated = [LengthSource.CAPTIONS, LengthSource.PLAYER]
            return Q(duration__gt=0) & ~Q(duration_source__in=estimated)
    return ~Q(In(Lower(Left(name, LONGEST)), ["", *sorted(FILLERS)]))


def as_bits(chosen: Iterable[str], among: Iterable[str]) -> int:
    chosen = set(chosen)
    return sum(1 << place for place, name in enumerate(among) if name in chosen)
