"""Learners report tags, and curators remove, keep or restore them."""

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Count, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from metadata.catalog.editing import one_writer_at_a_time
from oerdash.accounts import rates
from oerdash.accounts.models import User
from recommender.tagging.methods.wording import WITHIN, exact
from recommender.tagging.models import Complaint, Tag
from recommender.tagging.tasks import tags_changed
from recommender.tagging.visibility import unfinished

STATES = ("reported", "recent", "removed")
DECISIONS = ("keep", "remove", "remove_all", "restore")


def report(user: User, tag: Tag) -> None:
    if tag.author_id == user.pk:
        raise ValidationError(_("This tag is your own. You can edit or delete it."))
    rates.count("tag", user)
    Complaint.objects.get_or_create(tag=tag, user=user)


def within_reach(curator: User) -> QuerySet[Tag]:
    return Tag.objects.exclude(resource__in=unfinished(curator).values("resource"))


def listed(curator: User, state: str) -> QuerySet[Tag]:
    reports = Count("complaints", filter=Q(complaints__is_open=True))
    tags = within_reach(curator).annotate(reports=reports).prefetch_related("resource")
    if state == "removed":
        return tags.exclude(removed_at=None).order_by("-removed_at", "-pk")
    tags = tags.filter(removed_at=None)
    if state == "recent":
        return tags.exclude(kind=Tag.Kind.CREATOR).order_by("-pk")
    reported = Complaint.objects.filter(is_open=True).values("tag")
    return tags.filter(pk__in=reported).order_by("-reports", "pk")


@transaction.atomic
def decide(curator: User, tag: Tag, decision: str) -> int:
    """Returns how many tags it concerned."""
    one_writer_at_a_time()
    tags = Tag.objects.filter(pk__in=_concerned(tag, decision))
    if decision == "remove_all" and tag.author_id:
        tags = Tag.objects.filter(author=tag.author_id, removed_at=None)
    videos = set(tags.values_list("resource", flat=True))
    Complaint.objects.filter(tag__in=tags).update(is_open=False)
    if decision == "keep":
        return 1
    if decision == "restore":
        count = tags.update(removed_at=None, removed_by=None, agreed=0)
    else:
        count = tags.update(removed_at=timezone.now(), removed_by=curator)
    for pk in videos:
        tags_changed(pk)
    return count


def _concerned(tag: Tag, decision: str) -> list[int]:
    """A chapter that learners agreed on goes with its word-for-word copies, and returns so."""
    if decision == "keep" or not tag.agreed:
        return [tag.pk]
    near = tag.resource.tags.filter(
        kind=tag.kind,
        removed_at=tag.removed_at,
        start__range=(tag.start - WITHIN, tag.start + WITHIN),
    )
    return [each.pk for each in near if exact(each.title) == exact(tag.title)]
