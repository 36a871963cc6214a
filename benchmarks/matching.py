"""Ranking videos for the skills that they were collected for, by title, description and length."""

import csv
import json
import os
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any

import django
import numpy as np

from benchmarks.site import DATA, home

VIDEOS = DATA / "labels" / "videos-by-skill.csv"
Ranker = Callable[[str], Iterable[int]]


def main() -> None:
    if not VIDEOS.exists():
        print(f"matching: skipped, since {VIDEOS} is absent; set OERDASH_TEST_DATA")
        return
    with home(embeddings="hub") as environment:
        os.environ.update(environment)
        django.setup()
        measure(load())


def load() -> dict[str, set[int]]:
    """Stores the videos in an empty catalogue, and gives each skill's."""
    from django.core.management import call_command

    from metadata.catalog.links import parse_link
    from metadata.catalog.models import Address
    from metadata.sources.record import Record
    from metadata.sources.tables.values import seconds
    from metadata.sources.writer import write
    from recommender.skills.bundled import load_skills

    call_command("migrate", verbosity=0, skip_checks=True)
    load_skills()
    with VIDEOS.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    write(
        [
            Record(
                *(row["url"], [row["url"]], row["title"]),
                source="YouTube",
                description=row["description"],
                duration=seconds(row["length"]),
            )
            for row in rows
        ]
    )
    ids, wanted = dict(Address.objects.values_list()), defaultdict(set)
    for row in rows:
        wanted[row["main_subject"]].add(ids[parse_link(row["url"]).key])
    return wanted


def mean_average_precision(ranker: Ranker, wanted: dict[str, set[int]]) -> float:
    """A video that a ranker leaves out counts as never found."""
    each = []
    for name, videos in wanted.items():
        hits = np.array([video in videos for video in ranker(name)], dtype=float)
        each.append((hits * hits.cumsum() / np.arange(1, len(hits) + 1)).sum() / len(videos))
    return float(np.mean(each))


def measure(wanted: dict[str, set[int]]) -> None:
    from oerdash.background.progress import silent
    from recommender.matching import in_use
    from recommender.matching.embedding.catalogue import embed_some
    from recommender.matching.embedding.files import fetch_encoder
    from recommender.matching.examining import examine, terms_of
    from recommender.matching.matcher import find_matches
    from recommender.matching.reading import Reading
    from recommender.matching.scoring import fit_by
    from recommender.matching.training import examples, fitting
    from recommender.skills.lookup import find_skill
    from recommender.skills.models import Skill

    bundled = {name: find_skill(name) for name in wanted}
    table = examples.load(in_use.EXAMPLES_FILE)
    table = examples.chosen(table, ~np.isin(table["skill"], [s.name for s in bundled.values()]))
    forests = {name: fitting.grow(table, name) for name in fitting.RECIPES}
    described = json.loads((VIDEOS.parent / "data-scientist-skills.json").read_text("utf-8"))
    descriptions = {each["skill"]: each["description"] for each in described}

    def ranked(skill: Skill, score: Callable[[Any], Any]) -> list[int]:
        candidates = examine(terms_of(skill), Reading())
        order = np.argsort(-score(candidates.columns), kind="stable")
        return [candidates.videos[row].id for row in order]

    def report(title: str, skill_of: Callable[[str], Skill]) -> float:
        def offered(name: str) -> list[int]:
            return [match.resource_id for match in find_matches(skill_of(name), Reading(), forests)]

        whole = mean_average_precision(
            lambda name: ranked(skill_of(name), lambda c: fit_by(forests, c)), wanted
        )
        cut = mean_average_precision(offered, wanted)
        print(f"  {title}: {whole:.3f} by score; {cut:.3f} cut off as learners get it")
        return whole

    print(f"matching: mean average precision over {len(wanted)} skills, none trained on")
    report("ours before the embeddings arrive, bundled skill", bundled.get)
    report("ours before the embeddings arrive, name only", lambda name: Skill(name=name))
    embed_some(0, fetch_encoder(), silent)
    ours = report("ours, bundled skill", bundled.get)
    report("ours, name only", lambda name: Skill(name=name))
    rules = mean_average_precision(lambda n: ranked(bundled[n], lambda c: c["rules"]), wanted)
    print(f"  our rules alone: {rules:.3f}")
    for title, ranker in baselines(wanted, descriptions).items():
        theirs = mean_average_precision(ranker, wanted)
        print(f"  {title}: {theirs:.3f}, ratio {ours / theirs:.2f}")


def baselines(wanted: dict[str, set[int]], descriptions: dict[str, str]) -> dict[str, Ranker]:
    from sklearn.feature_extraction.text import TfidfVectorizer

    from recommender.matching import published
    from recommender.matching.reading import read
    from recommender.matching.training.examples import joined

    videos = list(read(sorted(set().union(*wanted.values()))).values())
    ids = np.array([video.id for video in videos])
    vectors = published.WordVectors.trained([published.text_of(video) for video in videos])
    tables = {name: published.features(descriptions[name], videos, vectors) for name in wanted}

    def forest(name: str) -> Any:
        """It needs word vectors of these very texts, so it learns from the other 15 skills."""
        others = [other for other in wanted if other != name]
        fits = np.concatenate([np.isin(ids, list(wanted[other])) for other in others])
        model = published.PublishedModel.train(vectors, joined(tables[o] for o in others), fits)
        return ids[np.argsort(-model.forest.predict(tables[name]), kind="stable")]

    tf_idf = TfidfVectorizer(token_pattern=r"\w+")
    titles = tf_idf.fit_transform(video.title for video in videos)
    return {
        "the published forest": forest,
        "its word vectors alone": lambda name: ids[np.argsort(-tables[name]["similarity"])],
        "TF-IDF of name and title": lambda name: ids[
            np.argsort(-(titles @ tf_idf.transform([name]).T).toarray().ravel(), kind="stable")
        ],
    }


if __name__ == "__main__":
    main()
