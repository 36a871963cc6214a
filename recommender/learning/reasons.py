"""Why a video is offered, in words."""

from django.utils.translation import gettext_lazy as _

from metadata.catalog.models import Resource
from recommender.learning.models import Goal
from recommender.learning.situation import Choice, Pool, Why

_REASONS = {
    Why.UNFINISHED: _("You have started this one."),
    Why.UNRATED: _("You have watched this one. Rate it to move on."),
    Why.NEXT_IN_COURSE: _("Continues “%(series)s”, which you have been following."),
    Why.SHORTER: _("Shorter than the one that you skipped."),
    Why.NONE_SHORTER: _("Nothing shorter is left at your level."),
    Why.EXPLORING: _("Few learners have rated this one yet, so your rating will help."),
    Why.WATCHED_NEXT: _("Other learners went on to this one after videos that you liked."),
    Why.FIELD: _("It comes close to your field of work."),
    Why.COURSE_START: _("This is where “%(series)s” starts on %(skill)s."),
    Why.NEW_TOPIC: _("Covers a topic that is new to you: %(topic)s."),
    Why.LIKED: _("Other learners rated it well."),
    Why.FITS: _("A close match for %(skill)s that you have not seen."),
}
_FOR_TALKS = _REASONS | {
    Why.COURSE_START: _("The first of several parts on %(skill)s."),
    Why.NEXT_IN_COURSE: _("The next part of the one that you rated."),
}


def reason_for(goal: Goal, pool: Pool, choice: Choice, resource: Resource) -> str:
    reasons = _REASONS if resource.series and resource.series.is_course else _FOR_TALKS
    topic = pool.topic[choice.row]
    names = {
        "series": resource.series,
        "skill": goal.skill,
        "topic": pool.topic_names[topic - 1] if topic else "",
    }
    sentences = [reasons[choice.why] % names]
    if pool.level[choice.row] > goal.level and not choice.is_resumed:
        sentences.append(str(_("It is a step up: there is nothing else for you at your level.")))
    if choice.by_captions:
        sentences.append(str(_("It has captions in a language that you know.")))
    return " ".join(sentences)
