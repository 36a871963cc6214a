"""The other skills that a video names, which may be what it is really about."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from recommender.matching.subject import SkillTerms, Video, padded_all

# Further on, a description is mostly links and the speaker's life.
_DESCRIPTION_READ = 1200


@dataclass(frozen=True)
class Named:
    """The skills in one video, each by its number."""

    title: dict[int, int]  # where in the title's words it first stands
    description: Counter[int]


class Rivals:
    def __init__(self, names_by_skill: Iterable[Sequence[str]]) -> None:
        self._skill_of = {
            name: number
            for number, names in enumerate(names_by_skill)
            for name in padded_all(names)
            if len(name.strip()) > 2  # R and Go are mostly something else.
        }
        self._by_first_word: dict[str, list[str]] = {}
        for name in self._skill_of:
            self._by_first_word.setdefault(name.split()[0], []).append(name)

    def own(self, skill: SkillTerms) -> set[int]:
        """Those that are no rivals of this skill: it, its parts and what it is named after."""
        return {
            number
            for name, number in self._skill_of.items()
            if name in skill.keywords or any(name in own or own in name for own in skill.names)
        }

    def named_in(self, video: Video) -> Named:
        if video.named is None:
            title, description = video.title_words, video.description_words[:_DESCRIPTION_READ]
            counts: Counter[int] = Counter()
            for name in self._found(description):
                counts[self._skill_of[name]] += description.count(name)
            places = sorted((title.index(name), name) for name in self._found(title))
            video.named = Named({self._skill_of[name]: at for at, name in places[::-1]}, counts)
        return video.named

    def _found(self, text_words: str) -> list[str]:
        starts = self._by_first_word.keys() & text_words.split()
        return [name for word in starts for name in self._by_first_word[word] if name in text_words]
