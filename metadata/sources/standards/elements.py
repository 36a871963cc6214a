"""Finding XML elements by their own names, whatever their namespace and case."""

from functools import lru_cache
from xml.etree.ElementTree import Element


@lru_cache(maxsize=1024)
def name_of(tag: str) -> str:
    return tag.rpartition("}")[2].lower()


def at(element: Element, path: str) -> list[Element]:
    """A path such as "general/title"."""
    found = [element]
    for step in path.split("/"):
        found = [child for parent in found for child in parent if name_of(child.tag) == step]
    return found


def text_of(element: Element) -> str:
    return "".join(element.itertext()).strip()
