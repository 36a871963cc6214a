"""The default ranker's features that depend on who is learning, and on what they have watched."""

import numpy as np

from recommender.learning.descent import Array
from recommender.learning.preferences import DEFAULT, OF_HISTORY, OF_VIDEO
from recommender.learning.situation import Judged, Learner, Mask, Pool, judged, understood

# What each number of stars says for staying with a course. A skip is like one star.
STANDING = {1: -0.85, 2: -0.45, 3: 0.75, 4: 1.0, 5: 1.0}
# How much of a verdict is left after each newer one.
FADE = 0.5
RECENT = 5
LIKED_FROM = 3


def features(pool: Pool, learner: Learner, level: int, rows: int | slice = slice(None)) -> Array:
    """All the default ranker's features, in a row for each of these videos."""
    own = of_learner(pool, learner, level)
    rest = [own[name][rows] for name in DEFAULT.names[len(OF_VIDEO) :]]
    return np.hstack([pool.features[rows], np.array(rest, dtype=float).T])


def satisfaction(pool: Pool, own: dict[str, Array], weights: Array) -> Array:
    """`features` times the weights, without putting so large a matrix together."""
    total = pool.features @ weights[: len(OF_VIDEO)]
    for name, values in own.items():
        total += weights[DEFAULT.names.index(name)] * values
    return total


def of_learner(
    pool: Pool, learner: Learner, level: int, open_: Mask | None = None
) -> dict[str, Array]:
    """A course goes on at its next `open_` lesson; by default, the next with no verdict."""
    nothing = np.zeros(len(pool.ids))
    flavours = [share * pool.flavours.get(name, nothing) for name, share in learner.fields.items()]
    # To someone with one language, every video that they follow by ear is the same.
    own = pool.spoken.get(learner.mother_tongue or "-") if len(learner.languages) > 1 else None
    return {
        "level": -(np.abs(pool.level - level) + np.abs(pool.topic_level - level)) / 2,
        "language": understood(pool, learner.languages)[1] - 1.0,
        "mother_tongue": nothing if own is None else own.astype(float),
        "field": np.minimum(sum(flavours, nothing), 1),
        **of_history(pool, judged(pool, learner.verdicts), open_),
    }


def of_history(pool: Pool, verdicts: Judged, open_: Mask | None = None) -> dict[str, Array]:
    rated = [(row, verdict.stars) for row, verdict in verdicts if verdict.stars]
    onward, feeling = np.zeros((2, len(pool.ids)))
    for age, (row, stars) in enumerate(reversed(rated[-RECENT:])):
        amount = (1 - FADE) * FADE**age
        feeling[row] = amount * (stars - 3)
        if stars >= LIKED_FROM and (after := pool.sequels.get(row)):
            onward[list(after)] += amount * np.fromiter(after.values(), float)
    columns = [
        *_courses(pool, verdicts, open_),
        # Most shares are small, and the root spreads them out.
        np.sqrt(2 * onward),
        np.clip(pool.texts.likeness(feeling), -1, 1) if feeling.any() else feeling,
    ]
    return dict(zip(OF_HISTORY, columns, strict=True))


def _courses(pool: Pool, verdicts: Judged, open_: Mask | None) -> tuple[Array, Array]:
    """The lessons that follow those that the learner liked, and the courses that they left."""
    standing: dict[int, float] = {}
    last: dict[int, int] = {}
    latest = 0
    for row, verdict in verdicts:
        if (verdict.stars or verdict.blames_course) and (course := int(pool.course[row])):
            # However long a course was liked, one star or a skip looks elsewhere.
            before = min(standing.get(course, 0.0), 1)
            standing[course] = FADE * before + STANDING[verdict.stars or 1]
            last[course] = row
            latest = course if standing[course] > 0 else latest
    if open_ is None:
        open_ = np.ones(len(pool.ids), dtype=bool)
        open_[[row for row, _ in verdicts]] = False
    onward, disliked = np.zeros((2, len(pool.ids)))
    for course, value in standing.items():
        lessons = pool.course == course
        if value < 0:
            disliked[lessons] = min(-value, 1.5)
            continue
        # Liking a lesson speaks for the one after it, less for the next, and not for going back.
        lessons[: last[course]] = False
        lessons &= open_
        amount = min(value, 1) * (1 if course == latest else FADE)
        # As evidence grows of where learners really go from this lesson, it speaks instead.
        amount *= 1 - sum(pool.sequels.get(last[course], {}).values())
        onward[lessons] = amount * FADE ** np.arange(lessons.sum())
    return onward, disliked
