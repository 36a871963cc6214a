"""Moving what points at one record to another. Any model that is added later is found too."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from typing import Any

from django.db.models import ForeignKey, ManyToOneRel, Model, Q, QuerySet, UniqueConstraint

from metadata.catalog.models import Address, Resource
from metadata.review.models import Flag, Report, Step

# Rows that speak of the duplicate's own link or record, and not of its content. Apps add theirs.
STAYS: dict[type[Model], Q] = {Report: Q(problem=Report.Problem.WILL_NOT_PLAY)}
# Where both records have a row and only one may, the row with the greater value is kept on show.
RANK: dict[type[Model], Callable[[Any], Any]] = {}

# With its addresses, a duplicate's next import would overwrite the kept record.
_NEVER_MOVED = (Address, Flag, Step)
# No record has this id. Foreign keys are checked only when the transaction ends.
_ASIDE = -1

# By record, the ids of some rows. Both are text, as JSON needs.
Places = dict[str, list[str]]


def relations() -> dict[str, ForeignKey]:
    """A one-to-one row, such as a score, describes its own record and is left out."""
    return {
        f"{each.field.model._meta.label_lower}.{each.field.name}": each.field
        for each in Resource._meta.get_fields(include_hidden=True)
        if isinstance(each, ManyToOneRel)
        and not each.one_to_one
        and each.field.model not in _NEVER_MOVED
    }


def plan(link: ForeignKey, kept: int, duplicate: int) -> Places:
    """Where rows should go. Of two that clash, the lesser ends on the duplicate: none is lost."""
    rows = _rows(link, [duplicate])
    if link.model in STAYS:
        rows = rows.exclude(STAYS[link.model])
    rank, rivals = RANK.get(link.model, _latest), _rivals(link, [kept, duplicate])
    places: Places = {str(kept): [], str(duplicate): []}
    for row in rows.order_by("pk"):
        others = rivals.get(str(row.pk), set())
        if all(rank(row) > rank(other) for other in _rows(link, [kept]).filter(pk__in=others)):
            places[str(kept)].append(str(row.pk))
            places[str(duplicate)] += sorted(others)
    return places


def mirrored(places: Places) -> Places:
    return dict(zip(places, reversed(places.values()), strict=True))


def move(link: ForeignKey, places: Places) -> None:
    """Leaves where it is a row that has since gone elsewhere, or whose place has been taken."""
    records = list(map(int, places))
    rivals = _rivals(link, records)
    present = {str(pk): at for pk, at in _rows(link, records).values_list("pk", link.attname)}
    moving = {pk: int(to) for to, ids in places.items() for pk in ids if pk in present}
    moving = {pk: to for pk, to in moving.items() if present[pk] != to}
    while stuck := [pk for pk in moving if not rivals.get(pk, set()) <= moving.keys()]:
        moving = {pk: to for pk, to in moving.items() if pk not in stuck}
    first, second = records
    for bound_for, put_at in [(first, _ASIDE), (second, second), (first, first)]:
        ids = [pk for pk, to in moving.items() if to == bound_for]
        link.model._base_manager.filter(pk__in=ids).update(**{link.attname: put_at})


def _rows(link: ForeignKey, records: Collection[int]) -> QuerySet[Any]:
    return link.model._base_manager.filter(**{f"{link.attname}__in": records})


def _latest(row: Model) -> float:
    when = getattr(row, "changed_at", None) or getattr(row, "created_at", None)
    return when.timestamp() if when else 0


def _rivals(link: ForeignKey, records: Collection[int]) -> dict[str, set[str]]:
    """For each row, those that a uniqueness rule keeps from being on the same record."""
    rivals: dict[str, set[str]] = defaultdict(set)
    for names, condition in _uniqueness(link):
        alike = defaultdict(set)
        for pk, *values in _rows(link, records).filter(condition).values_list("pk", *names):
            if None not in values:
                alike[tuple(values)].add(str(pk))
        for ids in alike.values():
            for pk in ids:
                rivals[pk] |= ids - {pk}
    return rivals


def _uniqueness(link: ForeignKey) -> Iterator[tuple[list[str], Q]]:
    meta = link.model._meta
    rules = [(list(names), Q()) for names in meta.unique_together]
    rules += [
        (list(each.fields), each.condition or Q())
        for each in meta.constraints
        if isinstance(each, UniqueConstraint)
    ]
    for names, condition in rules:
        if link.name in names:
            yield [name for name in names if name != link.name], condition
