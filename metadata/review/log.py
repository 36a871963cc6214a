"""The history, as people read it."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from django.db.models import Exists, F, OuterRef, QuerySet, Window
from django.db.models.functions import RowNumber
from django.utils.translation import gettext as _

from metadata.catalog.models import Resource
from metadata.catalog.templatetags.catalog import clock
from metadata.review.models import Change, Flag, Step
from metadata.review.slots import slot_of

STEPS_SHOWN = 8


class Line(NamedTuple):
    resource: Resource
    what: str
    before: str
    after: str


def changes(resource: int | None = None) -> QuerySet[Change]:
    found = Change.objects.select_related("author", "undone_by").order_by("-pk")
    if resource is None:
        return found
    return found.filter(Exists(Step.objects.filter(change=OuterRef("pk"), resource=resource)))


def with_lines(shown: Sequence[Change], resource: int | None = None) -> list[Change]:
    """Gives each change its first few `lines`: all records', or one's."""
    steps = Step.objects.filter(change__in=shown)
    steps = steps if resource is None else steps.filter(resource=resource)
    first = steps.alias(place=Window(RowNumber(), partition_by=F("change"), order_by="pk"))
    lines = defaultdict(list)
    for step in first.filter(place__lte=STEPS_SHOWN).select_related("resource").order_by("pk"):
        lines[step.change_id].append(_line(step))
    for change in shown:
        change.lines = lines[change.pk]  # type: ignore[attr-defined]
    return list(shown)


def _line(step: Step) -> Line:
    before, after = (_worded(step, value) for value in (step.before, step.after))
    return Line(step.resource, slot_of(step.resource, step.slot).name, before, after)


def _worded(step: Step, value: Any) -> str:
    kind, _colon, key = step.slot.partition(":")
    match kind:
        case "flag":
            return str(Flag.State(value).label)
        case "label":
            return "" if not value else _("Good") if value["good"] else _("Poor")
        case "merge":
            return _("into record %d") % value if value else ""
        case "rows":
            # Only how many: the rows are learners' own.
            count = len(value[str(step.resource_id)])
            return _("%d from the duplicate") % count if count else ""
    value = value["value"]
    if isinstance(value, bool):
        return _("Yes") if value else _("No")
    if isinstance(value, list):
        return "; ".join(value)
    return "" if value is None else clock(value) if key == "duration" else str(value)
