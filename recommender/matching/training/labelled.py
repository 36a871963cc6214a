"""The model-labelled pairs and talks in `data/`, and the programmes' levels of other talks."""

import csv
import json
import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from metadata.catalog.links import parse_link
from metadata.catalog.models import Address, Level
from recommender.matching.embedding.encoder import Encoder
from recommender.matching.embedding.store import vectorise
from recommender.matching.features.audience import Labelled
from recommender.matching.reading import read
from recommender.matching.subject import DATA, Video
from recommender.matching.training.examples import FIT_OF, Label, Origin, is_held_out

_STATED_LEVEL = re.compile(r"\W*audience level\W*\w+", re.I)


def rows_in_catalogue(path: Path) -> Iterable[tuple[int, dict[str, str]]]:
    """Each row of a file of labels whose video the catalogue has, with that video's id."""
    with path.open(encoding="utf-8", newline="") as file:
        rows = [(parse_link(row["url"]).key, row) for row in csv.DictReader(file)]
    ids = dict(Address.objects.filter(key__in={key for key, _ in rows}).values_list())
    return [(ids[key], row) for key, row in rows if key in ids]


def labelled_pairs() -> dict[str, dict[int, Label]]:
    """By skill's name and video. Whole skills are held out, to show how a new one would fare."""
    labels: dict[str, dict[int, Label]] = defaultdict(dict)
    for video, row in rows_in_catalogue(DATA / "pairs.csv"):
        level = Level[row["level"].upper()] if row["level"] else None
        held_out = is_held_out(row["skill"])
        labels[row["skill"]][video] = Label(Origin.MODEL, FIT_OF[row["fit"]], level, 1, held_out)
    return labels


def labelled_talks(encoder: Encoder) -> Labelled:
    difficulty = {pk: int(row["difficulty"]) for pk, row in rows_in_catalogue(DATA / "talks.csv")}
    videos = list(read(list(difficulty)).values())
    vectorise(videos, encoder)
    return videos, -np.array([difficulty[video.id] for video in videos])


def programme_talks(path: Path, encoder: Encoder) -> dict[str, Labelled]:
    """By conference, from JSON Lines with `event`, `title`, `abstract` and `level`."""
    events = defaultdict(list)
    for row in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
        if row["level"]:
            video = Video(0, row["title"], _STATED_LEVEL.sub("", row["abstract"] or ""))
            events[row["event"]].append((video, row["level"] == "beginner"))
    vectorise([video for talks in events.values() for video, _ in talks], encoder)
    return {
        event: ([video for video, _ in talks], np.array([is_easy for _, is_easy in talks]))
        for event, talks in events.items()
    }


def pooled(events: Iterable[Labelled]) -> Labelled:
    """Each talk against its own conference's mean, since some call far more talks easy."""
    events = list(events)
    videos = [video for each, _ in events for video in each]
    return videos, np.concatenate([is_easy - is_easy.mean() for _, is_easy in events])
