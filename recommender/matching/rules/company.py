"""What a skill's other matches say about each one."""

from collections import Counter
from collections.abc import Sequence

from recommender.matching.rules.fit import Fit
from recommender.matching.subject import SkillTerms, Video

# What a skill's best match must reach; more where all that is known of the skill is one word.
CLEAR, CLEAR_FOR_A_WORD = 0.6, 0.65
# This many lessons of one course are no accident.
SEVERAL = 3


def credible(skill: SkillTerms, fitting: Sequence[tuple[Video, Fit]]) -> set[int]:
    """The ids of the videos that are not chance hits.

    A large catalogue has a few of those for any word, so weak matches stand only where the
    skill has a clear one. And a keyword can mean something else in another field, as in "Leukemia
    classification", so a stray lesson must share a subject with the courses that teach the skill.
    """
    needed = CLEAR_FOR_A_WORD if len(skill.profile) == 1 else CLEAR
    if all(fit.chance < needed for _, fit in fitting):
        return set()
    lessons = Counter(video.series_id for video, _ in fitting if video.in_course)
    home = {
        s for video, _ in fitting if lessons[video.series_id] >= SEVERAL for s in video.subjects
    }

    def is_stray(video: Video, fit: Fit) -> bool:
        is_elsewhere = bool(home and video.subjects) and home.isdisjoint(video.subjects)
        return video.in_course and is_elsewhere and not fit.by_name

    return {video.id for video, fit in fitting if not is_stray(video, fit)}
