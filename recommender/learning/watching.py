"""Where a learner is in each video, and what they keep."""

from django.db import transaction
from django.db.models import OuterRef, QuerySet, Subquery

from metadata.catalog.models import Resource
from oerdash.accounts.models import User
from oerdash.prepared import first, prepared
from recommender.learning import lengths, playback
from recommender.learning.credits import take_turn
from recommender.learning.feedback import rate
from recommender.learning.models import Bookmark, Rating, Viewing

# Closing credits and questions need not be sat through.
FINISHED_SHARE = 0.9


def record_viewing(
    user: User, resource: Resource, position: float, duration: float | None = None
) -> Viewing:
    """Store the position, with the length if the player gave one."""
    viewing, now_finished = _store_position(user, resource, position, duration)
    if position > 0:
        playback.note_play(user, resource)
    # A transaction of its own: rating locks the learner first and the viewing second.
    if now_finished and rating_of(user, resource):
        with transaction.atomic():
            take_turn(user)
            # Read under the lock, or a change of stars made just now would be undone.
            if rating := rating_of(user, resource):
                rate(user, resource, rating.stars, rating.difficulty)
    return viewing


@transaction.atomic
def _store_position(
    user: User, resource: Resource, position: float, duration: float | None
) -> tuple[Viewing, bool]:
    viewing, _ = Viewing.objects.select_for_update().get_or_create(user=user, resource=resource)
    duration = round(duration) if duration else None
    length = duration or viewing.reported_duration or resource.duration
    now_finished = not viewing.finished and bool(length and position >= FINISHED_SHARE * length)
    new_length = duration and duration != viewing.reported_duration
    viewing.position = int(position)
    viewing.finished |= now_finished
    viewing.reported_duration = duration or viewing.reported_duration
    viewing.save()
    if new_length:
        lengths.estimate(resource.pk)
    return viewing, now_finished


def resume_position(viewing: Viewing | None, resource: Resource) -> int:
    """Where to pick up; the start if the learner left off at the end."""
    if viewing is None:
        return 0
    length = viewing.reported_duration or resource.duration
    return 0 if length and viewing.position >= 0.98 * length - 1 else viewing.position


def rating_of(user: User, resource: Resource) -> Rating | None:
    return first(_rating(user, resource.pk))


@prepared
def _rating(user: User, resource: int) -> QuerySet[Rating]:
    return Rating.objects.filter(user=user, resource=resource, withdrawn=False)


def set_bookmark(user: User, resource: Resource, wanted: bool) -> None:
    if wanted:
        Bookmark.objects.get_or_create(user=user, resource=resource)
    else:
        Bookmark.objects.filter(user=user, resource=resource).delete()


def bookmarks_of(user: User) -> QuerySet[Bookmark]:
    bookmarks = Bookmark.objects.filter(user=user, resource__hidden=False)
    return bookmarks.select_related("resource__series").order_by("-pk")


def history_of(user: User) -> QuerySet[Viewing]:
    """Watched and rated videos, latest first, each with its `stars` and `difficulty`."""
    rating = Rating.objects.filter(user=user, resource=OuterRef("resource"), withdrawn=False)
    return (
        Viewing.objects.filter(user=user)
        .select_related("resource__series")
        .annotate(**{name: Subquery(rating.values(name)) for name in ("stars", "difficulty")})
        .order_by("-changed_at")
    )
