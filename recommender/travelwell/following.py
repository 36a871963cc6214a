"""Keeps every standing equal to a recount, in the transaction of whatever changes it.

A learner's share is taken out as it is stored and put back as it is about to be, so the cost does
not depend on how many others used the resource. `QuerySet.update` and `bulk_create` send no signal:
code that uses them on ratings, bookmarks or profiles must call `counting.recount`.
"""

from collections import Counter
from collections.abc import Collection
from typing import Any

from django.db import transaction
from django.db.models import QuerySet, Value
from django.db.models.signals import post_delete, post_save, pre_delete, pre_save
from django.dispatch import receiver

from metadata.catalog.editing import one_writer_at_a_time
from metadata.catalog.models import Resource
from metadata.catalog.signals import resources_saved
from metadata.review.signals import regrouped
from oerdash.accounts.models import User
from oerdash.prepared import prepared
from recommender.learning.models import Bookmark, Rating
from recommender.travelwell import counting
from recommender.travelwell.models import Endorsement, Standing
from recommender.travelwell.store import learner_of, revising
from recommender.travelwell.value import POOR_STARS, Learner, is_likely, other_languages

_PROFILE = ("is_active", "country", "mother_tongue")
# In `_stored_actions`, a bookmark stands as a rating with stars that no rating has.
_BOOKMARK = 100


@prepared
def _locked_profile(user: int) -> QuerySet[User, Any]:
    return User.objects.select_for_update(no_key=True).filter(pk=user).values_list(*_PROFILE)


@prepared
def _stored_actions(user: int, resource: int) -> QuerySet[Rating, Any]:
    pair = {"user": user, "resource": resource}
    bookmarks = Bookmark.objects.filter(**pair).values_list("pk", Value(_BOOKMARK), Value(False))
    ratings = Rating.objects.filter(**pair).values_list("pk", "stars", "withdrawn")
    return ratings.union(bookmarks, all=True)


def _learner(is_active: bool, country: Any, mother_tongue: str) -> Learner | None:
    return learner_of(country, mother_tongue) if is_active else None


def _counts(stars: int, withdrawn: bool) -> bool:
    return stars > POOR_STARS and not withdrawn


@receiver(pre_save, sender=Rating)
@receiver(pre_save, sender=Bookmark)
def action_saved(instance: Rating | Bookmark, **kwargs: Any) -> None:
    counts = isinstance(instance, Bookmark) or _counts(instance.stars, instance.withdrawn)
    if counts or instance.pk:
        _follow(instance, instance.resource_id, counts)


@receiver(pre_delete, sender=Rating)
@receiver(pre_delete, sender=Bookmark)
def action_deleted(instance: Rating | Bookmark, origin: Any, **kwargs: Any) -> None:
    if _is_deleted_by_itself(instance, origin):
        _lock_selection(origin, "user")
        _follow(instance, instance.resource_id, None)


@transaction.atomic(savepoint=False)
def _follow(action: Rating | Bookmark, resource: int, counts: bool | None) -> None:
    """`counts` is None for an action that is leaving the resource."""
    profile = _locked_profile(action.user_id)
    if not (learner := profile and _learner(*profile[0])):
        return
    with revising([resource]) as entries:
        stored_pk, before, others = None, 0, 0
        for pk, stars, withdrawn in _stored_actions(action.user_id, resource):
            if (stars == _BOOKMARK) == isinstance(action, Bookmark):
                stored_pk, before = pk, _counts(stars, withdrawn)
            else:
                others = _counts(stars, withdrawn)
        if resource in entries and (counts is not None or stored_pk == action.pk):
            entries[resource].audience.remove(learner, others + before)
            entries[resource].audience.add(learner, others + bool(counts))
    if action.pk and stored_pk != action.pk:
        # A merge has moved it since it was read.
        for now in type(action).objects.filter(pk=action.pk).values_list("resource", flat=True):
            if now != resource:
                _follow(action, now, None)


@receiver(pre_save, sender=User)
def profile_saved(instance: User, update_fields: Collection[str] | None, **kwargs: Any) -> None:
    saved = [name for name in _PROFILE if update_fields is None or name in update_fields]
    if not (instance.pk and saved):
        return
    with transaction.atomic(savepoint=False):
        for stored in _locked_profile(instance.pk):
            new = dict(zip(_PROFILE, stored, strict=True))
            new |= {name: getattr(instance, name) for name in saved}
            _replace(instance.pk, _learner(*stored), _learner(**new))


@receiver(pre_delete, sender=User)
def account_deleted(instance: User, origin: Any, **kwargs: Any) -> None:
    _lock_selection(origin, "pk")
    for stored in _locked_profile(instance.pk):
        _replace(instance.pk, _learner(*stored), None)


def _replace(user: int, before: Learner | None, after: Learner | None) -> None:
    kinds = counting.actions(user=user)
    if before == after or not any(kind.exists() for kind in kinds):
        return
    # It also keeps a merge from moving the actions that are read next.
    one_writer_at_a_time()
    used = Counter(pk for kind in kinds for pk in kind.values_list("resource", flat=True))
    with revising(used) as entries:
        for pk, entry in entries.items():
            if before:
                entry.audience.remove(before, used[pk])
            if after:
                entry.audience.add(after, used[pk])


def _is_deleted_by_itself(instance: Any, origin: Any) -> bool:
    """As opposed to going with its account or its resource."""
    return isinstance(instance, origin.model if isinstance(origin, QuerySet) else type(origin))


def _lock_selection(origin: Any, user_field: str) -> None:
    """Deleting many rows locks all their learners first, or it could deadlock with one of them."""
    if isinstance(origin, QuerySet) and not getattr(origin, "learners_are_locked", False):
        origin.learners_are_locked = True  # type: ignore[attr-defined]
        if origin.count() > 1:
            selected = User.objects.filter(pk__in=origin.values(user_field)).order_by("pk")
            list(selected.select_for_update(no_key=True).values_list("pk"))
            one_writer_at_a_time()


@receiver(post_save, sender=Endorsement)
@receiver(post_delete, sender=Endorsement)
def endorsement_changed(instance: Endorsement, origin: Any = None, **kwargs: Any) -> None:
    if origin is None or _is_deleted_by_itself(instance, origin):
        counting.recount([instance.resource_id])


@receiver(resources_saved)
def resources_changed(resources: list[Resource], **kwargs: Any) -> None:
    """Their language, subjects, captions, dubs or availability may be new."""
    known = Standing.objects.filter(pk__in=[each.pk for each in resources])
    ids = set(known.values_list("pk", flat=True))
    for each in resources:
        offered = other_languages(each.likely_language, [*each.caption_languages, *each.dubs])
        if is_likely(0, len(offered)):
            ids.add(each.pk)
    with revising(ids):
        pass


@receiver(regrouped)
def records_merged(ids: list[int], **kwargs: Any) -> None:
    counting.recount(ids)
