"""How study moves a learner through the levels."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

MASTERED = 3

MINUTES_PER_TOPIC = 40
FEWEST_MINUTES, USUAL_MINUTES, MOST_MINUTES = 45, 180, 360
# The share of a level that comes from meeting its topics; the rest comes from minutes.
TOPIC_SHARE = 0.3
# Where topics are few, a short video would otherwise earn much by merely naming one.
MOST_PER_TOPIC = 0.1
LATER_LEVEL_BONUS = 1.5
# How far "too easy" moves a learner on, and "too hard" back.
NUDGE = 0.25
# However long it is, and however little else there is, one video does not make a level.
MOST_PER_VIDEO = 0.5
# Earlier study stops short of a whole level, or it would undo the level that a learner has set.
MOST_CARRIED = 0.9
# While a level's check waits, its videos count this much towards the next level.
REVISION = 0.5
WHOLE = 1 - 1e-9


class Study(NamedTuple):
    """One rated video. Its worth is a share of its own level, fixed when it was rated."""

    level: int
    minutes_worth: float
    topic_worth: float
    topic: str
    finished: bool
    too_easy: bool = False
    too_hard: bool = False
    carried: bool = False  # from before the learner last set their level


def worth(minutes: float, minutes_available: float, topics: int) -> tuple[float, float]:
    """What a video's minutes, and its topic if new, add to a level with this much to offer."""
    wanted = max(topics * MINUTES_PER_TOPIC, USUAL_MINUTES)
    needed = max(min(wanted, MOST_MINUTES, minutes_available), FEWEST_MINUTES)
    per_topic = min(TOPIC_SHARE / topics, MOST_PER_TOPIC) if topics else 0.0
    return (1 - per_topic * topics) * minutes / needed, per_topic


class Standing(NamedTuple):
    """Where study has taken a learner, before any check holds them back."""

    level: int
    share: float = 0.0
    covered: frozenset[str] = frozenset([""])
    head_start: tuple[float, ...] = (0.0,) * (MASTERED + 1)  # for each level, until it is entered

    def after(self, study: Study) -> "Standing":
        level, share, covered, head_start = self
        if study.too_hard:
            # A video above the learner's level is meant to be hard.
            if study.level <= level:
                share -= NUDGE
        elif study.level >= level:
            gain, covered = _earn(study, covered, LATER_LEVEL_BONUS if study.level > level else 1)
            share += gain + NUDGE * study.too_easy
        if share < 0:
            level, share = (level - 1, 1 + share) if level else (0, 0.0)
        if share >= WHOLE:
            return _enter(level + 1, covered, head_start)
        return Standing(level, share, covered, head_start)


def _earn(study: Study, covered: frozenset[str], bonus: float = 1) -> tuple[float, frozenset[str]]:
    if not study.finished:
        return 0.0, covered
    gain = study.minutes_worth
    if study.topic not in covered:
        gain, covered = gain + study.topic_worth, covered | {study.topic}
    return min(gain * bonus, MOST_PER_VIDEO), covered


def _enter(level: int, covered: frozenset[str], head_start: Sequence[float]) -> Standing:
    share, rest = head_start[level], (*head_start[:level], 0.0, *head_start[level + 1 :])
    return (
        _enter(level + 1, covered, rest)
        if share >= WHOLE
        else Standing(level, share, covered, rest)
    )


def stand(
    start: int, studies: Sequence[Study], ticks: Iterable[tuple[int, float]] = ()
) -> Standing:
    """After these studies in order. A tick is a known topic's level, and its share of that."""
    known, carried = [0.0] * (MASTERED + 1), [0.0] * (MASTERED + 1)
    for level, share in ticks:
        known[level] += share
    covered = frozenset([""])
    for study in studies:
        if study.carried:
            gain, covered = _earn(study, covered)
            carried[study.level] += gain
    head_start = [max(min(k + c, MOST_CARRIED), k) for k, c in zip(known, carried, strict=True)]
    standing = _enter(start, covered, head_start)
    for study in studies:
        if not study.carried:
            standing = standing.after(study)
    return standing
