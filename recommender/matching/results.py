"""A page of search results, without ranking everything that a very common word finds."""

from collections import defaultdict
from functools import cached_property
from typing import Any

from django.db.models import F, FloatField
from django.db.models.expressions import RawSQL

from metadata.catalog import moments, search
from metadata.catalog.models import Resource
from metadata.catalog.pages import PER_PAGE
from metadata.catalog.text import is_filler

MANY = 1500


def best_first(weight: Any) -> list[Any]:
    return [(F("relevance") * weight).desc(), "position", "pk"]


def _in_sql(lifts: dict[int, float]) -> Any:
    by_lift = defaultdict(list)
    for pk, lift in lifts.items():
        by_lift[lift].append(str(pk))
    # As text, since Django takes longer over a thousand parameters than the database does.
    cases = " ".join(
        f"WHEN catalog_resource.id IN ({','.join(ids)}) THEN {lift}"
        for lift, ids in by_lift.items()
    )
    return RawSQL(f"CASE {cases} ELSE 1.0 END", [], FloatField()) if cases else 1.0


class Results:
    """Among many results, those named for the words come first, so only they need ranking."""

    def __init__(self, ranked: Any, filtered: Any, text: str, weight: Any) -> None:
        self.ranked, self.filtered, self.text, self.weight = ranked, filtered, text, weight
        self._limit: int | None = None

    def count_only_past(self, page: str) -> None:
        """Counting the thousands that say a common word would take longer than all the rest."""
        number = int(page) if page.isdecimal() and len(page) < 8 else 1
        self._limit = max(MANY, (number + 1) * PER_PAGE)

    @property
    def more_than(self) -> int | None:
        """Where counting stopped, if it did."""
        return self._limit if self._limit and len(self) > self._limit else None

    @cached_property
    def _count(self) -> int:
        if self._limit is None:
            return int(self.ranked.count())
        return int(self.ranked.order_by().values("pk")[: self._limit + 1].count())

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, part: slice) -> list[Resource]:
        if not len(self):
            return []
        if len(self) <= MANY:
            order = best_first(self.weight * _in_sql(moments.lifts_for(self.text)))
            return list(self.ranked.order_by(*order)[part])
        if is_filler(self.text):
            return list(self._unranked()[part])
        named = search.with_all_words(self.filtered, self.text, search.Scope.NAMES)
        page = list(named.order_by(*best_first(self.weight))[part])
        if len(page) == part.stop - part.start:
            return page
        ids = [each.pk for each in page] if part.start == 0 else named.values_list("pk", flat=True)
        # Words that so many videos say and hardly any is named for tell none from another.
        rest = self.ranked if len(ids) >= PER_PAGE else self._unranked()
        start, stop = max(part.start - len(ids), 0), part.stop - len(ids)
        return page + list(rest.exclude(pk__in=list(ids))[start:stop])

    def _unranked(self) -> Any:
        return search.in_stored_order(search.with_all_words(self.filtered, self.text))
