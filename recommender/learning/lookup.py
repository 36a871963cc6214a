"""What an address names, for pages and API alike. Anything else is not found."""

from django.db.models import QuerySet
from django.http import Http404

from metadata.catalog.models import Resource
from oerdash.accounts.models import User
from oerdash.prepared import first, prepared
from recommender.learning.goals import goals_of
from recommender.learning.models import Goal


@prepared
def _goal(user: User, pk: int) -> QuerySet[Goal]:
    return goals_of(user).filter(pk=pk)


@prepared
def _resource(pk: int) -> QuerySet[Resource]:
    return Resource.objects.with_page().filter(pk=pk)


def find_goal(user: User, pk: int) -> Goal | None:
    return first(_goal(user, pk))


def own_goal(user: User, pk: int) -> Goal:
    if goal := find_goal(user, pk):
        return goal
    raise Http404("No Goal matches the given query.")


def shown_resource(pk: int) -> Resource:
    if resource := first(_resource(pk)):
        return resource
    raise Http404("No Resource matches the given query.")
