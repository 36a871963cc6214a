"""Finding a job by what a person typed."""

from django.db.models import Max, QuerySet
from django.shortcuts import get_object_or_404

from oerdash.prepared import prepared
from recommender.jobs.models import MAX_TITLE, Job
from recommender.mining.titles import JobTitles
from recommender.skills.terms import closest, normal

# Allows a slip of the finger, but a product manager is no project manager.
_LIKENESS = 0.88
BEST_KNOWN = 7


def shown_job(pk: int) -> Job:
    return get_object_or_404(Job.objects.shown(), pk=pk)


@prepared
def best_known_jobs() -> QuerySet[Job]:
    """Only their names, for a row of links."""
    jobs = Job.objects.filter(hidden=False).alias(adverts=Max("surveys__adverts"))
    return jobs.filter(adverts__gt=0).order_by("-adverts", "key").only("name")[:BEST_KNOWN]


def search_jobs(text: str = "") -> list[Job]:
    """The closest first; without a text, all of them, the best known first."""
    jobs = sorted(Job.objects.shown(), key=lambda job: -job.survey.adverts)
    if not (text := text.strip()[:MAX_TITLE]):
        return jobs
    # Of equally close ones, a job's own name comes before another's alias.
    jobs.sort(key=lambda job: not normal(job.name).startswith(normal(text)))
    by_pk = {job.pk: job for job in jobs}
    names = {job.pk: f"|{'|'.join(map(normal, [job.name, *job.aliases]))}|" for job in jobs}
    # "Sr. Data Scientist II" finds what "data scientist" does.
    named = normal(JobTitles().job_of(text))
    exact = [job.pk for job in jobs if job.key == named]
    return [
        by_pk[pk]
        for pk in dict.fromkeys([*exact, *closest(normal(text), names, likeness=_LIKENESS)])
    ]
