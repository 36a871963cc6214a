"""What a whole source leaves out."""

from collections import defaultdict
from collections.abc import Iterable

from django.db import transaction
from django.db.models import Count
from django.utils.translation import gettext as _

from metadata.catalog.editing import one_writer_at_a_time
from metadata.catalog.models import Resource
from metadata.review.fields import EXPECTED, label_of, supplied
from metadata.review.models import Case, Finding

# From so many records on, a field that less than this share have is the source's habit.
HABITS = [(3, 0.2), (100, 0.5)]


def survey(source: str) -> None:
    """Brings a source's findings up to date. If they differ, its records need checking again."""
    counts = Resource.objects.filter(source=source).aggregate(
        total=Count("pk"),
        **{f"with_{name}": Count("pk", filter=supplied(name)) for name in EXPECTED},
    )
    total = counts["total"]
    found = [
        Finding(source=source, field=name, present=counts[f"with_{name}"], total=total)
        for name in EXPECTED
        if any(total >= least and counts[f"with_{name}"] < share * total for least, share in HABITS)
    ]
    with transaction.atomic():
        one_writer_at_a_time()
        if lacking([source])[source] != {each.field for each in found}:
            Case.objects.filter(source=source).update(stale=True)
        Finding.objects.filter(source=source).delete()
        Finding.objects.bulk_create(found)


def lacking(sources: Iterable[str]) -> defaultdict[str, set[str]]:
    fields = defaultdict(set)
    for source, field in Finding.objects.filter(source__in=sources).values_list("source", "field"):
        fields[source].add(field)
    return fields


def describe(finding: Finding) -> str:
    text = (
        _("Only %(present)s of its %(total)s records state their %(field)s.")
        if finding.present
        else _("None of its %(total)s records states its %(field)s.")
    )
    return text % {
        "present": f"{finding.present:,}",
        "total": f"{finding.total:,}",
        "field": label_of(finding.field),
    }
