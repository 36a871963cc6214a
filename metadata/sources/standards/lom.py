"""Learning Object Metadata, in the IEEE 1484.12.3 binding and the older one of IMS."""

import re
from typing import Any
from xml.etree.ElementTree import Element

from metadata.sources.standards.elements import at, name_of, text_of

_FULL_NAME = re.compile(r"(?:^|\s)(?:FN|ORG)(?:;[^:\n]*)?:(.*?)(?=\s+[A-Z-]+[;:]|\n|$)")
# IEEE's name for each part that holds a value, and IMS's.
_VALUES = ("value", "string", "langstring", "datetime", "duration", "vcard")
# IMS writes a length as an ISO 8601 date and time, such as 0000-00-00T01:20.
_AS_DATE = re.compile(
    r"P?(00\d\d)-(\d\d)-(\d\d)(?:T(\d\d)(?::(\d\d)(?::(\d\d(?:[.,]\d+)?))?)?)?(?:Z|[+-][\d:]+)?"
)


def is_record(element: Element) -> bool:
    return name_of(element.tag) == "lom"


def cells_of(lom: Element) -> dict[str, Any]:
    languages = [code for code in _all(lom, "general/language") if code not in ("x-none", "none")]
    names = _all(lom, "general/identifier/entry", "general/catalogentry/entry")
    return {
        "oerdash_standard": "LOM",
        "identifier": _all(lom, "technical/location") + names,
        "title": _first(lom, "general/title"),
        "description": "\n\n".join(_all(lom, "general/description")),
        "creator": " * ".join(_people(lom)),
        "language": languages,
        "licence": _licence(lom),
        "duration": _length(_first(lom, "technical/duration", "educational/typicallearningtime")),
        "published": _first(lom, "lifecycle/contribute/date"),
        "subjects": _all(lom, "general/keyword") + _classified(lom, "discipline", "idea"),
        "level": list(
            dict.fromkeys(
                _classified(lom, "educational level")
                or _all(lom, "educational/context", "educational/difficulty")
            )
        ),
        "accessibility": _classified(lom, "accessibility restrictions"),
        "kind": _all(lom, "educational/learningresourcetype"),
        "format": _all(lom, "technical/format"),
    }


def _value(element: Element) -> str:
    """Of a text in several languages, the first; of a term, its value and not its vocabulary."""
    for child in element:
        if name_of(child.tag) in _VALUES and (found := _value(child)):
            return found
    return (element.text or "").strip()


def _all(element: Element, *paths: str) -> list[str]:
    return [found for path in paths for item in at(element, path) if (found := _value(item))]


def _first(element: Element, *paths: str) -> str:
    return next(iter(_all(element, *paths)), "")


def _length(text: str) -> str:
    found = _AS_DATE.fullmatch(text)
    return "P{}Y{}M{}DT{}H{}M{}S".format(*found.groups("0")) if found else text


def _people(lom: Element) -> list[str]:
    """The authors, or else whoever contributed."""
    parts = at(lom, "lifecycle/contribute")
    authors = [part for part in parts if _first(part, "role").lower() == "author"]
    cards = [card for part in authors or parts for card in _all(part, "entity", "centity")]
    return list(dict.fromkeys(filter(None, map(_name_on, cards))))


def _name_on(card: str) -> str:
    if "VCARD" not in card.upper():
        return card
    names = sorted(_FULL_NAME.finditer(card[:2000]), key=lambda found: "FN" not in found[0][:3])
    return re.sub(r"\\([,;])", r"\1", names[0][1]).strip() if names else ""


def _licence(lom: Element) -> str:
    # The standard's own answer is yes or no; some profiles put the licence there.
    stated = _first(lom, "rights/copyrightandotherrestrictions")
    if stated.lower() not in ("", "yes", "no"):
        return stated
    return _first(lom, "rights/description")


def _classified(lom: Element, *purposes: str) -> list[str]:
    """The narrowest named term of each path, and the keywords, under these purposes."""
    found = []
    for part in at(lom, "classification"):
        if _first(part, "purpose").lower() in purposes:
            for path in at(part, "taxonpath"):
                entries = [item for item in path.iter() if name_of(item.tag) == "entry"]
                found += [_value(item) for item in entries if text_of(item)][-1:]
            found += _all(part, "keyword")
    return found
