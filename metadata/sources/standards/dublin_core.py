"""Simple and qualified Dublin Core, and DSpace's forms of it."""

import html
from collections import defaultdict
from datetime import date
from typing import Any
from xml.etree.ElementTree import Element

from metadata.catalog.licences import is_known, licence_name
from metadata.sources.record import Unreadable
from metadata.sources.standards.elements import name_of, text_of
from metadata.sources.tables.values import day, is_length, items

_RDF = "{http://www.w3.org/1999/02/22-rdf-syntax-ns#}"


def term_of(element: Element) -> str:
    """Such as "title" or "date.issued"; empty for an element that is not Dublin Core."""
    if element.tag.startswith("{http://purl.org/dc/"):
        return name_of(element.tag)
    if name_of(element.tag) in ("dcvalue", "field") and (name := element.get("element")):
        return f"{name}.{element.get('qualifier', 'none')}".lower().removesuffix(".none")
    return ""


def is_record(element: Element) -> bool:
    return name_of(element.tag) == "dc" or any(
        term_of(child) in ("title", "identifier") for child in element
    )


def cells_of(record: Element) -> dict[str, Any]:
    terms = defaultdict(list)
    for child in record:
        # Some write a <dc> record's elements with no namespace.
        if value := text_of(child) or child.get(f"{_RDF}resource"):
            terms[term_of(child) or name_of(child.tag)].append(value)

    def every(names: str) -> list[str]:
        return [value for name in names.split() for value in terms[name]]

    def first(names: str) -> str:
        return next(iter(every(names)), "")

    # Zenodo escapes its HTML twice.
    about = first("abstract description.abstract description")
    rights = [text for text in every("license rights.uri rights") if "semantics/" not in text]
    known = [text for text in rights if is_known(licence_name(text))]
    # A format or an extent may be a length, a size or a count of pages.
    lengths = [text for text in every("extent format.extent format") if is_length(text)]
    # DSpace lists the days on which it took a work in before that of the work itself.
    earliest = min(terms["date"], key=_day_or_last, default="")
    return {
        "oerdash_standard": "Dublin Core",
        "identifier": [record.get(f"{_RDF}about"), *every("identifier.uri identifier")],
        "title": first("title"),
        "description": html.unescape(about) if "&lt;/" in about else about,
        "creator": " * ".join(
            every("creator contributor.author") or every("contributor publisher")
        ),
        "language": every("language language.iso"),
        "licence": next(iter(known or rights), ""),
        "duration": next(iter(lengths), ""),
        "published": first("issued date.issued created date.created") or earliest,
        "subjects": [item for text in every("subject") for item in items(text, ";|")],
        "level": every("educationlevel audience.educationlevel"),
        "accessibility": every("accessibility accessibilityfeature"),
        "kind": [text.rpartition("semantics/")[2] for text in every("type")],
        "format": [text for text in every("format format.mimetype medium") if text not in lengths],
    }


def _day_or_last(text: str) -> date:
    try:
        return day(text)
    except Unreadable:
        return date.max
