"""Training the quality model, and putting it to use only if it is no worse."""

from collections.abc import Sequence
from dataclasses import asdict

from django.db import transaction

from metadata.quality import authors, labels
from metadata.quality.fitting import fit_published, fit_with_text
from metadata.quality.judging import (
    Example,
    Result,
    answers,
    clearly_better,
    hold_out,
    is_enough,
    truth_of,
)
from metadata.quality.models import Run
from metadata.quality.prediction import FOREST, current_predictor
from oerdash import forest
from oerdash.background.progress import Progress


def train(progress: Progress) -> Run | None:
    """None when there are too few labels."""
    progress("Reading the labels")
    census, examples = labels.census(), labels.site_examples()
    if study := authors.from_pack():
        census["authors"], examples = _counts(study.examples), study.examples + examples
    training, held_out = hold_out(examples)
    if not is_enough(examples) or 0 in _counts(training) + _counts(held_out):
        return None

    progress("Training the published forest")
    plain = fit_published(training)
    progress("Training with the records' words")
    worded = fit_with_text(training)
    truth = truth_of(held_out)
    said_plain, said_worded = (answers(each.predictor, held_out) for each in (plain, worded))
    published, with_text = Result.of(truth, said_plain), Result.of(truth, said_worded)
    uses_text = clearly_better(truth, said_worded, said_plain) and with_text.may_replace(published)
    (predictor, importances), result = (worded, with_text) if uses_text else (plain, published)

    in_use = current_predictor()
    before = Result.of(truth, answers(in_use, held_out)) if in_use else None
    run = Run(
        labels=census,
        published=asdict(published),
        with_text=asdict(with_text),
        before=before and asdict(before),
        uses_text=uses_text,
        importances=importances,
        promoted=result.may_replace(before),
    )
    if run.promoted:
        run.forest, run.words = forest.dump({FOREST: predictor.forest}), predictor.words
    _save(run)
    return run


@transaction.atomic
def _save(run: Run) -> None:
    if run.promoted:
        # The outgoing model stays, since a request may be about to load it.
        older = Run.objects.filter(promoted=True).values("pk")[1:]
        Run.objects.filter(pk__in=older).update(forest=b"", words=None)
    run.save()


def _counts(examples: Sequence[Example]) -> list[int]:
    good = sum(example.good for example in examples)
    return [good, len(examples) - good]
