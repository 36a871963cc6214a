"""Combining curators' judgements by majority."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import TypeVar

from recommender.matching.scoring import Verdict
from recommender.matching.training.examples import FIT_OF

Answer = TypeVar("Answer")


def verdicts_of(judgements: Iterable[tuple[int, str, int | None]]) -> dict[int, Verdict]:
    """By video, from each judgement's video, fit and level for one skill."""
    by_video = defaultdict(list)
    for video, fit, level in judgements:
        by_video[video].append((fit, level))
    return {video: _verdict(answers) for video, answers in by_video.items()}


def _verdict(answers: Sequence[tuple[str, int | None]]) -> Verdict:
    # "Only uses it" and "off topic" both say that it should not be offered.
    teaches = _majority([fit == "yes" for fit, _ in answers])
    if teaches is None:
        return Verdict()
    if teaches:
        return Verdict(1.0, _majority([level for _, level in answers if level is not None]))
    against = [FIT_OF[fit] for fit, _ in answers if fit != "yes"]
    return Verdict(sum(against) / len(against))


def _majority(answers: Sequence[Answer]) -> Answer | None:
    counts = Counter(answers)
    return next((answer for answer in counts if 2 * counts[answer] > len(answers)), None)
