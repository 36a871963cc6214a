"""JSON-LD values, each of which may be a text, an object or a list of either."""

import re
from collections.abc import Mapping
from typing import Any

from metadata.sources.packs.fields import text, texts

Node = Mapping[str, Any]


def each(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def nodes(value: Any) -> list[Node]:
    return [item for item in each(value) if isinstance(item, dict)]


def first(node: Node, *names: str) -> str:
    return next((found[0] for name in names if (found := labels(node.get(name)))), "")


def labels(value: Any) -> list[str]:
    """What each text, value, concept or thing is called, or else its address."""
    return list(filter(None, map(_label, each(value))))


def _label(item: Any) -> str:
    if not isinstance(item, dict):
        return text(item)
    person = f"{text(item.get('givenName'))} {text(item.get('familyName'))}".strip()
    # A language map has only language tags as keys.
    by_language = [item[tag] for tag in item if re.fullmatch(r"(?!id)[a-z]{2}(-\w+)?", tag)]
    named = first(item, "@value", "name", "schema:name", "prefLabel", "en") or person
    return named or next(iter(labels(by_language) or addresses(item)), "")


def addresses(value: Any) -> list[str]:
    found = []
    for item in each(value):
        names = ("url", "contentUrl", "@id", "id", "@value")
        options = texts([item.get(name) for name in names] if isinstance(item, dict) else item)
        found += [option for option in options if option.lower().startswith(("http", "//"))][:1]
    return found
