"""Training on this site's judgements and reports, and using the result only if it is no worse."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from metadata.catalog.models import Level
from oerdash import forest
from oerdash.background.progress import Progress
from recommender.matching import in_use
from recommender.matching.examining import examine, terms_of
from recommender.matching.matcher import verdicts_for
from recommender.matching.models import FitTraining
from recommender.matching.reading import Reading
from recommender.matching.reported import reports
from recommender.matching.subject import Columns
from recommender.matching.training import examples, fitting
from recommender.matching.training.examples import Label, Origin, is_held_out
from recommender.matching.training.reports import weights
from recommender.skills.models import Skill

# People who know this site's learners count for more than the bundled labels do.
CURATORS_WEIGHT = 2
# With less, a new forest would differ from the old by chance alone.
LEAST_WEIGHT = 10

Labels = dict[int, dict[int, Label]]  # by skill and video


def site_labels(answer: str) -> Labels:
    """Of "fit" or of "level"."""
    labels: Labels = defaultdict(dict)
    made = reports()
    for report, weight in zip(made, weights(made), strict=True):
        if (report.wrong_level is None) == (answer == "fit"):
            known = labels[report.skill].get(report.video)
            weight += known.weight if known else 0
            fit = 0 if report.wrong_level is None else None
            labels[report.skill][report.video] = Label(
                Origin.LEARNERS, fit, report.wrong_level, weight
            )
    for skill in Skill.objects.filter(judgements__isnull=False).distinct():
        for video, verdict in verdicts_for(skill).items():
            labels[skill.pk].pop(video, None)
            if getattr(verdict, answer) is not None:
                held_out = is_held_out(f"{skill.pk} {video}")
                labels[skill.pk][video] = Label(
                    Origin.CURATORS, verdict.fit, verdict.level, CURATORS_WEIGHT, held_out
                )
    return {skill: own for skill, own in labels.items() if own}


def retrain(name: str, progress: Progress) -> bool:
    """Trains one forest, if its labels have changed. Tells whether another is now in use."""
    labels = site_labels(fitting.RECIPES[name].answer)
    listed = sorted((skill, *pair) for skill, own in labels.items() for pair in own.items())
    runs = FitTraining.objects.filter(target=name, release=in_use.release())
    if sum(label.weight for _skill, _video, label in listed) < LEAST_WEIGHT:
        # What it had learned from has been withdrawn.
        return bool(runs.delete()[0])
    digest = hashlib.sha256(repr(listed).encode()).hexdigest()
    was_damaged = in_use.retire_if_damaged(name)
    if not was_damaged and digest == runs.values_list("labels", flat=True).first():
        return False
    table = examples.joined([examples.load(in_use.EXAMPLES_FILE), *_described(labels, progress)])
    progress("Training")
    grown, present = {name: fitting.grow(table, name)}, in_use.current_forests()
    scores, before = (fitting.score(each, table, name) for each in ({**present, **grown}, present))
    promoted = all(scores.get(key, 0) <= before.get(key, 0) for key in ("error", "own_error"))
    FitTraining.objects.create(
        target=name,
        release=in_use.release(),
        labels=digest,
        scores={**scores, "labels": len(listed)},
        scores_before=before,
        promoted=promoted,
        model=forest.dump(grown) if promoted else b"",
    )
    return promoted or was_damaged


def _described(labels: Labels, progress: Progress) -> Iterator[Columns]:
    reading = Reading()
    for done, skill in enumerate(Skill.objects.filter(pk__in=labels).prefetch_related("topics")):
        progress("Describing the judged videos", done, len(labels))
        own = labels[skill.pk]
        candidates = examine(terms_of(skill), reading, also=list(own))
        by_row = {row: own[v.id] for row, v in enumerate(candidates.videos) if v.id in own}
        yield _other_levels(examples.examples_of(skill.name, candidates, by_row, in_use.audience()))


def _other_levels(table: Columns) -> Columns:
    """A report names the level that is wrong. The right one is taken to be the next likeliest."""
    leans_down = in_use.bundled_forests()["level"].predict(table) < Level.INTERMEDIATE
    beside = np.where(leans_down, Level.BEGINNER, Level.ADVANCED)
    other = np.where(table["level"] == Level.INTERMEDIATE, beside, Level.INTERMEDIATE)
    is_report = (table["origin"] == Origin.LEARNERS) & ~np.isnan(table["level"])
    return table | {"level": np.where(is_report, other, table["level"])}
