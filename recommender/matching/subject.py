"""A skill and a video as the matching methods see them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from recommender.matching.naming import JOINING, parts_of, short_form
from recommender.skills.terms import normal

Array = NDArray[Any]
# Features by name, each with one value for each video.
Columns = dict[str, Array]

DATA = Path(__file__).parent / "data"
UNIT_SEPARATOR = " › "
# A lone letter is a variable, a grade or a vitamin, unless a video uses it like this.
_AS_A_LANGUAGE = ("{} programming", "{} language", "programming in {}", "introduction to {}")
_CAPTION = 150
_LINK = re.compile(r"https?://\S+")


def padded(text: str) -> str:
    """Normal form between spaces, so that `in` finds whole words and phrases."""
    return f" {normal(text)} "


def padded_all(texts: Iterable[str]) -> list[str]:
    """Longest first, so that the most specific term is found first."""
    return sorted({term for text in texts if (term := padded(text)).strip()}, key=_longest_first)


def _longest_first(term: str) -> tuple[int, str]:
    return -len(term), term


def found(terms: Iterable[str], text: str) -> list[str]:
    return [term for term in terms if term in text]


@dataclass(frozen=True)
class TopicTerms:
    id: int
    level: int
    terms: Sequence[str]


class SkillTerms:
    def __init__(
        self,
        names: Sequence[str],
        keywords: Sequence[str] = (),
        context: Sequence[str] = (),
        topics: Sequence[TopicTerms] = (),
        description: str = "",
    ) -> None:
        if len(names) == 1 and not context and (short := short_form(names[0])):
            names, context = [*names, short[0]], short[1]
        self.written = [*names, *keywords]
        self.names = padded_all(names)
        self.keywords = padded_all(keywords)
        self.passages = names[0], f"{', '.join(names)}. {description} {', '.join(keywords)}".strip()
        self.words_by_name = [set(name.split()) - JOINING or {name} for name in self.names]
        self.name_words = set[str]().union(*self.words_by_name)
        self.name_parts = padded_all(parts_of(names[0]))
        self.terms = [*self.names, *self.keywords]
        if not (context or keywords) and len(names[0]) == 1 and names[0].isascii():
            context = [phrase.format(names[0]) for phrase in _AS_A_LANGUAGE]
        self.context = padded_all([*context, *keywords]) if context else []
        self.topic_of = {padded(term): topic for topic in topics[::-1] for term in topic.terms}
        self.first_topic = topics[0] if topics else None
        self.topic_terms = sorted(self.topic_of, key=_longest_first)
        self.profile = normal(" ".join([*names, *keywords, description])).split()
        self.exact = {
            padded(name): pattern for name in names if (pattern := _exact(name, bool(keywords)))
        }

    def topic_in(self, text: str) -> TopicTerms | None:
        return next((self.topic_of[term] for term in self.topic_terms if term in text), None)


def _exact(name: str, has_keywords: bool) -> re.Pattern[str] | None:
    """How a name must be written, where its normal form would let other words in."""
    if not (name.isalpha() and name.isascii()):
        return None
    if len(name) <= 2 and not name.islower():
        # R, Go and ML are themselves only in that case, and not as an initial, in "R&D" or "C(A)".
        return re.compile(rf"(?<![\w&.'’-]){name}(?![\w&+#'’^(-]|\. ?[A-Z])")
    if not has_keywords and name.lower().removesuffix("s") == normal(name) != name.lower():
        # Polars is not polar, and sales are not a sale.
        return re.compile(rf"\b{name}\b", re.I)
    return None


@dataclass
class Video:
    id: int
    title: str
    description: str = ""
    creator: str = ""
    subjects: Sequence[str] = ()
    series_id: int | None = None
    series: str = ""
    in_course: bool = False
    unit: str = ""
    position: int | None = None
    stated_level: str = ""
    transcript: str = ""
    seconds: int | None = None
    language: str = ""
    # Only a video platform's search gives these.
    rating: float | None = None
    views: int | None = None
    search_position: int | None = None
    search_level: int | None = None
    vectors: NDArray[np.int8] | None = None  # of its passages
    named: Any = None  # the skills that it names, kept here once they are found

    @property
    def place(self) -> tuple[int, int, int]:
        return self.series_id or 0, self.position or 0, self.id

    @cached_property
    def about(self) -> str:
        """The description without links and their captions, which advertise other things."""
        if "http" not in self.description:
            return self.description
        lines = (_LINK.subn("", line) for line in self.description.splitlines())
        return "\n".join(line for line, links in lines if not links or len(line) > _CAPTION).strip()

    @property
    def passages(self) -> tuple[str, str]:
        """What is embedded: the title, and the title with what else says what it is about."""
        about = self.about[:1000] or self.transcript[:1000]
        parts = (self.title, self.unit, self.series if self.in_course else "", about)
        return self.title, ". ".join(filter(None, parts))

    @cached_property
    def title_words(self) -> str:
        # Two spaces between sentences, so that no phrase is found across them.
        return "".join(map(padded, re.split(r"[?!]\s", self.title)))

    @cached_property
    def unit_words(self) -> str:
        return padded(self.unit)

    @cached_property
    def inner_unit_words(self) -> str:
        return padded(self.unit.rpartition(UNIT_SEPARATOR)[2])

    @cached_property
    def series_words(self) -> str:
        return padded(self.series)

    @cached_property
    def creator_words(self) -> str:
        return padded(self.creator)

    @cached_property
    def subject_words(self) -> str:
        return "|".join(map(padded, self.subjects))

    @cached_property
    def description_words(self) -> str:
        return padded(self.about)

    @cached_property
    def transcript_words(self) -> str:
        return padded(self.transcript)
