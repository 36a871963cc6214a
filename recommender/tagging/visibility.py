"""Who sees which of a video's tags. Nobody is shown who made one."""

from collections.abc import Iterable
from typing import Any

from django.db.models import Q, QuerySet

from metadata.catalog import moments
from metadata.catalog.models import Resource
from oerdash.prepared import first, prepared
from recommender.tagging import chapters
from recommender.tagging.models import IS_CHAPTER, Exercise, Tag


def unfinished(user: Any) -> QuerySet[Exercise]:
    """While someone is in an exercise, others' tags on its video are kept from them."""
    if not user.is_authenticated:
        return Exercise.objects.none()
    return Exercise.objects.filter(is_closed=False, taggers__user=user, taggers__handed_in=False)


moments.WITHHELD.append(lambda user: unfinished(user).values("resource"))


@prepared
def _exercise(user: Any, resource: int) -> QuerySet[Exercise]:
    return unfinished(user).filter(resource=resource).order_by("pk")[:1]


class Viewer:
    def __init__(self, user: Any, resource: Resource) -> None:
        self.user, self.resource = user, resource
        self.exercise = first(_exercise(user, resource.pk)) if user.is_authenticated else None

    def tags(self) -> QuerySet[Tag]:
        tags = chapters.standing(self.resource)
        if self.exercise:
            return tags.filter(author=self.user)
        # A lone learner's tag is not shown to the whole web, so spam gains nothing.
        return tags if self.user.is_authenticated else tags.filter(IS_CHAPTER)

    def read(self, tags: Iterable[Tag]) -> list[Tag]:
        """Learners agree on a title. Its description is still a lone learner's."""
        tags = list(tags)
        for tag in tags:
            if tag.kind == Tag.Kind.LEARNER and not self.user.is_authenticated:
                tag.description = ""
        return tags

    def chapters(self) -> list[Tag]:
        return [] if self.exercise else chapters.among(self.chapters_and_own())

    def chapters_and_own(self) -> list[Tag]:
        return self.read(self.tags().filter(IS_CHAPTER | Q(author=self.user.pk or 0)))
