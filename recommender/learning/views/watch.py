"""The watch page and what can be done on it."""

import re
from typing import Any
from urllib.parse import urlsplit

from csp.decorators import csp_update
from django.contrib import messages
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from metadata.catalog.links import Link, Player
from metadata.catalog.models import Caption, Resource
from oerdash.accounts.access import SignedInRequest, public, signed_in
from oerdash.accounts.models import User
from oerdash.prepared import first, prepared
from recommender.learning import feedback, watching
from recommender.learning.credits import check_is_due
from recommender.learning.forms import RatingForm, SkipForm
from recommender.learning.lookup import find_goal, own_goal, shown_resource
from recommender.learning.models import Bookmark, Difficulty, Goal, SkipReason, Stage, Viewing
from recommender.learning.recommend import Next, next_video
from recommender.learning.views.goals import cleaned
from recommender.matching.models import Match
from recommender.skills.models import Skill

LESSONS_BEFORE, LESSONS_AFTER = 2, 5

# Only the page that holds a player may load it, and only that one.
PLAYER_POLICY = {
    Player.YOUTUBE: {
        "frame-src": ["https://www.youtube-nocookie.com"],
        "script-src": ["https://www.youtube.com/iframe_api", "https://www.youtube.com/s/player/"],
    },
    Player.VIMEO: {
        "frame-src": ["https://player.vimeo.com"],
        "script-src": ["https://player.vimeo.com/api/player.js"],
    },
    Player.TIB: {"frame-src": ["https://av.tib.eu"]},
    Player.ARCHIVE: {"frame-src": ["https://archive.org"]},
}


def _policy(link: Link) -> dict[str, list[str]]:
    if link.player is Player.FILE:
        # Hosts such as archive.org redirect to mirrors that cannot be listed in advance.
        return {"media-src": ["'self'", "https:", f"{urlsplit(link.embed).scheme}:"]}
    if link.player is Player.PEERTUBE:
        return {"frame-src": [link.embed]}
    return PLAYER_POLICY.get(link.player, {})


def _moment_in(request: HttpRequest) -> int | None:
    found = re.fullmatch(r"(\d{1,6})(?:\.\d*)?s?", request.GET.get("t", ""), re.A)
    return int(found[1]) if found else None


def _goal_in(request: HttpRequest, user: User) -> Goal | None:
    pk = request.GET.get("goal", "")
    return find_goal(user, int(pk)) if pk.isdecimal() and len(pk) < 19 else None


@prepared
def _tracks(resource: int) -> QuerySet[Caption]:
    return Caption.objects.filter(resource=resource).defer("cues").order_by("language")


@prepared
def _matches(user: Any, resource: int) -> QuerySet[Match]:
    visible = Skill.objects.visible_to(user).filter(pk=OuterRef("skill"))
    matches = Match.objects.filter(Exists(visible), resource=resource)
    return matches.select_related("skill").order_by("-fit")[:6]


@prepared
def _viewing(user: User, resource: int) -> QuerySet[Viewing]:
    return Viewing.objects.filter(user=user, resource=resource)


@prepared
def _bookmark(user: User, resource: int) -> QuerySet[Bookmark]:
    return Bookmark.objects.filter(user=user, resource=resource)


@prepared
def _lessons(series: int, earliest: int, latest: int) -> QuerySet[Resource]:
    lessons = Resource.objects.shown().filter(series=series, position__range=(earliest, latest))
    return lessons.select_related(None).order_by("position")[:20]


@public
def watch(request: HttpRequest, pk: int) -> HttpResponse:
    resource = shown_resource(pk)
    context: dict[str, Any] = {
        "resource": resource,
        "moment": _moment_in(request),
        "tracks": _tracks(pk),
        "matches": _matches(request.user, pk),
        "lessons": _lessons_around(resource),
        "difficulties": Difficulty,
        "skip_reasons": SkipReason,
    }
    if request.user.is_authenticated:
        user = request.user
        rating = watching.rating_of(user, resource)
        # The form shows the difficulty, so it must speak of the goal that it was given for.
        goal = (rating and rating.goal) or _goal_in(request, user)
        taught = feedback.goals_taught_by(user, resource, goal.pk if goal else None)
        viewing = first(_viewing(user, pk))
        context |= {
            "step": next_video(user, taught[0]) if taught else None,
            "viewing": viewing,
            "resume_at": watching.resume_position(viewing, resource),
            "rating": rating,
            "bookmarked": bool(_bookmark(user, pk)),
        }
    return render_with_player(request, "learning/watch.html", context)


def render_with_player(request: HttpRequest, page: str, context: dict[str, Any]) -> HttpResponse:
    with_player: Any = csp_update(_policy(context["resource"].link))
    return with_player(render)(request, page, context)


def _lessons_around(resource: Resource) -> list[Resource]:
    if not (resource.series and resource.series.is_course and resource.position):
        return []
    around = (resource.position - LESSONS_BEFORE, resource.position + LESSONS_AFTER)
    return _lessons(resource.series_id, *around)


@signed_in
@require_POST
def rate(request: SignedInRequest, pk: int) -> HttpResponse:
    resource = shown_resource(pk)
    if "withdraw" in request.POST:
        feedback.withdraw_rating(request.user, resource)
        messages.success(request, _("Your rating is withdrawn."))
        return redirect(resource)
    form = RatingForm(request.POST)
    if not form.is_valid():
        messages.error(request, _("Choose from one to five stars."))
        return redirect(resource)
    goal = _goal_in(request, request.user)
    rated = feedback.rate(request.user, resource, goal=goal, **form.cleaned_data)
    messages.success(request, _outcome(rated))
    if rated.next is None or "stay" in request.POST:
        return redirect(resource)
    goal = rated.next.goal
    return redirect("start_check", goal.pk) if check_is_due(goal) else _on_to(rated.next)


def _outcome(rated: feedback.Rated) -> str:
    if rated.next is None:
        return _("Thanks, your rating is saved.")
    goal = rated.next.goal
    if goal.reached:
        text = _("You have reached your target in %(skill)s: %(level)s.")
    elif goal.level != rated.level_before:
        text = _("Your level in %(skill)s is now %(level)s.")
    elif not rated.rating.finished and not rated.rating.difficulty:
        text = _("Rating saved. Progress comes from videos that you watch to the end.")
    else:
        text = _("Rating saved. You are %(percent)d%% of the way through %(level)s %(skill)s.")
    return text % {"skill": goal, "level": Stage(goal.level).label.lower(), "percent": goal.percent}


@signed_in
@require_POST
def skip(request: SignedInRequest, pk: int, resource_pk: int) -> HttpResponse:
    goal, resource = own_goal(request.user, pk), shown_resource(resource_pk)
    step = feedback.skip(request.user, goal, resource, **cleaned(SkipForm(request.POST)))
    if "HX-Request" in request.headers:
        return redirect("goal_card", goal.pk)
    return _on_to(step)


def _on_to(step: Next) -> HttpResponse:
    return redirect(step.watch_url or "learning")


@signed_in
@require_POST
def bookmark(request: SignedInRequest, pk: int) -> HttpResponse:
    resource, wanted = shown_resource(pk), "add" in request.POST
    watching.set_bookmark(request.user, resource, wanted)
    if "HX-Request" in request.headers:
        context = {"resource": resource, "bookmarked": wanted}
        return render(request, "learning/_bookmark.html", context)
    return redirect(resource)
