"""From candidates' features to the videos that are offered, each with its fit and level."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np

from oerdash.forest import Forest
from recommender.matching.features.audience import Audience
from recommender.matching.features.candidates import MEANING_FEATURES, Candidates
from recommender.matching.features.placing import placing
from recommender.matching.parts import part_of
from recommender.matching.subject import Array, Columns, Video

# Below this a video is not offered at all: no video is better than an unrelated one.
THRESHOLD = 0.6
# A large catalogue has a few chance hits for any skill, so its best must be better than that.
CLEAR = 0.68
# From here on a talk is taken to teach the skill, and not perhaps only to use it.
SURE = 0.75
# For each level and language. Past so many, the rest are not worth their risk.
MOST_TALKS = 50
# Lessons of one course that fit within this of its best share one fit, and so stay in order.
ALIKE = 0.15
# Between the levels, on a scale where they are 0, 1 and 2. Predictions lean to the middle.
CUTS = (0.55, 1.4)
_RULED_OUT, _PLAIN = 0.6, 0.85

Forests = Mapping[str, Forest]


@dataclass(frozen=True)
class Verdict:
    """What most curators said of a pair, where most agree."""

    fit: float | None = None
    level: int | None = None


@dataclass(frozen=True)
class Scored:
    video: Video
    fit: float
    level: int
    topic_id: int | None
    level_doubt: float  # 1 on the line between two levels, down to 0


def fit_by(forests: Forests, columns: Columns) -> Array:
    """Each row's fit, by meaning too where its video has vectors."""
    is_embedded = ~np.isnan(columns[MEANING_FEATURES[0]])
    fit = np.zeros(len(is_embedded))
    for forest, rows in ((forests["meaning"], is_embedded), (forests["words"], ~is_embedded)):
        fit[rows] = forest.predict({name: columns[name][rows] for name in forest.names.tolist()})
    is_credible = columns["credible"] > 0
    # Few lessons are labelled, and the rules know how courses are built.
    of_lessons = np.where(is_credible, 0.9 * fit + 0.12, fit)
    # Directness may lift a talk only so far, and less the nearer that is to 1.
    of_talks = np.interp(0.68 * fit + _directness(columns), [0, 0.75, 1.2], [0, 0.75, 1])
    of_talks = np.minimum(of_talks, fit + 0.2)
    # The labelled talks are all on computing, so the trees have never met a python that is a snake.
    in_field = np.interp(np.nan_to_num(columns["same_field"], nan=1), [0.3, 0.7], [0.5, 1])
    of_talks *= np.where(is_credible, 1, in_field)
    # The rules know a keynote or a foil. With words alone, only they know a name's other senses.
    is_ruled_out = ~is_credible & ((columns["aside"] > 0) | (~is_embedded & (fit < _PLAIN)))
    fit = np.where(columns["in_course"] > 0, of_lessons, of_talks)
    return np.minimum(np.where(is_ruled_out, fit * _RULED_OUT, fit), 0.99)


def _directness(columns: Columns) -> Array:
    """Trees level off among the videos that fit. This puts those on the skill itself first."""
    share, lead = columns["title_share"], columns["over_neighbours"]
    return (
        0.2 * share
        + 0.4 * np.where(np.isnan(lead), share / 3, lead)
        + 0.05 * np.nan_to_num(np.exp(-columns["first_mention"] / 300))
        - 0.05 * (columns["rivals_before"] > 0)
    )


def with_neighbours(candidates: Candidates, fit: Array) -> Array:
    """The fits, less chance hits, and with what belongs together taken or left together."""
    videos, fit = candidates.videos, fit.copy()
    if not (fit >= CLEAR).any():
        return np.minimum(fit, THRESHOLD - 0.01)
    proper = np.flatnonzero(candidates.columns["aside"] == 0).tolist()
    for whole in _wholes(videos, proper):
        fitting = fit[whole] >= THRESHOLD
        # So that no part goes missing.
        if 2 * fitting.sum() >= len(whole):
            fit[whole] = fit[whole][fitting].mean()
    for course in candidates.courses(np.flatnonzero(fit >= THRESHOLD).tolist()):
        is_best = fit[course] >= fit[course].max() - ALIKE
        for rows in (np.array(course)[is_best], np.array(course)[~is_best]):
            fit[rows] = fmean(fit[rows].tolist() or [0])
    return fit


def _wholes(videos: Sequence[Video], rows: Iterable[int]) -> Iterator[list[int]]:
    """The rows of each unit of a course that has several, and of each talk in several parts."""
    groups: dict[tuple[int | None, str], list[int]] = defaultdict(list)
    units: dict[int | None, set[str]] = defaultdict(set)
    for row in rows:
        video = videos[row]
        if video.in_course:
            units[video.series_id].add(video.unit)
        if name := video.unit if video.in_course else part_of(video.title)[0]:
            groups[video.series_id, name].append(row)
    return (each for (series, _), each in groups.items() if len(units[series]) != 1)


def offered(
    candidates: Candidates,
    fit: Array,
    threshold: float,
    forests: Forests,
    audience: Audience,
    verdicts: Mapping[int, Verdict],
) -> list[Scored]:
    """The videos that fit, best first, and in their order where they fit alike."""
    videos, fit, no_verdict = candidates.videos, fit.round(2), Verdict()
    for row, video in enumerate(videos):
        if (said := verdicts.get(video.id, no_verdict).fit) is not None:
            # A lesson that is offered anyway keeps its place among its neighbours.
            fit[row] = fit[row] if said == 1 and video.in_course and fit[row] >= threshold else said
    rows = _without_repeats(videos, fit, np.flatnonzero(fit >= threshold).tolist())
    placements, columns = placing(candidates, rows, audience)
    kept = [videos[row] for row in rows]
    estimates = _levels(kept, fit[rows], columns, forests["level"])
    scored = []
    for video, chance, estimate, placed in zip(kept, fit[rows], estimates, placements, strict=True):
        level, topic = verdicts.get(video.id, no_verdict).level, placed.topic
        level = int(np.digitize(estimate, CUTS)) if level is None else level
        topic_id = topic.id if topic and topic.level == level else None
        doubt = max(1 - min(abs(estimate - cut) for cut in CUTS) / 0.4, 0)
        scored.append(Scored(video, float(chance), level, topic_id, float(doubt)))
    return list(_without_the_tail(sorted(scored, key=_best_first)))


def _without_the_tail(best_first: Iterable[Scored]) -> Iterator[Scored]:
    talks: Counter[tuple[int, str]] = Counter()
    for each in best_first:
        kind = each.level, each.video.language
        talks[kind] += not each.video.in_course
        # A curator's yes always stands, and so does the rest of a talk in parts.
        is_kept = each.video.in_course or each.fit == 1 or part_of(each.video.title)[0]
        if is_kept or talks[kind] <= MOST_TALKS:
            yield each


def _without_repeats(videos: Sequence[Video], fit: Array, rows: list[int]) -> list[int]:
    """A speaker takes one talk to several conferences. The recording that fits best stands."""
    kept, by_title = [], defaultdict[str, list[Video]](list)
    for row in sorted(rows, key=lambda row: -fit[row]):
        video = videos[row]
        speakers = set() if video.in_course else set(video.creator_words.split())
        # Within one event, the same title is the next part.
        others = (each for each in by_title[video.title_words] if each.series_id != video.series_id)
        if all(speakers.isdisjoint(each.creator_words.split()) for each in others):
            by_title[video.title_words].append(video)
            kept.append(row)
    return sorted(kept)


def _best_first(each: Scored) -> tuple[float, ...]:
    video = each.video
    if video.in_course:
        return -each.fit, 0, *video.place
    return -each.fit, 1, part_of(video.title)[1], video.id


def _levels(videos: Sequence[Video], fit: Array, columns: Columns, forest: Forest) -> Array:
    estimates, by_rules = forest.predict(columns), columns["rules_level"]
    # A lesson's topic and place keep a course in order. A talk that says it is hard is believed.
    is_lesson = columns["in_course"] > 0
    estimates[is_lesson] = (0.6 * by_rules + 0.4 * estimates)[is_lesson]
    is_said = (columns["topic_level"] > 0) | (~is_lesson & (columns["title_level"] > 0))
    is_anecdote = (columns["teaching_words"] == 0) & (columns["other_words"] > 0)
    # A newcomer cannot tell a talk that only uses a skill from one that teaches it.
    is_said |= ~is_lesson & ((fit < SURE) | is_anecdote)
    estimates[is_said] = np.maximum(estimates, by_rules)[is_said]
    for whole in _wholes(videos, range(len(videos))):
        estimates[whole] = np.sort(estimates[whole])[(len(whole) - 1) // 2]
    return np.where(np.isnan(columns["stated_level"]), estimates, columns["stated_level"])
