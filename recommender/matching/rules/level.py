"""At what level a video teaches a skill. The level is the skill's, not the school's."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median_low

from recommender.matching.rules.fit import Fit
from recommender.matching.rules.headings import EMPTY, is_for_outsiders
from recommender.matching.subject import SkillTerms, TopicTerms, Video, found, padded, padded_all

BEGINNER, INTERMEDIATE, ADVANCED = range(3)

_CUES = {
    BEGINNER: padded_all(
        (
            "introduction, intro, introductory, beginner, basic, basics, fundamental, 101, "
            "primer, getting started, get started, first step, crash course, for everybody, "
            "for everyone, gentle, what is, for dummies, from zero, novice, introduccion, "
            "introducao, introduzione, einfuhrung, principiante, iniciante, debutant"
        ).split(", ")
    ),
    ADVANCED: padded_all(
        (
            "advanced, internals, under the hood, deep dive, in depth, expert, at scale, "
            "avanzado, avancado"
        ).split(", ")
    ),
    INTERMEDIATE: padded_all(["intermediate", "beyond the basics", "beyond"]),
}
# "Introduction to asyncio in Python" introduces asyncio, not Python.
_ABOUT_THE_SKILL = 0.5
_STARTS_AFRESH = padded_all(
    (
        "tutorial, demystified, demystifying, explained, from scratch, from the beginning, "
        "from the ground up, your first, my first"
    ).split(", ")
)
_NEEDS_NOTHING = padded_all(
    (
        "no prior, no previous, no experience, for beginners, beginner friendly, "
        "complete beginner, absolute beginner, gentle introduction, never used"
    ).split(", ")
)


@dataclass(frozen=True)
class Placement:
    level: int
    topic: TopicTerms | None


def cue(text_words: str) -> int | None:
    order = (INTERMEDIATE, ADVANCED, BEGINNER)
    return next((level for level in order if found(_CUES[level], text_words)), None)


def place_talk(skill: SkillTerms, video: Video, fit: Fit) -> Placement:
    topic, said = skill.topic_in(video.title_words), cue(video.title_words)
    stated = cue(padded(video.stated_level))
    if stated is not None:
        level = stated
    elif said in (INTERMEDIATE, ADVANCED):
        level = max(said, topic.level if topic else said)
    elif topic and topic.level > BEGINNER:
        level = topic.level
    elif _introduces(skill, video.title_words) or (
        fit.focus > _ABOUT_THE_SKILL and (said == BEGINNER or _is_for_newcomers(skill, video, fit))
    ):
        level, topic = BEGINNER, topic or skill.first_topic
    else:
        # A talk that does not say it is for newcomers assumes the basics.
        level = INTERMEDIATE
    return Placement(level, topic)


def _is_for_newcomers(skill: SkillTerms, video: Video, fit: Fit) -> bool:
    title = video.title_words
    return bool(
        found(_STARTS_AFRESH, title)
        or (fit.by_name and found(_NEEDS_NOTHING, video.description_words))
        or (fit.by_name and _introduces(skill, video.description_words))
        or any(is_for_outsiders(name, title) for name in skill.names)
    )


def place_course(
    skill: SkillTerms, lessons: Sequence[Video], fits: Sequence[Fit]
) -> list[Placement]:
    """For one course's fitting lessons, in order."""
    topics = [
        (skill.first_topic if _introduces(skill, v.title_words) else None)
        or skill.topic_in(v.title_words)
        or skill.topic_in(v.inner_unit_words)
        or skill.topic_in(v.unit_words)
        for v in lessons
    ]
    levels: list[int] = []
    for index, (video, topic) in enumerate(zip(lessons, topics, strict=True)):
        stated = cue(padded(video.stated_level))
        if stated is not None:
            levels.append(stated)
        elif _introduces(skill, video.title_words) or _introduces(skill, video.inner_unit_words):
            levels.append(BEGINNER)
        elif topic:
            levels.append(topic.level)
        elif any(topics):
            levels.append(levels[-1] if levels else BEGINNER)
        else:
            # Nothing but its place: the first two fifths, the next two, and the last.
            levels.append(int(2.5 * index / max(len(lessons), 12)))

    # The parts of a unit belong together, whatever stray word one title has.
    by_unit = defaultdict(list)
    for video, level in zip(lessons, levels, strict=True):
        by_unit[video.unit].append(level)
    placements = []
    for video, fit, topic, level in zip(lessons, fits, topics, levels, strict=True):
        if video.unit and len(by_unit) > 1 and cue(padded(video.stated_level)) is None:
            level = median_low(by_unit[video.unit])
        placements.append(Placement(max(level, _floor(skill, video, fit)), topic))
    return placements


def _introduces(skill: SkillTerms, text_words: str) -> bool:
    """As in "Introduction to Flask" or "Flask basics", but not "Introduction to Flask-Login"."""
    for name in found(skill.names, text_words):
        before, _, after = text_words.partition(name)
        # "Randomised algorithms: intro" introduces a part of the skill.
        is_plain = all(word in EMPTY or word.isdigit() for word in before.split()[-1:])
        before = f"{before} ".removesuffix("to ").removesuffix("of ").removesuffix("with ")
        stands_alone = EMPTY.issuperset(after.split()[:1])
        cues = tuple(_CUES[BEGINNER])
        if (is_plain and f" {after}".startswith(cues)) or (stands_alone and before.endswith(cues)):
            return True
    return False


def _floor(skill: SkillTerms, video: Video, fit: Fit) -> int:
    """Intermediate where a lesson takes the skill's basics for granted."""
    course_cue = cue(video.series_words)
    if BEGINNER in (course_cue, cue(padded(video.stated_level))):
        return BEGINNER
    if fit.by_course:
        # A graduate course assumes the basics of its own subject, but of no other.
        is_higher = course_cue is not None or " graduate " in padded(video.stated_level)
        return INTERMEDIATE if is_higher else BEGINNER
    is_way_in = (
        fit.by_unit
        or cue(video.unit_words) == BEGINNER
        or _introduces(skill, video.title_words)
        or (video.position or 1) <= 3
        or (bool(video.unit) and not video.stated_level)
    )
    return BEGINNER if is_way_in else INTERMEDIATE
