"""Bytes as text, and marked-up text as plain text.

Its libraries are imported on use: a web process seldom needs them, and they take 5 MB.
"""

import html
import json
import re
from functools import cache
from typing import Any

from metadata.sources.record import NotAnInput, Unreadable

MAX_DEPTH = 64  # of JSON and XML
TOO_DEEP = f"it is nested more than {MAX_DEPTH} levels deep"

# Among all code pages, the detector would often take a short Western file for another.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_32", "cp1252"]
_HTML = re.compile(r"</(?:p|a|b|i|em|strong|li|div|span|h\d)>|<br\s*/?>", re.I)
_RST = [
    (mark, re.compile(pattern, re.M), plain)
    for mark, pattern, plain in [
        (".. ", r"^ *\.\. (?:_.*|(?:\|.+\| )?[\w-]+::.*(?:\n +:[\w-]+:.*)*)$", ""),
        ("", r"^([-=~^#*+_])\1{2,} *$", ""),
        ("`_", r"`<([^<>`]+)>`__?", r"\1"),
        ("`_", r"`([^`<]+?)\s*(?:<[^<>`]+>)?`__?", r"\1"),
        ("](", r"\[([^\[\]]+)\]\(https?://[^()\s]+\)", r"\1"),
        ("`", r"(?::\w+:)?(`{1,2})([^`]+)\1", r"\2"),
        ("*", r"(?<![\w*\\])(\*{1,2})(?=[^\s*])([^*]+)(?<=[^\s\\])\1(?![\w*])", r"\2"),
        ("::", r"^ *::$|(?<=:):$", ""),
        ("+-", r"^\+[-=+]+\+ *\n?", ""),
        ("|", r"^\|(?: |$)| \|$", ""),
        ("\\", r"\\ |\\([_*`|\\])", r"\1"),
    ]
]
# A line that an editor broke for its length, unless a list item or a time mark follows.
_WRAPPED = re.compile(r"(?<=[^\n]{55})\n *(?![-*+•] |\d+[.):]|\s)")


def encoding_of(data: bytes) -> str:
    from charset_normalizer import from_bytes

    possible = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1.0)
    if (best := possible.best()) is None:
        raise NotAnInput("it is not text in UTF-8, UTF-16 or Windows-1252")
    # Windows-1252 text is hardly ever valid UTF-8 as well.
    is_utf_8 = best.encoding in ("utf_8", "cp1252") and "utf_8" in [m.encoding for m in possible]
    return "utf_8_sig" if is_utf_8 else best.encoding


def decode(data: bytes) -> str:
    return data.decode(encoding_of(data))


def parse_json(data: bytes | str, *, strict: bool = True) -> Any:
    try:
        value = json.loads(data, strict=strict)
    except RecursionError:
        raise Unreadable(TOO_DEEP) from None
    except ValueError as error:
        raise Unreadable(f"it is not valid JSON: {error}") from None
    check_depth(value)
    return value


def check_depth(value: Any) -> None:
    level = [value]
    for _ in range(MAX_DEPTH + 1):
        outer = [item for item in level if type(item) in (dict, list)]
        if not outer:
            return
        level = [
            inner for item in outer for inner in (item.values() if type(item) is dict else item)
        ]
    raise Unreadable(TOO_DEEP)


def strip_tags(text: str) -> str:
    import nh3

    return html.unescape(nh3.clean(text, tags=set()))


def from_html(text: str) -> str:
    """Leaves alone text without real tags, in which "a < b" or "<dialog>" is meant as written."""
    if "<" in text and _HTML.search(text):
        text = re.sub(r"(?i)<br\s*/?>\n?", "\n", text)
        text = re.sub(r"(?i)</(?:p|div|h\d|[uo]l)>", "\n\n", text)
        text = re.sub(r"(?i)\s*<li\b[^>]*>\s*", "\n- ", text)
        return _tidy(strip_tags(text))
    return (
        re.sub(r"&#?\w+;", lambda entity: html.unescape(entity[0]), text) if "&" in text else text
    )


@cache
def _markdown() -> Any:
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark").enable("table")


def from_markdown(text: str) -> str:
    return from_html(f"<div>{_markdown().render(text)}</div>")


def from_rst(text: str) -> str:
    """Covers the markup of abstracts. Docutils would take a minute over PyVideo's."""
    text = text.replace("\r\n", "\n")
    for mark, pattern, plain in _RST:
        if mark in text:
            text = pattern.sub(plain, text)
    return _tidy(_WRAPPED.sub(" ", from_html(text)))


def _tidy(text: str) -> str:
    lines = "\n".join(" ".join(line.split()) for line in text.splitlines())
    return re.sub(r"\n\n\n+", "\n\n", lines).strip()
