"""The curators' report: uses that cross a boundary, and what followed a listing."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Any

import numpy as np
from django.db.models import Count, Q
from django.utils import timezone

from metadata.catalog.models import Resource
from oerdash.arrays import Numbers, columns, distinct_pairs, looked_up
from recommender.learning.models import Bookmark
from recommender.travelwell import counting, effect
from recommender.travelwell.lists import Kind
from recommender.travelwell.models import Standing
from recommender.travelwell.value import FEWEST_LEARNERS, crosses_either, differs, one_language

WINDOWS = (7, 14, 30, 90)
USUAL_WINDOW = 30
SHOWN_CHANGES = 20
_LISTED_ON = {Kind.WELL: "listed_on", Kind.LIKELY: "likely_on"}


@dataclass(frozen=True)
class Crossings:
    boundary: str
    crossing: int
    staying: int
    unknown: int

    @property
    def share(self) -> float | None:
        """Of the uses for which it is known."""
        known = self.crossing + self.staying
        # A side at 0 may have been moved to the unknown, and 0% or 100% would then be false.
        is_whole = not self.unknown or (self.crossing and self.staying)
        return self.crossing / known if known and is_whole else None


@dataclass(frozen=True)
class Effect:
    kind: Kind
    comparison: effect.Comparison
    largest: list[dict[str, Any]]


@dataclass(frozen=True)
class Report:
    window: int
    resources: int
    with_origin: int
    uses: int
    crossings: list[Crossings]
    effects: list[Effect]


def report(window: int = USUAL_WINDOW) -> Report:
    counts = Resource.objects.filter(hidden=False).aggregate(
        resources=Count("pk"), with_origin=Count("pk", filter=~Q(origin=""))
    )
    uses, crossings = _crossings()
    return Report(window, uses=uses, crossings=crossings, effects=_effects(window), **counts)


def _crossings() -> tuple[int, list[Crossings]]:
    """A use is one learner's good rating or bookmark of one resource, or both."""
    used = np.hstack([columns(kind, "user", "resource") for kind in counting.actions()])
    users, resources = distinct_pairs(*used)
    stated = Resource.objects.values_list("pk", "origin", "likely_language").iterator()
    homes, home = _kinds(((pk, (at, one_language(code))) for pk, at, code in stated), resources)
    learners, learner = _kinds(counting.active_learners(set(users.tolist())).items(), users)
    counts = (home >= 0) & (learner >= 0)
    # Each kind of learner meets each kind of home once, however many uses there are.
    meetings, meeting = np.unique(learner[counts] * len(homes) + home[counts], return_inverse=True)
    outcomes = [
        tuple(map(differs, learners[each // len(homes)], homes[each % len(homes)]))
        for each in meetings.tolist()
    ]
    users, total, found = users[counts], len(meeting), []
    answers = {
        "border": lambda border, language: border,
        "language": lambda border, language: language,
        "either": crosses_either,
    }
    for boundary, answer in answers.items():
        groups = (
            users[np.array([answer(*each) is side for each in outcomes], dtype=bool)[meeting]]
            for side in (True, False)
        )
        # "One use stayed at home" would give that learner's country, so it counts as unknown.
        crossing, staying = (
            len(group) if len(np.unique(group)) >= FEWEST_LEARNERS else 0 for group in groups
        )
        found.append(Crossings(boundary, crossing, staying, total - crossing - staying))
    return total, found


def _kinds(known: Iterable[tuple[int, Any]], ids: Numbers) -> tuple[list[Any], Numbers]:
    """The distinct values of (id, value) pairs, and each id's place among them, or else -1."""
    places: dict[Any, int] = {}
    rows = ((pk, places.setdefault(value, len(places))) for pk, value in known)
    keys, own = np.fromiter(rows, (np.int64, 2)).T
    return list(places), looked_up(keys, own, ids, missing=-1)


def _effects(window: int) -> list[Effect]:
    today, zone = timezone.localdate(), timezone.get_current_timezone()
    listed: dict[Kind, list[effect.Listed]] = {}
    for kind, column in _LISTED_ON.items():
        rows = Standing.objects.filter(shown=True, **{f"{column}__isnull": False})
        listed[kind] = [
            effect.Listed(pk, added.astimezone(zone).toordinal(), day.toordinal())
            for pk, added, day in rows.values_list("pk", "resource__created_at", column)
        ]
    first = min((each.listed for own in listed.values() for each in own), default=today.toordinal())
    since = datetime.combine(date.fromordinal(first) - timedelta(window), time.min, zone)
    made = Bookmark.objects.filter(user__is_active=True, created_at__gte=since)
    dated = Standing.objects.filter(Q(listed_on__isnull=False) | Q(likely_on__isnull=False))
    ever = set(dated.values_list("pk", flat=True))
    days: dict[int, list[int]] = defaultdict(list)
    for resource, when in made.values_list("resource", "created_at").iterator():
        days[resource].append(when.astimezone(zone).toordinal())
    for own in days.values():
        own.sort()
    others = sorted(day for resource, own in days.items() if resource not in ever for day in own)
    compared = {
        kind: effect.compare(own, days, others, window, today.toordinal())
        for kind, own in listed.items()
    }
    return [Effect(kind, each, _largest(each)) for kind, each in compared.items()]


def _largest(comparison: effect.Comparison) -> list[dict[str, Any]]:
    """By all their bookmarks, so as to favour neither rises nor falls."""
    changes = sorted(comparison.changes, key=lambda c: (-c.before - c.after, c.resource))
    changes = changes[:SHOWN_CHANGES]
    chosen = Resource.objects.filter(pk__in=[change.resource for change in changes])
    titles = dict(chosen.values_list("pk", "title"))
    return [
        change._asdict()
        | {"title": titles.get(change.resource, ""), "listed": date.fromordinal(change.listed)}
        for change in changes
    ]
