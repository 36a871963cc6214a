"""Values that a curator can accept. None counts towards a score until then."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from typing import NamedTuple

from django.db.models import F
from django.utils.translation import gettext as _

from metadata.catalog import search
from metadata.catalog.models import Resource
from metadata.catalog.text import words
from metadata.review.placeholders import is_filler
from metadata.review.rules import language_of_text
from oerdash.accounts.languages import language_name

FIELDS = ("language", "stated_level", "subjects")
ENOUGH_SUBJECTS = 5
NEIGHBOURS = 10

_LEVELS = {
    "Intermediate": re.compile(r"\bintermediate\b"),
    "Advanced": re.compile(r"\badvanced\b"),
    "Beginner": re.compile(
        r"\b(introduct(ion|ory)|intro|beginn(ers?|ing)|basics|elementary|fundamentals|101|"
        r"getting started|first course|einfuhrung|grundlagen|introduccion)\b"
    ),
}


class Suggestion(NamedTuple):
    field: str
    value: str  # for subjects, one to add
    why: str

    @property
    def label(self) -> str:
        return language_name(self.value) if self.field == "language" else self.value


Source = Callable[[Resource], Iterable[Suggestion]]
_sources: list[tuple[Source, set[str]]] = []


def source(*fields: str) -> Callable[[Source], Source]:
    """Adds a function that suggests values for these fields."""

    def register(function: Source) -> Source:
        _sources.append((function, set(fields)))
        return function

    return register


def suggest(resource: Resource, fields: Collection[str] = FIELDS) -> list[Suggestion]:
    """At most one language and one level, and subjects until it would have enough."""
    has_level = resource.stated_level and not is_filler(resource.stated_level)
    room = {
        "language": 1,
        "stated_level": 0 if has_level else 1,
        "subjects": ENOUGH_SUBJECTS - len(resource.subjects),
    }
    taken = {("language", resource.language), *(("subjects", s.lower()) for s in resource.subjects)}
    chosen = []
    wanted = {name for name in fields if room[name] > 0}
    for each in (s for function, gives in _sources if gives & wanted for s in function(resource)):
        key = each.field, each.value.lower()
        if each.field in wanted and room[each.field] > 0 and key not in taken:
            room[each.field] -= 1
            taken.add(key)
            chosen.append(each)
    return sorted(chosen, key=lambda each: each.field)


@source("language", "stated_level")
def from_text(resource: Resource) -> Iterator[Suggestion]:
    if code := language_of_text(resource):
        yield Suggestion("language", code, _("Its text reads as this language."))
    title = " ".join(words(resource.title))
    for level, cue in _LEVELS.items():
        if found := cue.search(title):
            yield Suggestion("stated_level", level, _("Its title says “%s”.") % found[0])


@source("subjects")
def from_neighbours(resource: Resource) -> Iterator[Suggestion]:
    others = Resource.objects.filter(hidden=False).exclude(pk=resource.pk).exclude(subjects=[])
    telling = sorted({word for word in words(resource.title) if len(word) > 4}, key=len)[-6:]
    alike = search.with_any_phrase(others, telling).order_by(F("relevance").desc())
    lists = list(alike.values_list("subjects", flat=True)[:NEIGHBOURS])
    own = set(words(f"{resource.title} {resource.description}"))
    for subject, count in Counter(each for subjects in lists for each in subjects).most_common():
        # What neighbours share may be only their conference or publisher.
        if count >= (2 if own.issuperset(words(subject)) else NEIGHBOURS * 0.7):
            yield Suggestion("subjects", subject, _("%d similar records have it.") % count)
