"""Remakes the bundled sentence model: python -m tools.sentences DATA WORK

Needs torch and transformers beside the project's own requirements, and about an hour.
The labels are SkillSpan's training split (Zhang, Jensen, Sonniks and Plank 2022; MIT).
An encoder learns them and labels the adverts, and the small network learns from both.
"""

import argparse
from pathlib import Path

import numpy as np

from oerdash import model_files
from recommender.mining.sentences.holding_out import for_tuning, hold_out
from recommender.mining.sentences.labels import Labelled, read_labels
from recommender.mining.sentences.lexicon import Lexicon
from recommender.mining.sentences.model import SentenceModel
from recommender.mining.sentences.scoring import agreement, evaluate
from recommender.mining.sentences.training import examples_of
from tools.sentences import corpus, student
from tools.sentences.teacher import Teacher

_BUNDLED = Path(__file__).parents[2] / "recommender" / "mining" / "data" / "sentences.npz"
_VARIATIONS = 50_000
_REPEATS = 6  # of people's labels, among the teacher's
_WORDS = 45_000
_STEPS = 30_000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with packs/, labels/ and vacancies/")
    parser.add_argument("work", type=Path, help="keeps the teacher and its answers between runs")
    parser.add_argument("--out", type=Path, default=_BUNDLED)
    parser.add_argument(
        "--tune", action="store_true", help="score on a part of the training split; write nothing"
    )
    options = parser.parse_args()
    options.work.mkdir(parents=True, exist_ok=True)

    training, dev = hold_out(read_labels(options.data / "packs" / "kris927b--SkillSpan.tar.gz"))
    fitting, tuning = for_tuning(training)
    teacher = Teacher(fitting, options.work)
    rows, judged_on = (fitting, tuning) if options.tune else (training, dev)
    model = _distilled(
        teacher, rows, corpus.unlabelled(options.data) + corpus.variations(fitting, _VARIATIONS)
    )
    model.scores = evaluate(model, judged_on)
    logits = teacher.logits([row.text for row in judged_on])
    print("teacher", agreement(np.array([each[0] > 0 for each in logits]), judged_on))
    print("student", model.scores)
    if not options.tune:
        options.out.write_bytes(model.dump())
        if options.out.resolve() == _BUNDLED.resolve():
            model_files.record(_BUNDLED)


def _distilled(teacher: Teacher, rows: list[Labelled], texts: list[str]) -> SentenceModel:
    lexicon = Lexicon(teacher.words()).widened([row.text for row in rows] + texts, _WORDS)
    examples = student.taught(texts, teacher.logits(texts), lexicon)
    examples += list(examples_of(dict.fromkeys(rows), lexicon)) * _REPEATS
    weights = student.learn(examples, teacher.encoder.word_vectors(lexicon.words), _STEPS)
    # The file rounds the weights, and the scores must be those of what is stored.
    return SentenceModel.load(SentenceModel(lexicon, weights).dump())


if __name__ == "__main__":
    main()
