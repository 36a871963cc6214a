"""How close a video is to a skill in meaning, beside how close it is to other skills."""

import io
from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from oerdash import model_files
from recommender.matching.embedding.encoder import Vectors, unit, unpacked
from recommender.matching.subject import DATA, Array, SkillTerms, Video, found

LANDMARKS_FILE = DATA / "landmarks.npy"
# A landmark this close to the skill is the skill itself under some name.
_SAME = 0.7
_SEEDS, _NEIGHBOURS = 12, 20

Encode = Callable[[Sequence[str]], Vectors]


@cache
def landmarks() -> Vectors:
    """The bundled skills' vectors. Being the same on every site, they give features one scale."""
    return unpacked(np.load(io.BytesIO(model_files.bundled(LANDMARKS_FILE))))


class Meaning(NamedTuple):
    """Likeness here is a cosine, less the video's mean cosine to the landmarks."""

    title_to_name: Array
    title_to_skill: Array
    text_to_name: Array
    text_to_skill: Array
    lead: Array  # over the closest other skill
    over_neighbours: Array  # likeness, less that to the skills most like this one
    closer_skills: Array
    same_field: Array  # whether the video and the skill are close to the same landmarks
    like_the_best: Array
    course_to_skill: Array
    unit_to_skill: Array
    part_in_title: Array  # how much of the name's meaning is in the part that the title has
    part_below: Array


class SkillMeaning:
    def __init__(self, skill: SkillTerms, encode: Encode) -> None:
        self.name, about, *parts = encode([*skill.passages, *skill.name_parts])
        self.whole = unit(self.name + about)
        # "Spark" means nearly all of "Apache Spark", and "body" little of "body language".
        self.parts = {
            part: float(vector @ self.name)
            for part, vector in zip(skill.name_parts, parts, strict=True)
        }


def meaning(skill: SkillMeaning, videos: Sequence[Video], sureness: Array) -> Meaning:
    """For videos that have vectors. `sureness` picks those that show what the skill looks like."""
    titles, texts = unpacked(np.array([video.vectors for video in videos])).transpose(1, 0, 2)
    both = unit(titles + texts)
    centre = landmarks().mean(axis=0)
    others = landmarks()[landmarks() @ skill.whole < _SAME]
    to_others, own = both @ others.T, both @ skill.whole
    profile = others @ skill.whole
    return Meaning(
        title_to_name=titles @ (skill.name - centre),
        title_to_skill=titles @ (skill.whole - centre),
        text_to_name=texts @ (skill.name - centre),
        text_to_skill=texts @ (skill.whole - centre),
        lead=own - to_others.max(axis=1),
        over_neighbours=own - to_others[:, np.argsort(-profile)[:_NEIGHBOURS]].mean(axis=1),
        closer_skills=(to_others > own[:, None]).sum(axis=1),
        same_field=unit(to_others - to_others.mean(axis=1, keepdims=True))
        @ unit(profile - profile.mean()),
        like_the_best=_like_the_best(both, sureness * own),
        course_to_skill=_by_group(own, [video.in_course and video.series_id for video in videos]),
        unit_to_skill=_by_group(own, [v.in_course and (v.series_id, v.unit) for v in videos]),
        part_in_title=np.array([_best_part(skill, video.title_words) for video in videos]),
        part_below=np.array([_best_part(skill, video.description_words) for video in videos]),
    )


def _best_part(skill: SkillMeaning, text_words: str) -> float:
    return max(map(skill.parts.__getitem__, found(skill.parts, text_words)), default=0)


def _like_the_best(vectors: Vectors, sureness: Array) -> Array:
    """The mean likeness to the surest few, itself left out."""
    weights = np.zeros(len(vectors))
    seeds = np.argsort(-sureness, kind="stable")[:_SEEDS]
    weights[seeds] = np.maximum(sureness[seeds], 0)
    rest = weights.sum() - weights
    likeness = vectors @ (weights @ vectors) - weights
    return np.divide(likeness, rest, out=np.full(len(rest), np.nan), where=rest > 1e-6)


def _by_group(values: Array, groups: Sequence[object]) -> Array:
    """Each one's group's mean. One in no group stands for itself."""
    numbers: dict[object, int] = {}
    index = np.array([numbers.setdefault(g or (i,), len(numbers)) for i, g in enumerate(groups)])
    return (np.bincount(index, values) / np.bincount(index))[index]
