"""The records to export, each as values by column. `lists/exported.py` reads them back."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django.db.models import Exists, OuterRef, QuerySet

from metadata.catalog.models import Resource
from metadata.catalog.source_names import YOUTUBE_API
from metadata.review.models import Flag

Row = dict[str, Any]

# Each column, and where it is stored.
_STORED = {
    "url": "url",
    "title": "title",
    "availability_score": "score__availability",
    "normal_score": "score__normal",
    "predicted_quality": "score__predicted",
    "flags": "pk",
    "flag_reasons": "pk",
    **{name: name for name in ("description", "creator", "source", "subjects")},
    "level": "stated_level",
    "language": "language",
    "length_seconds": "duration",
    "accessibility": "accessibility",
    "caption_languages": "caption_codes",
    **{name: name for name in ("licence", "published", "is_video", "kind")},
    "country_of_origin": "origin",
    "dubs": "dubs",
    "quality_controlled": "controlled",
    "series": "series__title",
    "series_kind": "series__kind",
    **{name: name for name in ("unit", "position", "page_url", "thumbnail_url")},
    "length_origin": "duration_source",
    **{name: name for name in ("hidden", "edited_fields", "invalid", "description_withheld")},
}
COLUMNS = [*_STORED, "oerdash_export"]
_CHUNK = 500


@dataclass(frozen=True)
class Selection:
    source: str = ""
    videos: bool = False
    flagged: bool = False
    below: float | None = None  # the normal score

    def resources(self) -> QuerySet[Resource]:
        # A merged duplicate's link now leads to the record that was kept.
        found = Resource.objects.filter(merge__isnull=True)
        # A file would keep YouTube's data for longer than its policy allows.
        found = found.exclude(source=YOUTUBE_API)
        if self.source:
            found = found.filter(source=self.source)
        if self.videos:
            found = found.filter(is_video=True)
        if self.flagged:
            found = found.filter(Exists(_open_flags().filter(resource=OuterRef("pk"))))
        if self.below is not None:
            found = found.filter(score__normal__lt=self.below)
        return found


def chunks(selection: Selection, form: str) -> Iterator[list[Row]]:
    """Short queries, so that a slow download keeps no cursor open."""
    stored = selection.resources().order_by("pk").values_list(*_STORED.values())
    last = 0
    while found := list(stored.filter(pk__gt=last)[:_CHUNK]):
        rows: list[Row] = [dict(zip(COLUMNS, (*values, form), strict=True)) for values in found]
        last = rows[-1]["flags"]
        flags = defaultdict(list)
        own = _open_flags().filter(resource__in=[row["flags"] for row in rows]).order_by("pk")
        for pk, kind, reason in own.values_list("resource", "kind", "reason"):
            flags[pk].append((kind, reason))
        yield [_completed(row, flags[row["flags"]]) for row in rows]


def _open_flags() -> QuerySet[Flag]:
    return Flag.objects.filter(state=Flag.State.OPEN)


def _completed(row: Row, flags: list[tuple[str, str]]) -> Row:
    row["flags"] = list(dict.fromkeys(kind for kind, _ in flags))
    row["flag_reasons"] = "\n".join(reason for _, reason in flags)
    row["caption_languages"] = row["caption_languages"].split()
    row["published"] = row["published"] and row["published"].isoformat()
    for name in ("availability_score", "normal_score", "predicted_quality"):
        row[name] = row[name] and round(row[name], 4)
    return row
