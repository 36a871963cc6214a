"""Text that fills a field and says nothing."""

import re

from metadata.catalog.text import words

FILLERS = frozenset(
    (
        "-|--|---|.|...|…|?|??|???|x|xx|xxx|n/a|n.a.|na|none|null|nil|nan|undefined|unknown|tbd|"
        "tba|tbc|todo|to do|to be announced|to be added|to be determined|coming soon|placeholder|"
        "not available|not specified|not applicable|no description|no description available|"
        "no description provided|no abstract|no title|untitled|title|description|abstract|test|"
        "asdf|video|[]|[object object]|#n/a|k.a.|keine angabe|unbekannt|ohne titel"
    ).split("|")
)
LONGEST = max(map(len, FILLERS)) + 1

_FILE_NAME = re.compile(r"\S+\.(mp4|m4v|mov|avi|flv|ogv|webm|mkv|pdf|docx?|pptx?)", re.I)
_UNNAMED = re.compile(r"(untitled|new) ?(video|document|presentation)? ?\d*|(img|dsc|mvi)_?\d+")
_LINK = re.compile(r"https?://\S+")


def is_filler(text: str) -> bool:
    text = text[: LONGEST + 1].lower()
    return text in FILLERS or text.rstrip(".") in FILLERS or text.startswith("lorem ipsum")


def is_no_title(title: str) -> bool:
    """Also a file's name, a camera's numbering or a bare link."""
    return is_filler(title) or any(
        pattern.fullmatch(title.lower()) for pattern in (_FILE_NAME, _UNNAMED, _LINK)
    )


def adds_nothing(description: str, title: str) -> bool:
    """A bare link, or only the title again."""
    if len(description) > 2 * len(title) + 100:
        return False
    return bool(_LINK.fullmatch(description)) or words(description) in (
        words(title),
        words(title) * 2,
    )
