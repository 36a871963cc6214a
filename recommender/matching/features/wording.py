"""Where a skill's names appear in a video, beside those of other skills."""

import math
from collections import defaultdict
from typing import NamedTuple

from recommender.matching.features.rivals import Named
from recommender.matching.naming import COMMON
from recommender.matching.rules.fit import Fit
from recommender.matching.rules.headings import EMPTY, MEANS, TEACHING, clause_focus
from recommender.matching.subject import SkillTerms, Video, found

UNKNOWN = math.nan


class Wording(NamedTuple):
    rules: float
    rules_in_course: float
    focus: float
    clause_focus: float
    title_share: float
    aside: float
    in_course: float
    by_course: float
    by_unit: float
    name_in_title: float
    keyword_in_title: float
    topic_in_title: float
    name_share: float  # of a name's words, the most that the title has
    name_share_below: float  # likewise the description
    words_before: float  # telling words in the title before the skill's
    as_means: float  # "with Python"
    other_words: float
    teaching_words: float
    mentions: float
    first_mention: float
    keywords_below: float
    tagged: float
    spoken: float
    rivals_before: float
    rivals_after: float
    mention_share: float  # against the most mentioned rival
    one_word: float
    has_keywords: float
    log_length: float


def wording(
    skill: SkillTerms, video: Video, alone: Fit, fit: Fit, named: Named, own: set[int]
) -> Wording:
    """`alone` is the rules' view of the video by itself, and `fit` within its course."""
    title, below = video.title_words, video.description_words
    words = title.split()
    present = found(skill.terms, title) or found(skill.name_parts, title)
    start = min(map(title.index, present), default=None)
    before = title[:start].split()
    rivals = [at for number, at in named.title.items() if number not in own]
    rival_mentions = max((n for k, n in named.description.items() if k not in own), default=0)
    has_text = bool(video.description)
    return Wording(
        rules=alone.chance,
        rules_in_course=fit.chance,
        focus=fit.focus,
        clause_focus=clause_focus(skill, present, video.title) if present else 0,
        title_share=_title_share(words, "".join(present).split()) * _strength(skill, title),
        aside=fit.aside,
        in_course=video.in_course,
        by_course=fit.by_course,
        by_unit=fit.by_unit,
        name_in_title=fit.name_in_title,
        keyword_in_title=bool(found(skill.keywords, title)),
        topic_in_title=bool(skill.topic_in(title)),
        name_share=_share(skill, title),
        name_share_below=_share(skill, below) if has_text else UNKNOWN,
        words_before=UNKNOWN if start is None else sum(word not in EMPTY for word in before),
        as_means=start is not None and not MEANS.isdisjoint(before[-2:]),
        other_words=len(set(words) - EMPTY - skill.name_words),
        teaching_words=len(TEACHING.intersection(words) - skill.name_words),
        mentions=fit.mentions if has_text else UNKNOWN,
        first_mention=min(map(below.index, found(skill.terms, below)), default=UNKNOWN),
        keywords_below=len(found(skill.keywords, below)) if has_text else UNKNOWN,
        tagged=bool(found(skill.names, video.subject_words)) if video.subjects else UNKNOWN,
        spoken=fit.spoken if video.transcript else UNKNOWN,
        rivals_before=sum(start is None or at < start for at in rivals),
        rivals_after=sum(start is not None and at > start for at in rivals),
        mention_share=(fit.mentions + 0.5) / (fit.mentions + rival_mentions + 1),
        one_word=len(skill.name_words) == 1,
        has_keywords=bool(skill.keywords),
        log_length=math.log(video.seconds) if video.seconds else UNKNOWN,
    )


def _title_share(words: list[str], own: list[str]) -> float:
    """The cosine of the skill's words and the title's, in which earlier words weigh more."""
    weights: dict[str, float] = defaultdict(float)
    for place, word in enumerate(word for word in words if word not in EMPTY):
        weights[word] += 1 / math.sqrt(1 + place / 2)
    total = math.hypot(*weights.values())
    return math.hypot(*(weights[word] for word in set(own))) / total if total else 0


def _strength(skill: SkillTerms, title: str) -> float:
    return max(_share(skill, title), 0.5 * bool(found(skill.keywords, title)))


def _share(skill: SkillTerms, text_words: str) -> float:
    # Within a word too, as in PySpark and MySQL.
    present = {
        word
        for word in skill.name_words
        if (word if len(word) > 3 else f"{word} " if len(word) == 3 else f" {word} ") in text_words
    }
    return max(_weight(words & present) / _weight(words) for words in skill.words_by_name)


def _weight(words: set[str]) -> float:
    return len(words) - 0.6 * len(words & COMMON)
