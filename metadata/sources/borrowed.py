"""Data from YouTube's API, which its policy lends for 30 days.

It never mixes with anyone else's, so that it can be erased without loss: it fills no gap in
another source's resource, and it makes way whole for any other source that brings the video.
"""

from typing import Any

from metadata.catalog.models import LengthSource, Resource, Unavailable
from metadata.catalog.source_names import YOUTUBE_API
from metadata.sources.record import OWN_SOURCE

_BORROWED = (
    "title description creator published subjects language licence accessibility invalid".split()
)


def is_borrowed(resource: Resource, name: str) -> bool:
    """Whether this field's value must not be copied to where it would outlast its 30 days."""
    if resource.source != YOUTUBE_API or name in resource.edited_fields:
        return False
    is_stated = name == "duration" and resource.duration_source != LengthSource.PLAYER
    return is_stated or name in _BORROWED


def blank(name: str) -> Any:
    return Resource._meta.get_field(name).get_default()  # type: ignore[union-attr]


def plain_title(resource: Resource) -> str:
    return f"YouTube video {resource.link.key.removeprefix('youtube:')}"[:100]


def erase(resource: Resource) -> None:
    """What is left is its link, and whatever curators and learners have added."""
    if is_borrowed(resource, "duration"):
        resource.duration, resource.duration_source = None, ""
    for name in _BORROWED:
        if is_borrowed(resource, name):
            setattr(resource, name, blank(name))


def make_way(resource: Resource, source: str, is_repeat: bool) -> bool:
    """Readies a known resource for a record from this source. False if it must be left alone."""
    if resource.source != YOUTUBE_API:
        return source != YOUTUBE_API
    if source == YOUTUBE_API and is_repeat:
        return False
    erase(resource)
    resource.source = source or OWN_SOURCE
    if resource.unavailable == Unavailable.EXPIRED:
        resource.unavailable = ""
    return True
