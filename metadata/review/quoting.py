"""A flag quotes its learners' notes, and a closed flag is never written again."""

from collections.abc import Iterable

from django.db.models import Q

from metadata.review.models import Flag, Merge, Report
from oerdash.accounts.models import User


def quoted(notes: Iterable[str]) -> list[str]:
    return [f"“{note}”" for note in notes if note]


def unquote(user: User) -> None:
    """Keeps only other people's notes, since this learner may have reworded theirs."""
    videos = user.reports.values("resource")
    # A merge moves reports, and leaves their flags on the duplicate.
    duplicates = Merge.objects.filter(kept__in=videos).values("duplicate")
    others = Report.objects.filter(resource__in=videos).exclude(user=user).order_by("pk")
    quotes = dict.fromkeys(quoted(others.values_list("note", flat=True)))
    flags = Flag.objects.filter(Q(resource__in=videos) | Q(resource__in=duplicates))
    for flag in flags.exclude(last_report=None):
        kept = [quote for quote in quotes if quote in flag.reason]
        flag.reason = " ".join([flag.reason.partition(" “")[0], *kept])
        flag.save(update_fields=["reason"])
