"""A learner's preferences in plain words."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from oerdash.accounts.models import User
from recommender.learning.fields import fields_of
from recommender.learning.models import SkipReason
from recommender.learning.rankers import in_use
from recommender.learning.tastes import LEAST_RATINGS, Taste, tastes
from recommender.learning.weights import examples_of, weights_of


@dataclass(frozen=True)
class Explanation:
    ranker: str
    weights: dict[str, float]
    ratings: int
    learned: list[str]
    also_used: list[str]
    can_reset: bool

    @property
    def ratings_needed(self) -> int:
        return max(LEAST_RATINGS - self.ratings, 0)


def explain(user: User) -> Explanation:
    ranker, (features, stars) = in_use(), examples_of(user)
    too_long = user.skips.filter(reason=SkipReason.TOO_LONG, forgotten=False).count()
    learned = [text for taste in tastes(ranker.model, features, stars) if (text := _say(taste))]
    also_used = []
    if ranker.name == "default":
        if fields := fields_of(user):
            names = ", ".join(sorted(fields, key=lambda name: -fields[name]))
            also_used.append(_("Videos close to your field of work get a lift: %s.") % names)
        if too_long:
            skipped = ngettext(
                "You skipped %d video as too long, so shorter ones come first for that skill.",
                "You skipped %d videos as too long, so shorter ones come first for their skills.",
                too_long,
            )
            also_used.append(skipped % too_long)
    return Explanation(
        ranker.name,
        ranker.model.by_name(weights_of(user)),
        len(stars),
        learned,
        also_used,
        can_reset=bool(len(stars) or too_long),
    )


def _say(taste: Taste) -> str:
    if taste.minutes:
        near = ngettext(
            "You prefer videos near %d minute.", "You prefer videos near %d minutes.", taste.minutes
        )
        return near % taste.minutes
    # What no learner could recognise in themselves, such as liking a poor fit, goes unsaid.
    return {
        ("length", 1): _("You prefer longer videos."),
        ("length", -1): _("You prefer shorter videos."),
        ("fit", 1): _("You prefer videos that keep closely to the skill."),
        ("similarity", 1): _("You prefer videos that use the skill's own terms."),
        ("popularity", 1): _("You tend to like what other learners like."),
        ("popularity", -1): _("You often differ from other learners."),
        ("course", 1): _("You prefer lessons from a course to single talks."),
        ("course", -1): _("You prefer single talks to lessons from a course."),
        ("captions", 1): _("You prefer videos with captions."),
        ("age", 1): _("You prefer older videos."),
        ("age", -1): _("You prefer recent videos."),
        ("quality", 1): _("You prefer videos that are well described."),
        ("level", 1): _("You prefer videos at just your level."),
        ("language", 1): _("You prefer hearing a language that you know to reading captions."),
        ("mother_tongue", 1): _("You prefer videos in your mother tongue."),
        ("mother_tongue", -1): _("You prefer videos in your other languages."),
        ("field", 1): _("You prefer videos close to your field of work."),
        ("field", -1): _("You prefer videos from outside your field of work."),
        ("next_in_series", 1): _("You like to go on with a course once you have begun it."),
        ("next_in_series", -1): _("You like a change more than the next lesson of a course."),
        ("watched_next", 1): _("You like the videos that other learners went on to."),
        ("like_recent", 1): _("You like more of what you have just enjoyed."),
    }.get((taste.about, taste.direction), "")
