"""Training a sentence model, and putting it to use only if it is no worse."""

import io
from collections.abc import Iterable
from dataclasses import asdict
from itertools import islice
from typing import IO, cast

from metadata.sources.failures import reading
from metadata.sources.models import PackFile
from metadata.sources.packs.pinned import SKILLSPAN
from oerdash.background.progress import Progress, WorkError
from recommender.jobs.classifier import classifier_of, current_classifier, in_use, retire_if_damaged
from recommender.jobs.models import MAX_TITLE, LabelSet, Training, Vacancy
from recommender.jobs.vacancies import stored_adverts
from recommender.mining.advert import Advert
from recommender.mining.reposts import distinct
from recommender.mining.sentences import training
from recommender.mining.sentences.holding_out import hold_out
from recommender.mining.sentences.labels import Labelled, labels_in
from recommender.mining.sentences.model import SentenceModel
from recommender.mining.sentences.published import PublishedClassifier, train_published
from recommender.mining.sentences.scoring import evaluate
from recommender.mining.sentences.words import fingerprint

Method = Training.Method
# With fewer, a worse model would often win by luck.
LEAST_HELD_OUT = 100
# As many as the published classifier was trained on.
MOST_ADVERTS = 22_000


def store_labels(file: IO[bytes], name: str) -> LabelSet:
    with reading(name):
        rows = list(map(asdict, labels_in(file, name)))
    fields = {"rows": rows, "size": len(rows)}
    return LabelSet.objects.update_or_create(name=name[:MAX_TITLE], defaults=fields)[0]


def site_labels() -> list[Labelled]:
    """SkillSpan, if its pack is loaded, and the site's own sets, less what an earlier one holds."""
    sets = [
        labels_in(io.BytesIO(file.data), file.name)
        for file in PackFile.objects.filter(pack=SKILLSPAN.key).order_by("name")
    ]
    for stored in LabelSet.objects.order_by("pk"):
        sets.append([Labelled(**row | {"in_span": tuple(row["in_span"])}) for row in stored.rows])
    rows: list[Labelled] = []
    for each in sets:
        earlier = set(rows)
        rows += [row for row in each if row not in earlier]
    return rows


def train(method: str, progress: Progress) -> Training:
    """Both models are scored on the same sentences, which are kept out of this training."""
    rows, held_out = hold_out(site_labels())
    if len(held_out) < LEAST_HELD_OUT:
        raise WorkError(
            f"judging a model takes {LEAST_HELD_OUT} held-out sentences, and there are"
            f" {len(held_out)}; load the SkillSpan pack, or add labelled sentences"
        )
    retire_if_damaged()
    # Adverts repeat each other's sentences, and a model must not win by remembering them.
    judged = {fingerprint(row.text) for row in held_out}
    rows = [row for row in rows if fingerprint(row.text) not in judged]
    try:
        model = _published(progress) if method == Method.PUBLISHED else _ours(rows, progress)
    except ValueError as error:
        raise WorkError(str(error)) from error
    progress("Scoring")
    scores, before = evaluate(model, held_out), evaluate(current_classifier(), held_out)
    if method == Method.PUBLISHED:
        scores["section_f1"] = model.scores["f1"]
    promoted = scores["f1"] >= before["f1"]
    return Training.objects.create(
        method=method,
        scores=scores,
        scores_before=before,
        promoted=promoted,
        model=model.dump() if promoted else b"",
    )


def _ours(rows: list[Labelled], progress: Progress) -> SentenceModel:
    start = cast(SentenceModel, classifier_of(in_use(Method.OURS)))
    return training.train(rows, start=start, progress=progress)


def _published(progress: Progress) -> PublishedClassifier:
    progress("Training on the stored adverts' sections")
    newest = list(Vacancy.objects.order_by("-pk").values_list("pk", flat=True)[:MOST_ADVERTS])
    if not newest:
        raise WorkError("the published recipe learns from stored vacancies, and there are none")
    adverts = stored_adverts(Vacancy.objects.filter(pk__gte=newest[-1]))
    return train_published(adverts).compressed()


def published_classifier(adverts: Iterable[Advert]) -> PublishedClassifier:
    """For a comparison on one file, which supplies its own section labels."""
    try:
        return train_published(islice(distinct(adverts), MOST_ADVERTS))
    except ValueError as error:
        raise WorkError(str(error)) from error
