"""Learners' reports. They raise a flag. Only a curator can hide a video."""

from django.core.exceptions import ValidationError
from django.db.models import Exists, OuterRef
from django.utils.translation import gettext as _

from metadata.catalog.editing import one_writer_at_a_time
from metadata.catalog.models import Resource
from metadata.review.checking import check, checked_transaction
from metadata.review.models import Flag, Report
from oerdash.accounts import rates
from oerdash.accounts.models import User

WAITING = 25
CURATORS_TAKE = 3600  # seconds: a guess, for Retry-After


@checked_transaction()
def report(user: User, resource: Resource, problem: str, note: str = "") -> Report:
    """Saying the same again changes only the note, so it cannot reopen a dismissed flag."""
    if problem == Report.Problem.OTHER and not note:
        raise ValidationError(_("Say what is wrong."))
    one_writer_at_a_time()
    made = Report.objects.filter(user=user, resource=resource, problem=problem).first()
    if made is None:
        _refuse_a_flood(user)
        made = Report(user=user, resource=resource, problem=problem)
    made.note = " ".join(note.split()) or made.note
    made.save()
    check([resource.pk])
    return made


def _refuse_a_flood(user: User) -> None:
    own = Report.objects.filter(user=user)
    rates.count("report", user)
    unanswered = Flag.objects.filter(
        resource=OuterRef("resource"), state=Flag.State.OPEN, last_report__gte=OuterRef("pk")
    )
    if own.filter(Exists(unanswered)).count() >= WAITING:
        refusal = _("%d of your reports are still waiting for a curator.") % WAITING
        raise rates.TooMany(refusal, CURATORS_TAKE)
