"""Which skills come before which. They never form a circle."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from django.db.models import Count, Min, QuerySet

from metadata.catalog.models import Resource
from recommender.matching.models import Match
from recommender.paths.entries import written_prerequisites
from recommender.paths.models import Prerequisite
from recommender.skills.models import Skill

# A course is on a skill if this share of its lessons teaches it.
MOSTLY = 0.75
# Another skill builds on that one if most of its lessons wait until this far into such courses.
WELL_IN = 0.3
LEAST_LESSONS = 4


def prerequisites_of(skill: Skill) -> QuerySet[Skill]:
    return Skill.objects.filter(needed_by__skill=skill, listed=True).order_by("needed_by__pk")


def building_on(skill: Skill, written_only: bool = False) -> set[int]:
    """The ids of the skill and of all that need it, directly or not. None can be its own need."""
    links = Prerequisite.objects.filter(derived=False) if written_only else Prerequisite.objects
    later = defaultdict(list)
    for each, needs in links.values_list("skill", "needs"):
        later[needs].append(each)
    found, waiting = {skill.pk}, [skill.pk]
    while waiting:
        new = set(later[waiting.pop()]) - found
        found |= new
        waiting += new
    return found


def store_prerequisites(skill: Skill, needs: Iterable[int], derived: bool = False) -> None:
    """Leaves out any that would close a circle, unless only a derived link stands in the way."""
    wanted = list(dict.fromkeys(needs))
    if wanted:
        barred = building_on(skill, written_only=not derived)
        wanted = [pk for pk in wanted if pk not in barred]
    stored = list(skill.prerequisites.order_by("pk").values_list("needs", "derived"))
    if stored == [(pk, derived) for pk in wanted]:
        return
    skill.prerequisites.all().delete()
    if not derived and (later := building_on(skill)).intersection(wanted):
        Prerequisite.objects.filter(derived=True, skill__in=later, needs__in=later).delete()
    Prerequisite.objects.bulk_create(
        Prerequisite(skill=skill, needs_id=pk, derived=derived) for pk in wanted
    )


def derive_prerequisites(skill: Skill, lessons: Sequence[tuple[int, int]]) -> None:
    """From the course and position of each of its lessons, unless some were written for it."""
    if skill.bundled_key not in written_prerequisites():
        host = _host(skill, lessons) if len(lessons) >= LEAST_LESSONS else None
        store_prerequisites(skill, [host] if host else [], derived=True)


def _host(skill: Skill, lessons: Sequence[tuple[int, int]]) -> int | None:
    """The skill whose courses turn to this one only when they are well under way."""
    count = Counter(course for course, _position in lessons)
    start = dict(sorted(lessons, reverse=True))
    shown = Resource.objects.filter(series__in=count, hidden=False).order_by()
    sizes = shown.values_list("series").annotate(Count("pk"), Min("position"))
    late = {
        course: size
        for course, size, first in sizes
        if start[course] - (first or 0) >= WELL_IN * size
    }
    if sum(count[course] for course in late) < MOSTLY * len(lessons):
        return None
    taught = Match.objects.filter(resource__series__in=late, skill__listed=True).order_by()
    rows = taught.values_list("skill", "skill__video_count", "resource__series")
    hosted: Counter[tuple[int, int]] = Counter()
    for other, videos, course, matched in rows.annotate(Count("pk")):
        if other != skill.pk and matched >= MOSTLY * late[course]:
            hosted[videos, other] += count[course]
    # Of several, the narrowest: Calculus and not Mathematics.
    return min((key for key, n in hosted.items() if n >= MOSTLY * len(lessons)), default=(0, None))[
        1
    ]
