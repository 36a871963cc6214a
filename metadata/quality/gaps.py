"""What a whole source leaves out."""

from functools import reduce
from operator import or_

from metadata.quality.models import Score
from metadata.quality.scores import FIELDS, fields_in


def never_supplied(source: str) -> list[str]:
    """The scored fields that none of this source's records has."""
    kinds = Score.objects.filter(source=source).values_list("present", flat=True).distinct()
    supplied = fields_in(reduce(or_, kinds, 0))
    return [name for name in FIELDS if name not in supplied]
