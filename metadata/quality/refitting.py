"""Fitting a benchmark to the site's own records, and choosing the one to use."""

from dataclasses import astuple

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from metadata.quality import scores
from metadata.quality.benchmarks import refit_in_use
from metadata.quality.models import Label, Refit, Score
from metadata.quality.tasks import rescore
from oerdash.accounts.models import User

LEAST_RECORDS = 30


def controlled() -> QuerySet[Score]:
    """By their repository or by a curator, whose word counts for more."""
    approved, refused = (Label.objects.filter(good=good).values("pk") for good in (True, False))
    return Score.objects.filter(Q(controlled=True) | Q(pk__in=approved)).exclude(pk__in=refused)


def refit(author: User) -> Refit:
    """Stores a new benchmark, which changes no score until it is chosen."""
    rows = controlled().values_list("present", *scores.MEASURED)
    records = [scores.unpacked(*row) for row in rows.iterator()]
    if len(records) < LEAST_RECORDS:
        raise ValidationError(
            _("A benchmark takes %(least)d quality-controlled records, and this site has %(has)d.")
            % {"least": LEAST_RECORDS, "has": len(records)}
        )
    fitted = scores.refit(records)
    return Refit.objects.create(
        importance=fitted.importance,
        norms={name: astuple(norm) for name, norm in fitted.norms.items()},
        records=len(records),
        author=author,
    )


@transaction.atomic
def choose(chosen: Refit | None) -> None:
    """None is the published benchmark. The stored scores follow in the background."""
    # Two curators who choose at once take turns.
    list(Refit.objects.select_for_update())
    if chosen != refit_in_use():
        Refit.objects.update(in_use=False)
        if chosen:
            Refit.objects.filter(pk=chosen.pk).update(in_use=True)
        rescore.enqueue()
