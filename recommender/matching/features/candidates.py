"""One skill's candidate videos, with the features of each."""

from collections.abc import Iterator, Sequence
from itertools import groupby

import numpy as np

from recommender.matching.features.meaning import Meaning, SkillMeaning, meaning
from recommender.matching.features.rivals import Rivals
from recommender.matching.features.wording import Wording, wording
from recommender.matching.rules.company import credible
from recommender.matching.rules.course import in_context
from recommender.matching.rules.fit import THRESHOLD, fit
from recommender.matching.subject import Array, Columns, SkillTerms, Video

WORD_FEATURES = [*Wording._fields, "credible", "commonness"]
MEANING_FEATURES = list(Meaning._fields)


class Candidates:
    """`videos` has each course's lessons together and in order."""

    def __init__(self, skill: SkillTerms, videos: Sequence[Video], rivals: Rivals) -> None:
        self.skill, self.videos = skill, videos
        alone = [fit(skill, video) for video in videos]
        self.fits = alone.copy()
        for rows in self.courses(range(len(videos))):
            whole = slice(rows[0], rows[-1] + 1)
            self.fits[whole] = in_context(skill, videos[whole], alone[whole])
        own = rivals.own(skill)
        table = [
            wording(skill, video, by_itself, in_course, rivals.named_in(video), own)
            for video, by_itself, in_course in zip(videos, alone, self.fits, strict=True)
        ]
        values = np.array(table, dtype=float).reshape(-1, len(Wording._fields))
        self.columns: Columns = dict(zip(Wording._fields, values.T, strict=True))
        pairs = zip(videos, self.fits, strict=True)
        kept = credible(skill, [pair for pair in pairs if pair[1].chance >= THRESHOLD])
        self.columns["credible"] = np.array([video.id in kept for video in videos], dtype=float)
        # Among thousands of talks that name a tool, most only use it.
        naming = self.columns["name_in_title"] > self.columns["in_course"]
        self.columns["commonness"] = np.full(len(videos), np.log(max(naming.sum(), 100)))
        self.columns |= {name: np.full(len(videos), np.nan) for name in MEANING_FEATURES}

    @property
    def promise(self) -> Array:
        """A rough guess of each one's fit, from its words alone."""
        return self.columns["rules_in_course"] + self.columns["name_share"] / 2

    def add_meaning(self, skill: SkillMeaning) -> None:
        if rows := [row for row, video in enumerate(self.videos) if video.vectors is not None]:
            found = meaning(skill, [self.videos[row] for row in rows], self.promise[rows])
            for name, values in found._asdict().items():
                self.columns[name][rows] = values

    def courses(self, rows: Sequence[int]) -> Iterator[list[int]]:
        lessons = (row for row in rows if self.videos[row].in_course)
        return (list(each) for _, each in groupby(lessons, lambda row: self.videos[row].series_id))
