"""Remaking the bundled models, on a site that has all the packs."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

import numpy as np

from oerdash import forest, model_files
from oerdash.background.progress import Progress
from recommender.matching import in_use
from recommender.matching.embedding.catalogue import embed_some
from recommender.matching.embedding.encoder import packed
from recommender.matching.embedding.files import fetch_encoder
from recommender.matching.examining import examine, terms_of
from recommender.matching.features.audience import Audience
from recommender.matching.features.meaning import LANDMARKS_FILE, SkillMeaning
from recommender.matching.reading import Reading
from recommender.matching.subject import Columns, SkillTerms
from recommender.matching.training import examples, fitting, labelled
from recommender.matching.training.examples import Label, Origin, is_held_out
from recommender.matching.training.weak import weak_labels
from recommender.skills.models import Skill

WEAK_WEIGHT = 0.2


def build_models(talk_levels: Path, progress: Progress) -> dict[str, Mapping[str, float]]:
    """Writes the files in `data/`, and gives the held-out scores."""
    encoder, after = fetch_encoder(), 0
    while (last := embed_some(after, encoder, progress)[1]) is not None:
        after = last
    skills = list(Skill.objects.exclude(bundled_key="").prefetch_related("topics"))
    wholes = [SkillMeaning(terms_of(skill), encoder.encode).whole for skill in skills]
    np.save(LANDMARKS_FILE, packed(np.array(wholes)))
    model_files.record(LANDMARKS_FILE)
    programmes = labelled.pooled(labelled.programme_talks(talk_levels, encoder).values())
    audience = Audience.train(labelled.labelled_talks(encoder), programmes)
    audience.save(in_use.AUDIENCE_FILE)

    pairs, reading, random = labelled.labelled_pairs(), Reading(), np.random.default_rng(0)
    tables: list[Columns] = []
    for done, skill in enumerate(skills):
        progress("Describing the labelled pairs", done, len(skills))
        tables += _examples(skill, pairs[skill.name], reading, audience, random)
    examples.save(examples.joined(tables), in_use.EXAMPLES_FILE)
    model_files.record(in_use.AUDIENCE_FILE, in_use.EXAMPLES_FILE)
    # As a site will read them, so that with no labels of its own it grows the same forests.
    table = examples.load(in_use.EXAMPLES_FILE)
    forests = {name: fitting.grow(table, name) for name in fitting.RECIPES}
    in_use.FORESTS_FILE.write_bytes(forest.dump(forests))
    model_files.record(in_use.FORESTS_FILE)
    return {name: fitting.score(forests, table, name) for name in forests}


def _examples(
    skill: Skill,
    labels: Mapping[int, Label],
    reading: Reading,
    audience: Audience,
    random: np.random.Generator,
) -> Iterator[Columns]:
    # A learner's own skill is only a name, and may be any of the names.
    forms = [(1.0, terms_of(skill)), (0.7, SkillTerms([skill.name]))]
    if any(label.fit == 1 for label in labels.values()):
        forms += [(0.25, SkillTerms([alias])) for alias in skill.aliases[:2]]
    for weight, terms in forms:
        candidates = examine(terms, reading)
        weak = Label(Origin.WEAK, None, None, WEAK_WEIGHT, is_held_out(skill.name))
        by_row = {
            row: replace(weak, fit=fit) for row, fit in weak_labels(candidates, random).items()
        }
        by_row |= {
            row: replace(labels[video.id], weight=weight)
            for row, video in enumerate(candidates.videos)
            if video.id in labels
        }
        table = examples.examples_of(skill.name, candidates, by_row, audience)
        # Or the model would only learn to read the tag that made the label.
        table["tagged"][(table["origin"] == Origin.WEAK) & (table["in_course"] == 0)] = np.nan
        yield table
