"""Telling talks for beginners from the rest, at conferences that were left out of training."""

import os

import django
import numpy as np

from benchmarks.site import DATA, home

TALKS = DATA / "labels" / "talk-levels.jsonl"


def main() -> None:
    if not TALKS.exists():
        print(f"levels: skipped, since {TALKS} is absent; set OERDASH_TEST_DATA")
        return
    with home(embeddings="hub") as environment:
        os.environ.update(environment)
        django.setup()
        measure()


def measure() -> None:
    from django.core.management import call_command
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.linear_model import LogisticRegression
    from sklearn.metrics import roc_auc_score
    from sklearn.pipeline import make_pipeline

    from metadata.sources.ingest import ingest
    from recommender.matching.embedding.files import fetch_encoder
    from recommender.matching.features.audience import Audience
    from recommender.matching.subject import Video
    from recommender.matching.training import labelled

    call_command("migrate", verbosity=0, skip_checks=True)
    ingest([DATA / "packs" / "pyvideo--data.tar.gz"])
    own = labelled.labelled_talks(fetch_encoder())
    events = labelled.programme_talks(TALKS, fetch_encoder())
    scores = []
    for event, (talks, is_easy) in events.items():
        if len(set(is_easy)) < 2:
            continue
        others = [each for name, each in events.items() if name != event]
        audience = Audience.train(own, labelled.pooled(others))
        baseline = make_pipeline(
            TfidfVectorizer(sublinear_tf=True), LogisticRegression(class_weight="balanced")
        )
        baseline.fit(
            [f"{talk.title} {talk.description}" for each, _ in others for talk in each],
            np.concatenate([each for _, each in others]),
        )
        predictions = (
            [audience.ease(talk) for talk in talks],
            [audience.ease(Video(0, talk.title, talk.description)) for talk in talks],
            baseline.decision_function([f"{talk.title} {talk.description}" for talk in talks]),
        )
        scores.append([roc_auc_score(is_easy, each) for each in predictions])
    ours, by_words, theirs = np.mean(scores, axis=0)
    print(f"levels: mean AUC for beginner against the rest, over {len(scores)} conferences")
    print(f"  ours {ours:.3f}; before the embeddings arrive {by_words:.3f}")
    print(f"  balanced logistic regression on TF-IDF {theirs:.3f}, ratio {ours / theirs:.2f}")


if __name__ == "__main__":
    main()
