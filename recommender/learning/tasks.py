from collections import defaultdict
from collections.abc import Iterable
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import Count, Max, OuterRef, Q, Subquery
from django.dispatch import receiver

from metadata.catalog.signals import availability_changed, catalog_changed
from oerdash.accounts.models import User
from oerdash.background.models import Queue
from oerdash.background.progress import Progress, silent
from oerdash.background.work import work
from recommender.learning import sequels
from recommender.learning.history import WATCHED
from recommender.learning.models import Rating, Tally, Viewing
from recommender.learning.pools import store_pool, without_pool
from recommender.learning.signals import LIKED_FROM
from recommender.matching.signals import skill_matched
from recommender.matching.tasks import match_soon
from recommender.skills.models import Skill

MOST_HURRIED = 10
# A smaller pool is made as quickly as it is read.
WORTH_STORING = 20
MOST_VIEWINGS = 500_000


@receiver(catalog_changed)
def hurry_empty_goals(**kwargs: Any) -> None:
    """Someone with nothing to watch should not wait for every other pack and skill."""
    waiting = Skill.objects.filter(video_count=0).annotate(latest=Max("goals__pk"))
    for skill in waiting.filter(latest__isnull=False).order_by("-latest")[:MOST_HURRIED]:
        match_soon(skill)


@receiver(skill_matched)
def store_after_match(skill: Skill, **kwargs: Any) -> None:
    # Not as a task, which would wait behind the matching of every other skill.
    transaction.on_commit(lambda: _store_pools(Skill.objects.filter(pk=skill.pk)))


@receiver(availability_changed)
def store_without_the_lost(**kwargs: Any) -> None:
    store_missing_pools.enqueue()


@work(Queue.QUICK)
def store_missing_pools(progress: Progress) -> None:
    _store_pools(without_pool(), progress)


@work(Queue.BULK, every=timedelta(minutes=10))
def renew_pools(progress: Progress) -> None:
    _store_pools(Skill.objects.all(), progress)


def _store_pools(skills: Iterable[Skill], progress: Progress = silent) -> None:
    large = [skill.pk for skill in skills if skill.video_count >= WORTH_STORING]
    for done, pk in enumerate(large):
        progress("Preparing skills' videos", done, len(large))
        # Read in its turn, or a pool that was matched meanwhile would get its former version.
        if skill := Skill.objects.filter(pk=pk).first():
            store_pool(skill)


@work(Queue.BULK, every=timedelta(minutes=10))
def count_likes(progress: Progress) -> None:
    net = Count("pk", filter=Q(stars__gte=4)) - Count("pk", filter=Q(stars__lte=2))
    rated = Rating.objects.filter(withdrawn=False).values_list("resource").order_by()
    rows = rated.annotate(net=net, raters=Count("pk"))
    _store({pk: figures for pk, *figures in rows}, net_likes=0, raters=0)


@work(Queue.BULK, every=timedelta(hours=1))
def count_sequels(progress: Progress) -> None:
    rating = Rating.objects.filter(
        user=OuterRef("user"), resource=OuterRef("resource"), withdrawn=False
    )
    # No joins: PostgreSQL misjudges their sizes, and then reads every user for each viewing.
    latest = (
        Viewing.objects.exclude(user__in=User.objects.filter(is_active=False))
        .order_by("-pk")
        .annotate(is_watched=WATCHED, stars=Subquery(rating.values("stars")))
        .values_list("user", "resource", "is_watched", "stars")
    )
    histories = defaultdict(list)
    for user, video, is_watched, stars in reversed(list(latest[:MOST_VIEWINGS])):
        counts = stars >= LIKED_FROM if stars else is_watched
        if counts:
            histories[user].append(video)
    counted = sequels.count(histories.values())
    _store({pk: [list(map(list, after.items()))] for pk, after in counted.items()}, sequels=[])


def _store(counted: dict[int, list[Any]], **empty: Any) -> None:
    """Write the tallies in which these fields have changed, and empty those not counted."""
    stored = {pk: values for pk, *values in Tally.objects.values_list("resource", *empty)}
    nothing = list(empty.values())
    changed = [
        Tally(resource_id=pk, **dict(zip(empty, values, strict=True)))
        for pk in counted.keys() | stored.keys()
        if (values := counted.get(pk, nothing)) != stored.get(pk, nothing)
    ]
    Tally.objects.bulk_create(
        changed, update_conflicts=True, unique_fields=["resource"], update_fields=list(empty)
    )
