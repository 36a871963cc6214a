"""The crawler is imported late: the web process imports every task."""

from datetime import timedelta
from typing import Any

from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver

from metadata.crawling.models import Hit, Run, Source, keyword_key
from metadata.crawling.signals import run_progressed
from oerdash.background.models import Queue
from oerdash.background.progress import Progress
from oerdash.background.work import work
from recommender.learning.models import Goal
from recommender.matching.tasks import BRINGS_VIDEOS, match_soon
from recommender.skills.models import Skill

# A listed skill with this many videos is not new to the site, and is left to the schedule.
ENOUGH_VIDEOS = 20


@work(Queue.QUICK, every=timedelta(minutes=1))
def start_due_crawls(progress: Progress) -> None:
    if Source.objects.filter(enabled=True).exists():
        from recommender.crawling.starting import start_due

        start_due()


@work(Queue.QUICK)
def crawl_for_goal(progress: Progress, goal_id: int) -> None:
    from recommender.crawling.starting import start_for_learner

    if goal := Goal.objects.filter(pk=goal_id).select_related("user", "skill").first():
        start_for_learner(goal.user, goal.skill)


BRINGS_VIDEOS.append(crawl_for_goal)


@receiver(post_save, sender=Goal)
def follow_goal(instance: Goal, created: bool, raw: bool, **kwargs: Any) -> None:
    if not created or raw:
        return
    is_new = not instance.skill.listed or instance.skill.video_count < ENOUGH_VIDEOS
    if is_new and Source.objects.filter(enabled=True).exists():
        crawl_for_goal.enqueue(str(instance.pk), goal_id=instance.pk)


@receiver(post_delete, sender=Skill)
def forget_searches(instance: Skill, **kwargs: Any) -> None:
    """A learner's own wording does not outlast their skill."""
    if not instance.is_learners_own:
        return
    if Run.objects.exists():
        from metadata.crawling.forgetting import forget_keyword

        forget_keyword(instance.pk, instance.name)
    if not Skill.objects.filter(name__iexact=instance.name).exists():
        Hit.objects.filter(keyword=keyword_key(instance.name)).delete()


@receiver(run_progressed)
def follow_run(run: Run, **kwargs: Any) -> None:
    """Someone waits for these skills, so they do not wait for all the others to be matched."""
    if run.urgent and run.request.get("keywords"):
        for skill in Skill.objects.filter(pk__in=run.request.get("skills", [])):
            match_soon(skill)
