"""Real videos for the simulation, as the product reads and matches them in a throw-away site."""

import csv
import os
from dataclasses import dataclass, replace

import django
import numpy as np

from benchmarks.site import DATA, home
from recommender.learning.descent import Array
from recommender.learning.situation import Pool

YOUTUBE = DATA / "labels" / "videos-by-skill.csv"
SKILLS = [
    *("Python", "Statistics", "Probability", "Machine learning", "Data analysis", "Databases"),
    *("Deep learning", "Django", "Data science", "Data visualisation", "Nursing", "Finance"),
]
LEAST_VIDEOS = 25


@dataclass(frozen=True)
class Shelf:
    """One skill's videos at one level, with what a learner sees of them but no ranker does."""

    pool: Pool
    level: int
    likes: Array  # less dislikes
    titles: list[str]
    makers: list[str]


def load() -> dict[str, list[Shelf]]:
    with home() as environment:
        os.environ.update({"OERDASH_EMBEDDINGS": "off"} | environment)
        django.setup()
        return _collections()


def _collections() -> dict[str, list[Shelf]]:
    # Imported late: they need the throw-away site's settings.
    from metadata.catalog.links import parse_link
    from metadata.catalog.models import Address, Resource
    from metadata.sources.ingest import ingest
    from metadata.sources.packs.pinned import PACKS
    from oerdash.bootstrap import prepare
    from recommender.learning.models import Tally

    prepare()
    ingest([DATA / "packs" / pack.archive_name for pack in PACKS.values() if not pack.data_files])
    catalogue = _shelves(SKILLS, by_level=True)

    Resource.objects.update(hidden=True)
    ingest([YOUTUBE])
    with YOUTUBE.open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    for row in rows:
        address = Address.objects.filter(key=parse_link(row["url"]).key).first()
        if address and row["likes"] and row["dislikes"]:
            net = {"net_likes": int(float(row["likes"]) - float(row["dislikes"]))}
            Tally.objects.update_or_create(resource_id=address.resource_id, defaults=net)
    # A skill has too few of these to part them by level.
    youtube = _shelves(sorted({row["main_subject"] for row in rows}), by_level=False)
    return {"YouTube videos with their likes": youtube, "Courses and talks of the packs": catalogue}


def _shelves(names: list[str], by_level: bool) -> list[Shelf]:
    from metadata.catalog.models import Resource
    from recommender.learning.pools import pool_of
    from recommender.matching.matcher import match_skill
    from recommender.skills.lookup import find_skill
    from recommender.skills.models import Skill

    shelves = []
    for name in names:
        skill = find_skill(name) or Skill.objects.create(name=name)
        match_skill(skill)
        pool = pool_of(skill)
        if not by_level:
            pool = replace(pool, level=0 * pool.level, topic_level=0 * pool.level)
        found = Resource.objects.select_related("tally").in_bulk(pool.row_of)
        videos = [found[pk] for pk in pool.row_of]
        likes = np.array([each.tally.net_likes if hasattr(each, "tally") else 0 for each in videos])
        titles = [each.title for each in videos]
        makers = [f"{each.series_id or each.creator or each.pk}" for each in videos]
        english = pool.spoken.get("en", False) | pool.spoken.get("", False)
        shelves += [
            Shelf(pool, level, likes, titles, makers)
            for level in range(3)
            if np.sum(english & (pool.level == level)) >= LEAST_VIDEOS
        ]
    return shelves
