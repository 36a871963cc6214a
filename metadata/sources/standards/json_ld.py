"""schema.org, LRMI and AMB in JSON-LD. Contexts are never fetched."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from metadata.sources.packs.fields import text, texts
from metadata.sources.standards import amb
from metadata.sources.tables.values import LISTS, items

Node = Mapping[str, Any]

OWN_TERMS = "oerdash:"  # an export's fields for which schema.org has no property
_VIDEO = re.compile(r"(?i)Video|Clip|Movie")
_WHOLE = re.compile(r"(?i)Video|Clip|Movie|LearningResource")
_RESOURCE = re.compile(
    rf"{_WHOLE.pattern}|Book|Article|Document|Podcast|Episode|TrainingMaterial|SoftwareSourceCode"
    r"|(Course|CreativeWork|Chapter|AudioObject|ImageObject|MediaObject|Dataset|Quiz|Guide|HowTo"
    r"|Thesis|Report|Syllabus|Application|Game)$"
)
_LRMI = frozenset(["learningResourceType", "educationalLevel", "educationalUse", "teaches"])
_PREFIX = re.compile(
    r"^(?:https?://schema\.org/|http://purl\.org/dcx/lrmi-terms/|(?:schema|sdo|lrmi):)"
)
_DEEPEST = 6


def is_node(item: Node) -> bool:
    return "@type" in item or ("type" in item and "@graph" not in item and _is_aliased(item))


def _is_aliased(item: Node) -> bool:
    """schema.org's and AMB's contexts let "type" and "id" stand for "@type" and "@id"."""
    is_amb = "name" in item and "id" in item and "LearningResource" in texts(item["type"])
    return is_amb or "@context" in item


def other_type(node: Node) -> str:
    """The type of a node that is no learning resource."""
    types = _types(node)
    is_resource = any(map(_RESOURCE.search, types)) or not _LRMI.isdisjoint(node)
    return "" if is_resource else ", ".join(types)


def resources_in(node: Node) -> list[Node]:
    """The node, and the videos of a course or an article."""
    if any(map(_WHOLE.search, _types(node))):
        return [node]
    videos = list(_videos(list(node.values()), 0))
    return videos if videos and not _links(node) else [node, *videos]


def cells_of(given: Node) -> dict[str, Any]:
    node = {_plain(name): value for name, value in given.items()}
    own = {name[len(OWN_TERMS) :]: node[name] for name in node if name.startswith(OWN_TERMS)}
    types = [name for name in _types(node) if name not in ("LearningResource", "CreativeWork")]
    keywords = node.get("keywords")
    subjects = items(keywords, LISTS) if isinstance(keywords, str) else _labels(keywords)
    is_video = any(map(_VIDEO.search, types))
    cells: dict[str, Any] = {
        "oerdash_standard": "schema.org",
        "url": _links(node),
        "mp4": _files(node) if is_video else [],
        "title": _first(node, "name", "headline", "title"),
        "description": _first(node, "description", "abstract"),
        "creator": _labels(node.get("creator")) or _labels(node.get("author")),
        "publisher": _first(node, "publisher", "provider"),
        "language": _languages(node.get("inLanguage")),
        "licence": next(iter(_addresses(node.get("license")) or _labels(node.get("license"))), ""),
        "duration": _first(node, "duration", "timeRequired"),
        "published": _first(node, "datePublished", "uploadDate", "dateCreated", "copyrightYear"),
        "subjects": subjects,
        "discipline": _labels(node.get("about")) + _aligned(node, "educationalSubject"),
        "level": ", ".join(
            _labels(node.get("educationalLevel")) or _aligned(node, "educationalLevel")
        ),
        "accessibility": _labels(node.get("accessibilityFeature")) or _accessibility(node),
        "caption_languages": _caption_languages(node),
        "kind": _labels(node.get("learningResourceType")),
        "medium": types,
        "format": _labels(node.get("encodingFormat")),
        "isbn": _first(node, "isbn"),
        "thumbnail": next(iter(_addresses(node.get("thumbnailUrl") or node.get("image"))), ""),
        "position": _first(node, "position"),
    }
    if own:
        return cells | {"series": _first(node, "isPartOf")} | own
    if amb.is_amb(given):
        cells["invalid"] = {"schema": "; ".join(amb.faults(given))}
    # Anything else may be one of our usual columns, such as "series".
    return cells | {name: node[name] for name in node if name not in cells and name not in _READ}


_READ = frozenset(
    "type name headline author abstract provider license inLanguage keywords contentUrl hidden"
    " educationalLevel learningResourceType accessibilityFeature contributor identifier".split()
)


@lru_cache(maxsize=1024)
def _plain(name: str) -> str:
    return _PREFIX.sub("", name)


def _types(node: Node) -> list[str]:
    return [_plain(name) for name in texts(node.get("@type") or node.get("type"))]


def _each(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _nodes(value: Any) -> list[Node]:
    return [item for item in _each(value) if isinstance(item, dict)]


def _first(node: Node, *names: str) -> str:
    return next((found[0] for name in names if (found := _labels(node.get(name)))), "")


def _labels(value: Any) -> list[str]:
    """What each text, value, concept or thing is called, or else its address."""
    return list(filter(None, map(_label, _each(value))))


def _label(item: Any) -> str:
    if not isinstance(item, dict):
        return text(item)
    person = f"{text(item.get('givenName'))} {text(item.get('familyName'))}".strip()
    # A language map has only language tags as keys.
    by_language = [item[tag] for tag in item if re.fullmatch(r"(?!id)[a-z]{2}(-\w+)?", tag)]
    named = _first(item, "@value", "name", "schema:name", "prefLabel", "en") or person
    return named or next(iter(_labels(by_language) or _addresses(item)), "")


def _addresses(value: Any) -> list[str]:
    found = []
    for item in _each(value):
        names = ("url", "contentUrl", "@id", "id", "@value")
        options = texts([item.get(name) for name in names] if isinstance(item, dict) else item)
        found += [option for option in options if option.lower().startswith(("http", "//"))][:1]
    return found


def _links(node: Node) -> list[str]:
    instances = node.get("hasCourseInstance")
    for name in ("url", "@id", "id", "contentUrl", "embedUrl", "mainEntityOfPage", "identifier"):
        if found := _addresses(node.get(name)):
            return found[:1]
    return _addresses(instances)[:1] or texts(node.get("url"))


def _files(node: Node) -> list[str]:
    """Where a video plays."""
    media = [node, *_nodes(node.get("encoding"))]
    found = [link for item in media for link in _addresses(item.get("contentUrl"))][:1]
    players = _addresses(node.get("embedUrl"))
    return found + [link for link in players if re.search(r"youtu|vimeo", link)]


def _videos(value: Any, depth: int) -> Iterator[Node]:
    for item in _each(value) if depth <= _DEEPEST else []:
        if isinstance(item, dict) and any(map(_VIDEO.search, _types(item))):
            yield from [item] if "name" in item else []
        elif isinstance(item, dict | list):
            yield from _videos(list(item.values()) if isinstance(item, dict) else item, depth + 1)


def _languages(value: Any) -> list[str]:
    codes = [_first(item, "alternateName") for item in _nodes(value)]
    return list(filter(None, codes)) or (items(value, LISTS) or _labels(value))


def _caption_languages(node: Node) -> list[str]:
    tracks = _nodes(node.get("caption"))
    stated = [code for track in tracks for code in _languages(track.get("inLanguage"))]
    return stated + _languages(node.get("subtitleLanguage"))


def _accessibility(node: Node) -> list[str]:
    untold = ["captions"] if node.get("caption") and not _caption_languages(node) else []
    return untold + _labels(node.get("accessibilityControl"))


def _aligned(node: Node, kind: str) -> list[str]:
    """LRMI's older way to give a level or a subject."""
    alignments = _nodes(node.get("educationalAlignment"))
    named = (item.get("targetName") for item in alignments if item.get("alignmentType") == kind)
    return texts(list(named))
