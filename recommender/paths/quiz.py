"""Setting and marking a short check."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random

LENGTH = 4


@dataclass(frozen=True)
class Asked:
    id: int
    text: str
    options: list[str]
    right: int
    explanation: str
    topic: str
    model_written: bool


def draw(bank: Sequence[Asked], last_asked: Mapping[int, int], random: Random) -> list[Asked]:
    """Those that the learner has gone longest without, on as many topics as those allow."""
    left = random.sample(bank, len(bank))
    drawn: list[Asked] = []
    while left and len(drawn) < LENGTH:
        topics = {each.topic for each in drawn}
        chosen = min(left, key=lambda each: (last_asked.get(each.id, -1), each.topic in topics))
        left.remove(chosen)
        options = random.sample(chosen.options, len(chosen.options))
        right = options.index(chosen.options[chosen.right])
        drawn.append(replace(chosen, options=options, right=right))
    return drawn


def pass_mark(length: int) -> int:
    """One slip is allowed, unless half the check would then be wrong."""
    return length - (length > 2)
