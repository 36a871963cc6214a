"""Storing, starting and resetting a learner's preferences.

Both rankers learn from every rating, so a site can change between them at any time.
"""

import json
from functools import lru_cache
from typing import Any

import numpy as np
from django.db import transaction
from django.db.models import Case, IntegerField, OuterRef, Q, QuerySet, Subquery, Value, When

from oerdash.accounts.models import User
from oerdash.prepared import prepared
from recommender.learning.credits import take_turn
from recommender.learning.descent import Array, Model
from recommender.learning.models import Preference, Rating, Skip
from recommender.learning.rankers import RANKERS, Ranker, in_use

MOST_SIMILAR = 50
# They are sought among the newest learners, so that a large site is no slower for a newcomer.
NEWEST_LEARNERS = 2000
# Tastes change, and a request should not slow down as a history grows.
RECENT_RATINGS = 200
# A learner with this many ratings counts in full towards another's start.
EXPERIENCED = 10

_STORED = [f"{ranker.prefix}{name}" for ranker in RANKERS for name in ("start", "weights")]


@prepared
def _preference(user: int) -> QuerySet[Preference, Any]:
    return Preference.objects.filter(user=user).values_list(*_STORED)


@prepared
def _ratings(user: int) -> QuerySet[Rating, Any]:
    standing = Rating.objects.filter(user=user, withdrawn=False, forgotten=False)
    features = [f"{ranker.prefix}features" for ranker in RANKERS]
    return standing.order_by("-created_at").values_list("stars", *features)[:RECENT_RATINGS]


def _stored(user: User) -> dict[str, Any]:
    rows = _preference(user.pk)
    return dict(zip(_STORED, map(json.loads, rows[0]), strict=True)) if rows else {}


# Each rating reads all the recent ones again, and parsing them would be most of its work.
@lru_cache(maxsize=20_000)
def _row(model: Model, features: str) -> Array:
    return model.row(json.loads(features))


def _examples(rows: list[Any], ranker: Ranker) -> tuple[Array, Array]:
    column = 1 + RANKERS.index(ranker)
    known = [row for row in rows if row[column] != "{}"]
    features = np.array([_row(ranker.model, row[column]) for row in known])
    return features.reshape(-1, len(ranker.model.names)), np.array([row[0] for row in known])


def examples_of(user: User) -> tuple[Array, Array]:
    """The features and stars of the ratings that the site's ranker learns from."""
    return _examples(_ratings(user.pk), in_use())


def weights_of(user: User) -> Array:
    ranker = in_use()
    stored = _stored(user)
    if weights := stored.get(f"{ranker.prefix}weights"):
        return ranker.model.vector(weights)
    start = starting_weights(user, ranker)
    # Their ratings can be older than this ranker.
    return ranker.model.learn(start, *examples_of(user)) if stored else start


def starting_weights(user: User, ranker: Ranker) -> Array:
    traits = [
        (3, user.occupation, Q(occupation__iexact=user.occupation)),
        (1, user.country, Q(country=user.country)),
        (1, user.region, Q(country=user.country, region__iexact=user.region)),
        (1, user.education, Q(education=user.education)),
        (1, user.mother_tongue, Q(mother_tongue=user.mother_tongue)),
    ]
    points = [Case(When(shared, then=n), default=0) for n, stated, shared in traits if stated]
    if not points:
        return ranker.model.default
    newest = Preference.objects.order_by("-pk").values_list("pk", flat=True)
    after = newest[NEWEST_LEARNERS:].first() or 0
    # Not joined, or PostgreSQL reads the whole of one table.
    own = Preference.objects.filter(user=OuterRef("pk"))
    similar = list(
        User.objects.filter(pk__gt=after, is_active=True)
        .exclude(pk=user.pk)
        .annotate(
            learned=Subquery(own.values(f"{ranker.prefix}weights")),
            likeness=sum(points, Value(0, IntegerField())),
            rated=Subquery(own.values("ratings")),
        )
        .filter(likeness__gt=0, rated__gt=0)
        .order_by("-likeness", "-rated", "pk")
        .values_list("learned", "likeness", "rated")[:MOST_SIMILAR]
    )
    return ranker.model.blend(
        [ranker.model.vector(weights) for weights, _, _ in similar],
        [min(shared / 4, 1) * min(count / EXPERIENCED, 1) for _, shared, count in similar],
    )


def relearn(user: User) -> Array:
    """Fit from the start to the ratings as they stand, so a changed one leaves no trace."""
    rated = _ratings(user.pk)
    if not rated:
        # Until there is a rating, the start follows the learner's profile.
        Preference.objects.filter(user=user).delete()
        return starting_weights(user, in_use())
    stored = _stored(user)
    changes: dict[str, Any] = {"ratings": len(rated)}
    for ranker in RANKERS:
        model, name = ranker.model, f"{ranker.prefix}start"
        if not (start := stored.get(name)):
            start = changes[name] = model.by_name(starting_weights(user, ranker))
        weights = model.learn(model.vector(start), *_examples(rated, ranker))
        changes[f"{ranker.prefix}weights"] = model.by_name(weights)
    if stored:
        Preference.objects.filter(pk=user.pk).update(**changes)
    else:
        Preference.objects.create(user=user, **changes)
    return in_use().model.vector(changes[f"{in_use().prefix}weights"])


@transaction.atomic
def reset(user: User) -> None:
    """Forget what was learned. Ratings and progress stay, and only new ratings teach."""
    take_turn(user)
    for actions in (Rating, Skip):
        actions.objects.filter(user=user).update(forgotten=True)
    relearn(user)
