"""The fields of work of a learner's jobs."""

from typing import Any

from django.db.models import QuerySet, Sum, Value

from oerdash.accounts.models import User
from oerdash.prepared import prepared
from recommender.skills.models import Skill
from recommender.skills.terms import normal

# Every job asks for teamwork and the like, so they say nothing of its field.
GENERAL = ("", "Workplace")
# A field counts if a job asks for it at least this much, beside its main one.
LEAST_SHARE = 0.3


def _demand(is_followed: bool, **job: Any) -> QuerySet[Skill, Any]:
    asked = Skill.objects.filter(**{f"demands__survey__job__{key}": job[key] for key in job})
    by_field = asked.values_list("field").annotate(Sum("demands__adverts"))
    return by_field.annotate(is_followed=Value(is_followed)).order_by()


@prepared
def _demands(user: int, keys: list[str]) -> QuerySet[Skill, Any]:
    return _demand(True, learners=user).union(_demand(False, key__in=keys), all=True)


def fields_of(user: User) -> dict[str, float]:
    """Those of the jobs that the learner follows, or else of their occupation; the main one 1."""
    key = normal(user.occupation)
    # A staff nurse is a nurse.
    found = _demands(user.pk, [key, key.rpartition(" ")[2]])
    follows = any(is_followed for *_, is_followed in found)
    rows = [row for *row, is_followed in found if is_followed == follows]
    adverts = {field: count for field, count in rows if field not in GENERAL}
    most = max(adverts.values(), default=0)
    return {field: n / most for field, n in adverts.items() if n and n >= LEAST_SHARE * most}
