"""What part a skill's name plays in a title: its subject, its setting, or only a foil."""

import re
from collections.abc import Collection, Iterable, Sequence
from itertools import zip_longest

from recommender.matching.subject import SkillTerms, found, padded
from recommender.skills.terms import normal

PLAIN = frozenset(
    normal(
        "a an and or the of to for from in on at with using via by as is are be it its i you your "
        "we our my me us this that what why how when do does can should about into not vs part "
        "video lecture lesson talk session cont day all more need know want de la el en con para "
        "y le les et du des avec und mit der die das com e o di il"
    ).split()
)
TEACHING = frozenset(
    normal(
        "introduction intro introductory introducing beginner basic basics fundamental tutorial "
        "primer guide crash course workshop learn getting started first step understanding "
        "explained demystified demystifying 101 gentle practical hands essential overview "
        "advanced intermediate deep dive internals mastering effective scratch zero absolute "
        "training full complete certification example simple easy quick minute hour "
        "programming language everybody everyone introduccion introducao introduzione einfuhrung"
    ).split()
)
EMPTY = PLAIN | TEACHING
MEANS = frozenset({"with", "using", "in", "for"})
_INTRODUCING = frozenset({"introduction", "intro", "tutorial", "beginner", "101"})
_KINDS_OF_LESSON = ("tutorial", "lesson", "course", "bootcamp", "programming")
_SETTINGS = frozenset({"in", "on", "at", "into"})
_BEFORE_A_FOIL = re.compile(
    r" (without|ohne|sin|sans|sem|senza|not|no|beyond|vs|versus|than|instead of|from)$"
)
_AUDIENCE = r"(web )?(user|developer|dev|programmer|people|pythonista|scientist|engineer) "
_CLAUSES = re.compile(r"[:›|;]| [-–—] ")


def is_phrase(term: str) -> bool:
    return term.count(" ") > 2


def is_foil(name: str, text_words: str) -> bool:
    """Whether the name is there only as what the title rejects, compares or takes as known."""

    def is_one(before: str, after: str) -> bool:
        return bool(
            _BEFORE_A_FOIL.search(before)
            or after.startswith(("vs ", "versus "))
            # "Weber's law" is not law.
            or (before.endswith(" s") and not before.endswith(" let s") and not is_phrase(name))
            # "For R users" and "for data scientists" name the audience.
            or (before.endswith(" for") and re.search(rf"{_AUDIENCE}$", name))
            or (before.endswith(" for") and re.match(_AUDIENCE, after))
        )

    starts = (place.start() for place in re.finditer(f"(?={re.escape(name)})", text_words))
    return all(is_one(text_words[:at], text_words[at + len(name) :]) for at in starts)


def is_for_outsiders(name: str, text_words: str) -> bool:
    """As in "Go for Python developers"."""
    return bool(re.match(rf"{re.escape(name)}for (\w+ )?{_AUDIENCE}", text_words))


def is_setting(name: str, text_words: str) -> bool:
    """As in "Detecting anomalies in Power BI", but not "First steps in Power BI"."""
    lead = text_words.partition(name)[0].split()
    return len(set(lead) - EMPTY) > 1 and lead[-1] in _SETTINGS


def is_among_tools(name: str, text_words: str, credits: Collection[str]) -> bool:
    """As in "Building a router with Debian Linux, Salt and Python"."""
    aim, means, tools = text_words.replace(" using ", " with ").partition(" with ")
    others = set(tools.split()).difference(EMPTY, credits, name.split())
    return bool(aim) and name in means + tools and len(others) > 2


def is_plain_lesson(names: Iterable[str], text_words: str) -> bool:
    """Whether the title says "Flask tutorial", or "Introduction to Flask" and no more."""
    rest = set(text_words.split()).difference("".join(present := found(names, text_words)).split())
    if any(f"{name}{kind} " in text_words for name in present for kind in _KINDS_OF_LESSON):
        return True
    return bool(present) and rest <= EMPTY and not rest.isdisjoint(_INTRODUCING)


def scattered(names: Iterable[str], text_words: str) -> bool:
    """All words of a longer name, in any order and anywhere."""
    present = set(text_words.split())
    parts = (set(name.split()) - PLAIN for name in names)
    return any(part <= present and len(part - EMPTY) > 1 for part in parts)


def reordered(names: Iterable[str], text_words: str) -> bool:
    """All words of a longer name close together: "Decorators in Python"."""
    for name in names:
        part = set(name.split()) - PLAIN
        if len(part - EMPTY) > 1 and all(f" {word} " in text_words for word in part):
            telling = [word for word in text_words.split() if word in part or word not in EMPTY]
            if any(part <= set(telling[at : at + len(part) + 1]) for at in range(len(telling))):
                return True
    return False


def focus(
    skill: SkillTerms, text_words: str, own: str = "", credits: Collection[str] = ()
) -> float:
    """The share of a heading that the skill's terms, and these `own` words, explain."""
    named = set("".join([own, *found(skill.terms, text_words)]).split())
    topical = set("".join(found(skill.topic_terms, text_words)).split())
    # The skill's name counts once, however many words it has.
    explained = total = weight = 1.0
    has_named = False
    words = text_words.split()
    for word, following in zip_longest(words, words[1:]):
        if word == "building" and following in named:
            continue  # To build data pipelines is the skill itself.
        has_named |= word in named
        if has_named and word in MEANS:
            weight = 0.4  # "Spark with Python" is about Spark; "Robots with Python" is not Python.
        if not (word in named or word in EMPTY or word in credits or word.isdigit()):
            total += weight
            explained += 0.8 * weight * (word in topical)
    return explained / total


def sureness(skill: SkillTerms, terms: list[str], heading: str) -> float:
    """From 0 to 1, how far these terms in a lesson's title or unit make it about the skill.

    A phrase is rarely there by accident. One word is, as in "Is short selling bad?", so it
    counts by how much of its clause the skill explains.
    """
    if not terms or any(map(is_phrase, terms)):
        return float(bool(terms))
    return 0.45 + 0.55 * clause_focus(skill, terms, heading)


def clause_focus(skill: SkillTerms, terms: Sequence[str], heading: str) -> float:
    """The most that these terms and the skill's own explain of a clause that has one of them."""
    own = "".join(terms)
    clauses = (words for words in map(padded, _CLAUSES.split(heading)) if found(terms, words))
    return max((focus(skill, words, own) for words in clauses), default=0)
