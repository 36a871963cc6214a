"""How far a learner is from a whole job."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet, prefetch_related_objects

from oerdash.accounts.models import User
from oerdash.prepared import prepared
from recommender.jobs.models import Demand, Job
from recommender.jobs.needs import SHOWN, Need, gap
from recommender.learning.paths.hours import Joint, Planner
from recommender.learning.recommend import next_videos


@dataclass(frozen=True)
class Outlook:
    job: Job
    gap: dict[str, int]
    left: Joint
    without_videos: list[str]  # skills that add nothing to the hours, for lack of videos
    partly: list[str]  # skills whose videos stop short of the target
    counted: int  # skills that the hours are for


def outlook_of(job: Job, needs: Sequence[Need], user: Any) -> Outlook | None:
    if not user.is_authenticated:
        return None
    goals = [need.goal for need in needs if need.goal]
    return _outlook(job, needs, Planner(user, next_videos(user, goals)))


@prepared
def _followed(user: User) -> QuerySet[Job]:
    return Job.objects.shown().filter(learners=user)


def followed_jobs(planner: Planner) -> list[Outlook]:
    """For a planner that holds all of the learner's goals."""
    jobs = _followed(planner.user)
    if not jobs:
        return []
    prefetch_related_objects(jobs, "surveys")
    demands = Demand.objects.filter(survey__in=[job.survey for job in jobs], skill__listed=True)
    needs: dict[int, list[Need]] = {job.survey.pk: [] for job in jobs}
    read = ("survey", "skill__name", "skill__field", "skill__matched_at", "skill__video_count")
    for demand in demands.select_related("skill").only(*read):
        step = planner.steps.get(demand.skill_id)
        needs[demand.survey_id].append(
            Need(demand.skill.name, demand.skill, goal=step.goal if step else None)
        )
    return [_outlook(job, needs[job.survey.pk][:SHOWN], planner) for job in jobs]


def _outlook(job: Job, needs: Sequence[Need], planner: Planner) -> Outlook:
    """Each goal counts to its own target, and any other skill to intermediate."""
    to_learn = [need for need in needs if not (need.goal and need.goal.reached)]
    skills = [n.skill for n in to_learn if n.skill and (n.covered or (n.goal and n.videos))]
    left = planner.together(skills)
    partly = [skill for skill in left.short if planner.plan(skill).videos]
    counted = {skill for skill in skills if skill in partly or skill not in left.short}
    without = [need.name for need in to_learn if need.skill not in counted]
    return Outlook(job, gap(needs), left, without, [skill.name for skill in partly], len(counted))
