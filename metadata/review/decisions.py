"""What a curator can do to records. Each returns its change, or nothing if there was none.

`version` is `history.current_version()` from when the curator was shown the records.
"""

from collections.abc import Collection, Mapping
from itertools import chain
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from metadata.catalog.editing import checked_url, one_writer_at_a_time, save_edit
from metadata.catalog.licences import licence_name
from metadata.catalog.models import Resource
from metadata.quality.labels import set_label
from metadata.quality.models import Label
from metadata.review.checking import checked_transaction
from metadata.review.history import Conflict, Draft, refuse_if_changed, refuse_unseen_reports
from metadata.review.models import Change, Flag
from metadata.review.slots import key_of
from metadata.review.suggestions import suggest
from metadata.sources.described import MAX_DESCRIPTION, MAX_DURATION, MAX_SUBJECTS
from oerdash.accounts.models import User

Action, Kind = Change.Action, Flag.Kind

# With one of these, a record may have been hidden for something other than its metadata.
_NOT_ABOUT_METADATA = {Kind.WILL_NOT_PLAY, Kind.REPORT, Kind.DUPLICATE}


@checked_transaction()
def add(user: User, resource: Resource, given: Collection[str]) -> Change | None:
    """Undoing it hides the record, since learners may have used it by then."""
    one_writer_at_a_time()
    hidden, resource.hidden = resource.hidden, True
    save_edit(resource, given)
    draft = Draft([resource.pk])
    draft.set_field(draft.resources[resource.pk], "hidden", hidden)
    return draft.commit(user, Action.ADD)


@checked_transaction()
def edit(
    user: User,
    ids: Collection[int],
    values: Mapping[str, Any],
    version: int | None = None,
    **options: Any,
) -> Change | None:
    return draft_edit(ids, values, version, **options).commit(user, Action.EDIT)


def draft_edit(
    ids: Collection[int],
    values: Mapping[str, Any],
    version: int | None,
    add_subjects: Collection[str] = (),
    accept: Collection[str] = (),
    only_empty: bool = False,
) -> Draft:
    """Raises what the edit would raise, and stores nothing. Call it in a transaction.

    In the fields named by `accept`, each record gets its own suggested value.
    """
    draft = Draft(ids)
    draft.refuse_merged()
    for resource in draft:
        wanted = {each.field: each.value for each in suggest(resource, accept)} | dict(values)
        if only_empty:
            wanted = {name: new for name, new in wanted.items() if not getattr(resource, name)}
        if add_subjects:
            wanted["subjects"] = [*wanted.get("subjects", resource.subjects), *add_subjects]
        for name, value in wanted.items():
            draft.set_field(resource, name, _tidied(resource, name, value))
    touched = {step.resource_id for step in draft.steps}
    refuse_if_changed(version, touched, {step.slot for step in draft.steps})
    return draft


def _tidied(resource: Resource, name: str, value: Any) -> Any:
    """Within the limits that imports keep to."""
    match name:
        case "url":
            return checked_url(value, resource)
        case "licence":
            return licence_name(value)
        case "description":
            value = value.replace("\r\n", "\n")
            if len(value) > MAX_DESCRIPTION:
                raise ValidationError(_("A description can have %d characters.") % MAX_DESCRIPTION)
        case "duration" if value and value > MAX_DURATION:
            raise ValidationError(_("A length can be up to %d hours.") % (MAX_DURATION // 3600))
        case "subjects" | "accessibility":
            value = without_repeats(value)
            if len(value) > MAX_SUBJECTS or any(len(each) > 100 for each in value):
                text = _("A list can have %d entries, of up to 100 characters each.")
                raise ValidationError(text % MAX_SUBJECTS)
    return value


def without_repeats(texts: Collection[str]) -> list[str]:
    first: dict[str, str] = {}
    for text in texts:
        first.setdefault(text.casefold(), text)
    return list(first.values())


@checked_transaction()
def decide(
    user: User,
    ids: Collection[int],
    action: str,
    version: int | None = None,
    kind: str = "",
    in_bulk: bool = False,
) -> Change | None:
    """Approve, hide, show, dismiss or reopen. `kind` limits the last two to one kind of flag.

    Only a verdict on one record teaches the quality model. Records decided in bulk were picked by
    their scores and flags, and the model would learn its own opinion.
    """
    draft = Draft(ids)
    draft.refuse_merged()
    refuse_if_changed(version, ids)
    covered = {each: [f for f in each.flags.all() if kind in ("", f.kind)] for each in draft}
    if action in (Action.APPROVE, Action.DISMISS):
        refuse_unseen_reports(version, chain.from_iterable(covered.values()))
    for resource, flags in covered.items():
        verdict = _apply(draft, resource, action, flags)
        is_forgiven = action == Action.SHOW and Label.objects.filter(pk=resource.pk, good=False)
        if is_forgiven or (verdict is not None and len(ids) == 1 and not in_bulk):
            with draft.watching(resource, "label"):
                set_label(resource, verdict, user)
    return draft.commit(user, action)


def _apply(draft: Draft, resource: Resource, action: str, flags: list[Flag]) -> bool | None:
    """Returns whether the decision finds the record's metadata good, if it says."""
    waiting = [flag for flag in flags if flag.is_open]
    match action:
        case Action.APPROVE:
            if resource.hidden:
                raise Conflict(_("“%s” is hidden. Show it again before approving it.") % resource)
            _set_states(draft, resource, waiting, Flag.State.APPROVED)
            return True
        case Action.HIDE:
            draft.set_field(resource, "hidden", True)
            return None if {flag.kind for flag in waiting} & _NOT_ABOUT_METADATA else False
        case Action.SHOW:
            draft.set_field(resource, "hidden", False)
        case Action.DISMISS:
            _set_states(draft, resource, waiting, Flag.State.DISMISSED)
        case Action.REOPEN:
            _set_states(draft, resource, flags, Flag.State.OPEN)
        case _:
            raise ValidationError(_("There is no such action."))
    return None


@checked_transaction()
def set_flag(user: User, flag: Flag, dismissed: bool, version: int | None = None) -> Change | None:
    draft = Draft([flag.resource_id])
    if dismissed:
        # Read again under the lock, since a report may just have joined it.
        refuse_unseen_reports(version, Flag.objects.filter(pk=flag.pk))
    state = Flag.State.DISMISSED if dismissed else Flag.State.OPEN
    _set_states(draft, draft.resources[flag.resource_id], [flag], state)
    return draft.commit(user, Action.DISMISS if dismissed else Action.REOPEN)


def _set_states(draft: Draft, resource: Resource, flags: list[Flag], state: str) -> None:
    for flag in flags:
        draft.put(resource, f"flag:{key_of(flag)}", state)
