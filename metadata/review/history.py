"""Every change by a curator is made here, so that it has an author, a time and an undo."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import Max
from django.utils import timezone
from django.utils.translation import gettext as _

from metadata.catalog.editing import mark_edited, one_writer_at_a_time, save_all
from metadata.catalog.models import Resource
from metadata.review.checking import check, checked_transaction, namesakes
from metadata.review.models import Change, Flag, Merge, Report, Step
from metadata.review.signals import regrouped
from metadata.review.slots import slot_of
from metadata.review.tasks import BATCH, survey_source
from oerdash.accounts.models import User

# Learners wait for SQLite's one write lock while a change is made.
MOST_RECORDS = 1000
# A version is one number: the latest report's id times this, plus the latest change's id.
_PER_REPORT = 10**9


class Conflict(ValidationError):
    """Someone else has changed what this would change."""


class Outdated(Conflict):
    """Only because the curator has not yet seen something."""


def current_version(reports_as_of: int | None = None) -> int:
    """The latest change and report. Read it before the records that it is shown with.

    A page that shows no reports gives the version of the one that did.
    """
    change, report = (
        model.objects.aggregate(last=Max("pk"))["last"] or 0 for model in (Change, Report)
    )
    if reports_as_of is not None:
        report = reports_as_of // _PER_REPORT
    return report * _PER_REPORT + change


def refuse_unseen_reports(version: int | None, closing: Iterable[Flag]) -> None:
    """Raises Outdated if one of these flags covers a report that was made after `version`."""
    if version is None:
        return
    text = _("“%(title)s” was reported after you opened it. %(reason)s")
    if unseen := [
        text % {"title": flag.resource.title, "reason": flag.reason}
        for flag in closing
        if flag.is_open and (flag.last_report or 0) > version // _PER_REPORT
    ]:
        raise Outdated([*unseen, _("Nothing was saved.")])


def refuse_if_changed(
    version: int | None, ids: Collection[int], slots: Collection[str] | None = None
) -> None:
    """Raises Outdated if these slots of these records, or any if none are named, have moved on."""
    if version is None:
        return
    later = Step.objects.filter(change__gt=version % _PER_REPORT, resource__in=ids)
    later = later if slots is None else later.filter(slot__in=slots)
    if step := later.select_related("change__author", "resource").order_by("-pk").first():
        text = _("%(who)s changed the %(what)s of “%(title)s” at %(time)s, after you opened it.")
        text %= {
            "who": step.change.author or _("Someone"),
            "what": slot_of(step.resource, step.slot).name,
            "title": step.resource.title,
            "time": f"{timezone.localtime(step.change.created_at):%H:%M}",
        }
        raise Outdated(f"{text} {_('Nothing was saved.')}")


class Draft:
    """A change in the making, to records that nobody else can change meanwhile."""

    def __init__(self, ids: Collection[int]) -> None:
        if len(ids) > MOST_RECORDS:
            raise ValidationError(_("One change can cover %s records.") % f"{MOST_RECORDS:,}")
        one_writer_at_a_time()
        found = Resource.objects.select_for_update(no_key=True).prefetch_related("flags", "series")
        self.resources = found.in_bulk(ids)
        if unknown := set(ids) - self.resources.keys():
            raise ValidationError(_("There is no record %d.") % min(unknown))
        self.steps: list[Step] = []
        self._sources = {each.source for each in self.resources.values()}

    def __iter__(self) -> Iterator[Resource]:
        return iter(self.resources.values())

    def refuse_merged(self) -> None:
        if merge := Merge.objects.filter(pk__in=self.resources).first():
            text = _("“%s” has been merged into another record. Undo the merge first.")
            raise Conflict(text % merge.duplicate)

    def note(self, resource: Resource, slot: str, before: Any, after: Any) -> None:
        if before != after:
            self.steps.append(Step(resource=resource, slot=slot, before=before, after=after))

    @contextmanager
    def watching(self, resource: Resource, slot: str) -> Iterator[None]:
        before = deepcopy(slot_of(resource, slot).read())
        yield
        self.note(resource, slot, before, slot_of(resource, slot).read())

    def put(self, resource: Resource, slot: str, value: Any) -> None:
        with self.watching(resource, slot):
            slot_of(resource, slot).write(value)

    def set_field(self, resource: Resource, name: str, value: Any) -> None:
        is_estimate = name == "duration" and value and resource.duration_is_estimate
        if getattr(resource, name) != value or name in resource.invalid or is_estimate:
            with self.watching(resource, f"field:{name}"):
                setattr(resource, name, value)
                mark_edited(resource, [name])

    def commit(self, user: User, action: str, undoes: Change | None = None) -> Change | None:
        """Returns nothing if nothing would change."""
        if not (self.steps or undoes):
            return None
        touched = _records(self.steps)
        change = Change.objects.create(
            author=user, action=action, records=len(touched), undoes=undoes
        )
        for step in self.steps:
            step.change = change
        Step.objects.bulk_create(self.steps)
        # Any more of them are left to the worker.
        alike = list(namesakes(touched).values_list("pk", flat=True)[:BATCH])
        if edited := _records(step for step in self.steps if step.slot.startswith("field:")):
            save_all(edited)
            for source in self._sources | {each.source for each in edited}:
                survey_source.enqueue(source, source=source)
        if any(step.slot == "merge" for step in self.steps):
            regrouped.send(Resource, ids=list(self.resources))
        check([*self.resources, *alike])
        return change


def _records(steps: Iterable[Step]) -> list[Resource]:
    return list(dict.fromkeys(step.resource for step in steps))


def _partners(steps: Iterable[Step]) -> set[int]:
    """The records that these steps merged into, or moved rows between."""
    found: set[int] = set()
    for step in steps:
        if step.slot == "merge" and step.after:
            found.add(step.after)
        elif step.slot.startswith("rows:") and step.after:
            found.update(map(int, step.after))
    return found


@checked_transaction()
def undo(user: User, change: Change, keep_later: bool = False) -> Change:
    """Refuses if anything has been changed again since; `keep_later` undoes the rest."""
    steps = list(change.steps.order_by("-pk"))
    if any(step.slot == "merge" and step.before for step in steps):
        # Its steps know nothing of what learners have done with the duplicate since.
        text = _("A merge cannot be redone from the history. Merge the two records again.")
        raise ValidationError(text)
    ids = {step.resource_id for step in steps}
    partners = _partners(steps)
    draft = Draft(list(Resource.objects.filter(pk__in=ids | partners).values_list("pk", flat=True)))
    if Change.objects.filter(undoes=change).exists():
        raise ValidationError(_("This change has been undone already."))
    merged = set(Merge.objects.filter(pk__in=draft.resources).values_list("pk", flat=True))
    merged -= {step.resource_id for step in steps if step.slot == "merge" and step.after}
    # A deleted record takes its steps with it.
    is_partial = change.action == Change.Action.MERGE and all(s.slot != "merge" for s in steps)
    if is_partial or (partners and (merged or not partners <= draft.resources.keys())):
        raise ValidationError(_("One of these records has since been merged or deleted."))
    for step in steps:
        resource = draft.resources[step.resource_id]
        slot = slot_of(resource, step.slot)
        is_as_left = slot.holds(step.after) and not slot.was_reported_since(change.created_at)
        if is_as_left and resource.pk not in merged:
            slot.write(deepcopy(step.before))
            draft.note(resource, step.slot, step.after, step.before)
        elif step.slot == "merge" or not keep_later:
            text = _("The %(what)s of “%(title)s” has changed again since, so nothing was undone.")
            what = _("merge") if resource.pk in merged else slot.name
            raise Conflict(text % {"what": what, "title": resource.title})
    made = draft.commit(user, Change.Action.UNDO, undoes=change)
    assert made
    return made
