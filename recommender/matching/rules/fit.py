"""How well a video fits a skill, from where the skill's names and keywords appear.

Each place gives a chance that the video teaches the skill, and the chances combine as
independent evidence. A lesson is judged with its course and unit; a talk mostly by how much of
its title the skill explains, which keeps apart talks that teach it and talks that only use it.
"""

import math
import re
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from recommender.matching.rules.headings import (
    EMPTY,
    PLAIN,
    clause_focus,
    focus,
    is_among_tools,
    is_foil,
    is_phrase,
    is_plain_lesson,
    is_setting,
    reordered,
    scattered,
    sureness,
)
from recommender.matching.subject import SkillTerms, Video, found, padded_all

# Below this a video is not offered at all: no video is better than an unrelated one.
THRESHOLD = 0.55
# What is left of the chance when a video is not a lesson at all.
ASIDE = 0.55
# For a lesson in a course that is on nothing else, such as "Python for Everybody".
WHOLE_COURSE = 0.97

_NOT_A_LESSON = padded_all(
    (
        "lightning talk, lightning, keynote, sponsor, sponsored, panel, trailer, teaser, "
        "interview, welcome, opening, closing, bonus, award, q a, poster, announcement, "
        "meetup, sprint, community, office hour, conversation with, podcast"
    ).split(", ")
)
# Joining two tools teaches neither.
_BRIDGING = padded_all(
    "integrating, interfacing, extending, calling, melding, bridge, interoperability".split(", ")
)
_OTHER_LIGHTNING = re.compile("lightning fast|pytorch lightning")
_SEVERAL = re.compile(r",|&|\band\b", re.I)


@dataclass(frozen=True)
class Fit:
    chance: float
    focus: float  # share of the title that the skill's terms explain
    aside: bool  # a keynote, trailer or the like, or a talk whose title sets the skill aside
    by_course: bool  # the course as a whole is about the skill
    by_unit: bool
    by_name: bool  # its title, unit or course names the skill, and not only a keyword
    name_in_title: bool
    mentions: int  # of a name, in the description
    spoken: float


class _Terms(NamedTuple):
    """Those of a skill that one heading holds."""

    names: list[str]
    keywords: list[str]


def fit(skill: SkillTerms, video: Video) -> Fit:
    names = _usable_names(skill, video)
    in_title = _heading(skill, names, video.title, video.title_words)
    in_unit = _heading(skill, names, video.unit, video.unit_words)
    in_series = _heading(skill, names, video.series, video.series_words)
    share = _focus(skill, video)
    mentions = _mentions(skill, names, video.about, video.description_words)
    spoken = _spoken(skill, names, video)
    if video.in_course:
        besides = [0.35 * bool(mentions), spoken]
        evidence = _lesson(skill, names, video, in_title, in_unit, in_series, besides)
    else:
        evidence = [*_talk(skill, names, video, in_title, share), 0.08 * min(mentions, 3), spoken]
    # Words alone cannot make it surer than this, however many of them agree.
    chance = min(1 - math.prod(1 - each for each in evidence), WHOLE_COURSE)
    aside = _is_no_lesson(skill, video)
    return Fit(
        chance * ASIDE if aside else chance,
        share,
        aside or (not video.in_course and _sets_aside(skill, video, in_title)),
        by_course=video.in_course and any(in_series),
        by_unit=video.in_course and any(in_unit),
        by_name=bool(in_title.names or in_unit.names or in_series.names),
        name_in_title=bool(in_title.names),
        mentions=mentions,
        spoken=spoken,
    )


def _is_no_lesson(skill: SkillTerms, video: Video) -> bool:
    text = _OTHER_LIGHTNING.sub("", video.title_words)
    return any(term not in "".join(skill.names) for term in found(_NOT_A_LESSON, text))


def _sets_aside(skill: SkillTerms, video: Video, title: _Terms) -> bool:
    text = video.title_words
    # The name is there, but as a foil, in another spelling or without its context.
    return (not any(title) and bool(found(skill.names, text))) or _bridges(skill, text)


def _bridges(skill: SkillTerms, text_words: str) -> bool:
    return any(word not in skill.profile for word in "".join(found(_BRIDGING, text_words)).split())


def _heading(skill: SkillTerms, names: list[str], text: str, text_words: str) -> _Terms:
    named = _named(skill, names, text, text_words)
    return _Terms(
        [name for name in named if not is_foil(name, text_words)], found(skill.keywords, text_words)
    )


def _usable_names(skill: SkillTerms, video: Video) -> list[str]:
    """An ambiguous name counts only beside a term from the skill's context.

    The ambiguous names are those of one word or, if the skill has none such, all of them.
    """
    if not skill.context or is_plain_lesson(skill.names, video.title_words):
        return skill.names
    places = (video.title_words, video.unit_words, video.series_words, video.subject_words)
    if found(skill.context, "|".join((*places, video.description_words))):
        return skill.names
    phrases = [name for name in skill.names if is_phrase(name)]
    return phrases if phrases != skill.names else []


def _named(skill: SkillTerms, names: list[str], text: str, text_words: str) -> list[str]:
    return [
        name
        for name in found(names, text_words)
        if name not in skill.exact or skill.exact[name].search(text)
    ]


def _mentions(skill: SkillTerms, names: list[str], text: str, text_words: str) -> int:
    return max(
        (
            len(skill.exact[name].findall(text)) if name in skill.exact else text_words.count(name)
            for name in found(names, text_words)
        ),
        default=0,
    )


def _completed(skill: SkillTerms, names: list[str], video: Video) -> bool:
    """The name's last word in the title and the rest nearby: "Decorators", at a Python event."""
    if skill.keywords:
        return False  # They say better than this guess can what else shows the skill.
    title = video.title_words
    ending = [name for name in names if f" {name.split()[-1]} " in title and name not in title]
    return bool(ending) and scattered(ending, title + video.series_words + video.description_words)


def _lesson(
    skill: SkillTerms,
    names: list[str],
    video: Video,
    title: _Terms,
    unit: _Terms,
    series: _Terms,
    besides: list[float],
) -> list[float]:
    place = video.title_words + video.unit_words + video.series_words
    # A lesson covers all that its title lists, but only some of what its unit's does.
    listed = video.title.replace(",", ";")
    chances = [
        0.75 * sureness(skill, title.names, listed),
        0.65 * sureness(skill, title.keywords, listed),
        0.6 * reordered(names, video.title_words),
        0.4 * (scattered(names, place) and not scattered(names, video.series_words)),
        0.85 * sureness(skill, unit.names, video.unit),
        0.7 * sureness(skill, unit.keywords, video.unit),
        _course(video, series),
        _subject(skill, names, video),
        *besides,
    ]
    if any(chances) and skill.topic_in(video.title_words + video.unit_words):
        chances.append(0.35)
    return chances


def _subject(skill: SkillTerms, names: list[str], video: Video) -> float:
    if not _named(skill, names, ", ".join(video.subjects), video.subject_words):
        return 0.0
    if set(names).isdisjoint(video.subject_words.split("|")):
        return 0.2
    # A long list is the course's, and says little of any one lesson.
    return 0.6 if len(video.subjects) <= 2 else 0.25


def _course(video: Video, series: _Terms) -> float:
    if not any(series):
        return 0.0
    rest = set(video.series_words.split()).difference(EMPTY, "".join(series.names).split())
    if not rest:
        return WHOLE_COURSE
    if _SEVERAL.search(video.series):
        # "Probability and statistics" does not say which of the two a lesson teaches.
        return 0.4 if series.names else 0.25
    return 0.85 if rest.issubset("".join(series.keywords).split()) else 0.65


def _talk(
    skill: SkillTerms, names: list[str], video: Video, title: _Terms, share: float
) -> list[float]:
    text = video.title_words
    chances = []
    if title.names:
        # One word can be there by accident; several in a row rarely are.
        name = title.names[0]
        start = 0.4 if is_phrase(name) and not is_setting(name, text) else 0.25
        is_lost = share < 0.3 and is_among_tools(name, text, _credits(video))
        chances.append(start - 0.15 * is_lost + 0.45 * share)
    elif reordered((name for name in names if name not in text), text):
        chances.append(0.3 + 0.45 * share)
    elif _completed(skill, names, video):
        chances.append(0.15 + 0.45 * share)
    if title.keywords:
        chances.append(0.2 if title.names else 0.35 + 0.35 * share)
    if _bridges(skill, text):
        chances = [chance * ASIDE for chance in chances]
    return [
        *chances,
        0.06 * min(len(found(skill.keywords, video.description_words)), 3),
        0.15 * bool(_named(skill, names, ", ".join(video.subjects), video.subject_words)),
    ]


def _spoken(skill: SkillTerms, names: list[str], video: Video) -> float:
    if not video.transcript:
        return 0.0
    mentions = _mentions(skill, names, video.transcript, video.transcript_words)
    per_thousand_words = 1000 * mentions / max(video.transcript_words.count(" "), 500)
    return 0.4 * min(per_thousand_words / 5, 1)


def _focus(skill: SkillTerms, video: Video) -> float:
    is_split = reordered(skill.names, video.title_words) or _completed(skill, skill.names, video)
    share = focus(skill, video.title_words, "".join(skill.names) * is_split, _credits(video))
    # After a bar, a video platform's titles go on with their channel and words to be found by.
    lead, bar, _rest = video.title.partition(" | ")
    return max(share, clause_focus(skill, skill.names, lead)) if bar else share


def _credits(video: Video) -> list[str]:
    """Titles often repeat their speakers and event."""
    return f"{video.creator_words}{'' if video.in_course else video.series_words}".split()


def similarity(skill: SkillTerms, video: Video) -> float:
    """Cosine of the word counts of the skill's text and the video's."""
    video_words = f"{video.title_words}{video.unit_words}{video.description_words}".split()
    a, b = (
        {word: 1 + math.log(n) for word, n in Counter(text).items() if word not in PLAIN}
        for text in (skill.profile, video_words)
    )
    norms = math.hypot(*a.values()) * math.hypot(*b.values())
    return sum(weight * b.get(word, 0) for word, weight in a.items()) / norms if norms else 0.0
