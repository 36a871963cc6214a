"""What the curators' review needs from learners and skills, which it may not import."""

from collections import Counter
from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from django.db.models import Count, Exists, OuterRef, Q
from django.db.models.signals import post_save
from django.dispatch import receiver
from django.utils.translation import gettext as _

from metadata.catalog.models import Level, Resource
from metadata.review import audience, relations, reports, suggestions
from metadata.review.models import Report
from metadata.review.signals import regrouped
from oerdash.accounts.rates import TooMany
from oerdash.arrays import columns, distinct_pairs
from oerdash.background.models import Queue
from oerdash.background.progress import Progress
from oerdash.background.work import work
from recommender.learning.models import Bookmark, Goal, Offer, Rating, Skip, SkipReason, Viewing
from recommender.learning.tasks import count_likes, count_sequels
from recommender.matching.models import Match

SUGGESTED_SKILLS = 4

relations.STAYS[Skip] = Q(reason=SkipReason.WILL_NOT_PLAY)
relations.RANK[Rating] = lambda rating: (not rating.withdrawn, rating.changed_at)
relations.RANK[Viewing] = lambda viewing: (viewing.finished, viewing.changed_at)


@receiver(regrouped)
def recount_after_merge(ids: list[int], **kwargs: Any) -> None:
    raters = Rating.objects.filter(resource__in=ids).values("user")
    # Each is recounted when its learner next looks at it.
    Goal.objects.filter(user__in=raters).update(counted_for=None)
    for task in (count_likes, count_sequels, count_audience):
        task.enqueue()


@receiver(post_save, sender=Skip)
def notice_skip(instance: Skip, **kwargs: Any) -> None:
    if instance.reason == SkipReason.WILL_NOT_PLAY:
        report_skips.enqueue()


@work(Queue.QUICK, every=timedelta(hours=6))
def report_skips(progress: Progress) -> None:
    """The schedule brings in older skips, and those that a learner's limit held back."""
    problem = Report.Problem.WILL_NOT_PLAY
    made = Report.objects.filter(
        user=OuterRef("user"), resource=OuterRef("resource"), problem=problem
    )
    skips = Skip.objects.filter(~Exists(made), reason=SkipReason.WILL_NOT_PLAY)
    limited = set()
    for skip in skips.filter(resource__hidden=False).select_related("user", "resource"):
        if skip.user_id not in limited:
            try:
                reports.report(skip.user, skip.resource, problem)
            except TooMany:
                limited.add(skip.user_id)


@work(Queue.BULK, every=timedelta(minutes=5))
def count_audience(progress: Progress) -> None:
    learners: Counter[int] = Counter()
    for model in (Viewing, Offer, Bookmark):
        videos = distinct_pairs(*columns(model.objects.all(), "resource", "user"))[0]
        # The same learners do all three, so the greatest count is nearer than the sum.
        learners |= Counter(videos.tolist())
    goals = dict(Goal.objects.values_list("skill").annotate(Count("pk")))
    skills: Counter[int] = Counter()
    followers: Counter[int] = Counter()
    for resource, skill in Match.objects.values_list("resource", "skill").iterator():
        skills[resource] += 1
        followers[resource] += goals.get(skill, 0)
    audience.store(
        {
            pk: audience.Audience(learners[pk], skills[pk], followers[pk])
            for pk in learners.keys() | skills.keys()
        }
    )


@suggestions.source("stated_level", "subjects")
def from_matches(resource: Resource) -> Iterator[suggestions.Suggestion]:
    matches = resource.matches.filter(skill__listed=True).select_related("skill")
    best = list(matches.order_by("-fit", "skill__name")[:SUGGESTED_SKILLS])
    for match in best:
        yield suggestions.Suggestion("subjects", match.skill.name, _("It teaches this skill."))
    if best:
        why = _("It is recommended at this level for %s.") % best[0].skill
        yield suggestions.Suggestion("stated_level", Level(best[0].level).name.title(), why)
