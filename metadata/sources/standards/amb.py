"""Where a record departs from AMB, the Allgemeines Metadatenprofil für Bildungsressourcen.

The rules follow the JSON Schema at https://w3id.org/kim/amb/. A concept's address is checked for
its vocabulary, and not looked up in it.
"""

import re
from collections.abc import Callable, Mapping
from typing import Any

from metadata.sources.packs.fields import mapping, mappings, texts

Test = Callable[[Any], object]


def is_amb(node: Mapping[str, Any]) -> bool:
    if any("w3id.org/kim/amb" in address for address in texts(node.get("@context"))):
        return True
    return (
        "id" in node and isinstance(node.get("type"), list) and "LearningResource" in node["type"]
    )


def faults(node: Mapping[str, Any]) -> list[str]:
    lacking = [f"{name} is missing" for name in _REQUIRED if name not in node]
    return lacking + [
        f"{name} must be {wanted}"
        for names, wanted, test in _RULES
        for name in names.split()
        if name in node and not test(node[name])
    ]


def _like(pattern: str) -> Test:
    return lambda value: isinstance(value, str) and re.fullmatch(pattern, value, re.S)


def _list(each: Test, one: Test = lambda _: True) -> Test:
    return lambda v: isinstance(v, list) and all(map(each, v)) and (not v or any(map(one, v)))


def _object(*required: str, **tests: Test) -> Test:
    """Each of `required` is a name, or several with spaces, of which one must be there."""
    return lambda value: (
        isinstance(value, dict)
        and all(not value.keys().isdisjoint(names.split()) for names in required)
        and all(test(value[name]) for name, test in tests.items() if name in value)
    )


def _concept(vocabulary: str = "") -> Test:
    address = _like(rf"https?://({vocabulary}).+") if vocabulary else _URI
    return _object("id", id=address, prefLabel=lambda label: isinstance(label, dict))


def _is_context(value: Any) -> bool:
    has_language = any(_LANGUAGE(mapping(item).get("@language")) for item in mappings(value))
    return has_language and any(map(_like(r"https://w3id\.org/kim/amb/.*context\.jsonld"), value))


def _agent(types: str = "Person|Organization") -> Test:
    return _object("type", "name", type=_like(types), affiliation=_object("name"))


_REQUIRED = ["@context", "id", "type", "name"]
_TEXT, _URI, _LANGUAGE = _like(".*"), _like(r"[a-zA-Z][\w+.-]*:\S+"), _like("[a-z]{2}")
_DATE, _DIGITS = _like(r"\d{4}-\d\d-\d\d(T.+)?"), _like(r"\d+")
_LICENCE = _like(
    r"https?://(creativecommons\.org/(licen[sc]es|publicdomain)/|www\.gnu\.org/licenses/"
    r"|www\.apache\.org/licenses/|opensource\.org/licenses/MIT|www\.opensource\.org/licenses/BSD).*"
)
_SUBJECT = _concept(r"w3id\.org/kim/(hochschulfaechersystematik|schulfaecher)/")
_KIND = _concept(r"w3id\.org/(kim/hcrt|openeduhub/vocabs/new_lrt)/")
_MEDIA = _object("contentUrl embedUrl", bitrate=_DIGITS, contentSize=_DIGITS)
_PAGE = _object("id", type=_like("WebContent"), dateCreated=_DATE, dateModified=_DATE)
_RULES: list[tuple[str, str, Test]] = [
    ("@context", "a list with AMB's context and a two-letter @language", _is_context),
    ("id image", "an address", _URI),
    (
        "type",
        "a list of schema.org names with LearningResource",
        _list(_like(r"\w+"), _like("LearningResource")),
    ),
    ("name description", "text", _TEXT),
    ("keywords", "a list of texts", _list(_TEXT)),
    ("inLanguage", "a list of two-letter codes", _list(_LANGUAGE)),
    ("dateCreated datePublished dateModified", "a date as YYYY-MM-DD", _DATE),
    ("duration", "an ISO 8601 duration", _like(r"P(\d+[YMWD])*(T([\d.]+[HMS])+)?")),
    ("isAccessibleForFree", "true or false", lambda value: isinstance(value, bool)),
    ("license", "an object with the id of an open licence", _object("id", id=_LICENCE)),
    ("about", "a list of concepts, one from a KIM subject list", _list(_concept(), _SUBJECT)),
    ("learningResourceType", "a list of concepts, one from HCRT or OEH", _list(_concept(), _KIND)),
    (
        "educationalLevel",
        "a list of KIM's educational levels",
        _list(_concept(r"w3id\.org/kim/educationalLevel/")),
    ),
    ("audience teaches assesses competencyRequired", "a list of concepts", _list(_concept())),
    ("conditionsOfAccess interactivityType", "a concept with an id", _concept()),
    ("creator contributor publisher", "a list of named people or organisations", _list(_agent())),
    ("funder", "a list of named funders", _list(_agent("Person|Organization|FundingScheme"))),
    ("isBasedOn", "a list of works with an id or a name", _list(_object("id name"))),
    ("isPartOf hasPart", "a list of works with an id", _list(_object("id"))),
    ("mainEntityOfPage", "a list of WebContent with an id and ISO dates", _list(_PAGE)),
    ("encoding", "a list of media with an address, and sizes in digits", _list(_MEDIA)),
    ("trailer", "a medium with an address, and sizes in digits", _MEDIA),
    ("caption", "a list of files in one language each", _list(_object("id", inLanguage=_LANGUAGE))),
]
