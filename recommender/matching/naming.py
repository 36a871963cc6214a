"""What else a skill is called, worked out from its one name."""

import re

from recommender.skills.terms import normal

JOINING = frozenset("a and for in of the to with".split())
# So many skills have one of these in their name that it points to none of them.
COMMON = frozenset(
    normal(
        "management data care programming analysis system design language planning clinical "
        "engineering therapy modelling operation development learning web research business "
        "control information computer theory service software administration support processing "
        "process method skill framework microsoft ms apache google adobe amazon"
    ).split()
)
_MADE_BY = re.compile(r"(apache|microsoft|ms|google|adobe|amazon|oracle|gnu) (\S+)", re.I)
_OF_A_KIND = re.compile(
    r"(\S+) (?:programming language|language|programming|scripting|framework|library|basics)", re.I
)
# With these, the two words name something that the first alone does not.
_NO_TOOLS = frozenset(
    (
        "body sign natural plain foreign second query markup assembly linear integer dynamic "
        "functional logic game network system systems web computer parallel competitive pair "
        "extreme probabilistic shell"
    ).split()
)
_USING_A_TOOL = ["programming", "language", "code", "coding", "tutorial", "course", "lesson"]


def short_form(name: str) -> tuple[str, list[str]] | None:
    """ "Spark" for "Apache Spark", with the words that must be near for it to mean that."""
    if made := _MADE_BY.fullmatch(name):
        short, context = made[2], [made[1], "tutorial"]
    elif (kind := _OF_A_KIND.fullmatch(name)) and kind[1].lower() not in _NO_TOOLS:
        short, context = kind[1], _USING_A_TOOL
    else:
        return None
    return (
        None if normal(short) in COMMON else (short.upper() if len(short) == 1 else short, context)
    )


def parts_of(name: str) -> list[str]:
    """The name, what is left of it without its first or last words, and a long one's initials."""
    words = normal(name).split()
    runs = [run for cut in range(1, len(words)) for run in (words[cut:], words[:cut])]
    if len(words) > 2:
        runs.append(["".join(word[0] for word in words)])
    telling = (r for r in runs if JOINING.isdisjoint((r[0], r[-1])) and not COMMON.issuperset(r))
    return [name, *map(" ".join, telling)]
