"""How many learners a record's faults can reach."""

from collections import defaultdict
from collections.abc import Mapping
from math import log2
from typing import NamedTuple

from metadata.review.models import Case

BATCH = 500


class Audience(NamedTuple):
    learners: int = 0  # who watched it, kept it or were offered it
    skills: int = 0  # that it can be recommended for
    followers: int = 0  # goals in those skills

    @property
    def reach(self) -> float:
        """On a log scale, so that a popular video's small fault does not bury all grave ones."""
        return 1 + bool(self.skills) + 2 * log2(1 + self.learners) + log2(1 + self.followers) / 2


def store(audiences: Mapping[int, Audience]) -> None:
    """A record that is not named has none."""
    rows = Case.objects.filter(reach__gt=1).values_list("pk", "learners", "skills", "reach")
    stored = {pk: tuple(values) for pk, *values in rows}
    changed = defaultdict(list)
    for pk in audiences.keys() | stored.keys():
        audience = audiences.get(pk, Audience())
        if (values := (audience.learners, audience.skills, audience.reach)) != stored.get(pk):
            changed[values].append(pk)
    for (learners, skills, reach), ids in changed.items():
        for start in range(0, len(ids), BATCH):
            cases = Case.objects.filter(pk__in=ids[start : start + BATCH])
            cases.update(learners=learners, skills=skills, reach=reach)
