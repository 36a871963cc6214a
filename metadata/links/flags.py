"""What the review queue says of a dead link."""

from collections.abc import Sequence
from datetime import datetime

from django.utils.formats import date_format
from django.utils.timezone import localtime
from django.utils.translation import gettext as _

from metadata.catalog.models import Resource
from metadata.links.models import Health
from metadata.review import evidence
from metadata.review.models import Flag
from metadata.review.rules import Problem

SUBJECT = "link"


def dead_links(resources: Sequence[Resource]) -> evidence.Found:
    unavailable = [each.pk for each in resources if each.unavailable]
    for row in Health.objects.filter(pk__in=unavailable).exclude(out_at=None):
        witnesses = max(row.witnesses, row.gone, 1)
        yield row.pk, Problem(Flag.Kind.WILL_NOT_PLAY, SUBJECT, _reason(row), witnesses=witnesses)


def _reason(row: Health) -> str:
    if row.out_by == Health.Cause.LEARNERS:
        text = _(
            "Taken out on %(day)s: it would not play for %(count)d established learners, and"
            " nobody has played it since."
        )
        return text % {"day": _day(row.out_at), "count": row.witnesses}
    text = _("Taken out on %(day)s: %(count)d checks have failed since %(since)s (%(cause)s).")
    return text % {
        "day": _day(row.out_at),
        "count": row.failures,
        "since": _day(row.first_failure),
        "cause": row.failure,
    }


def _day(when: datetime | None) -> str:
    return date_format(localtime(when))


def cleared(ids: Sequence[int]) -> dict[int, datetime]:
    rows = Health.objects.filter(pk__in=ids).values_list("pk", "cleared_at")
    return {pk: when for pk, when in rows if when}


evidence.OTHERS.append(dead_links)
evidence.PLAYED.append(cleared)
