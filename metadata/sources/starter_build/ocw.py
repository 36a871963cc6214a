"""The starter list's OpenCourseWare courses, spelled as their packs spell them."""

from collections.abc import Iterator
from typing import Any

from metadata.catalog.links import youtube_url
from metadata.sources.packs.fields import texts
from metadata.sources.packs.ocw.reader import LICENCE, SOURCE
from metadata.sources.record import Record, unit_name

EDITIONS = {
    "15-071-the-analytics-edge-spring-2017": "15.071, Spring 2017",
    "8-01sc-classical-mechanics-fall-2016": "8.01SC, Fall 2016",
    "6-050j-information-and-entropy-spring-2008": "6.050J, Spring 2008",
    "ec-711-d-lab-energy-spring-2011": "EC.711, Spring 2011",
}


def records(videos: list[dict[str, Any]]) -> Iterator[Record]:
    for course, edition in EDITIONS.items():
        # The packs have no page for a video without a YouTube id, and positions must agree.
        own = {v["youtube_id"]: v for v in videos if v["course"] == course and v["youtube_id"]}
        for position, video in enumerate(sorted(own.values(), key=lambda v: v["order"]), 1):
            yield _record(video, edition, position)


def _record(video: dict[str, Any], edition: str, position: int) -> Record:
    end = max((cue["last_word_ms"] for cue in video["transcript"] or []), default=0)
    return Record(
        "",
        [youtube_url(video["youtube_id"]), *texts(video["mp4"])],
        " ".join(video["title"].split()),
        source=SOURCE,
        creator=SOURCE,
        description_withheld=bool((video["description"] or "").strip()),
        language="en",
        licence=LICENCE,
        duration=round(end / 1000) or None,
        duration_source="captions" if end else "stated",
        subjects=[video["course_title"]],
        stated_level=video["course_level"],
        series=video["course_title"],
        series_edition=edition,
        unit=unit_name(video["section_path"], video["title"]),
        position=position,
        captions={"en": []} if end else {},
    )
