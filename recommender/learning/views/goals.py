"""The learning tab, a skill's page, and adding and changing goals."""

from typing import Any

import numpy as np
from django.contrib import messages
from django.core.exceptions import BadRequest, ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from metadata.catalog.models import Level
from oerdash.accounts.access import SignedInRequest, public, signed_in
from oerdash.accounts.models import User
from oerdash.prepared import prepared
from recommender.learning import goals
from recommender.learning.forms import GoalChangeForm, GoalForm
from recommender.learning.lookup import own_goal
from recommender.learning.models import Stage
from recommender.learning.paths.cards import draw_cards
from recommender.learning.paths.hours import Planner
from recommender.learning.paths.outline import preview_of
from recommender.learning.pools import pool_of
from recommender.learning.recommend import Status, first_videos, next_video, next_videos
from recommender.matching.tasks import catalogue_is_growing
from recommender.skills.lookup import clean_name, find_visible_skill, suggested_skills
from recommender.skills.models import Skill


@prepared
def _suggestions(user: User) -> QuerySet[Skill, Any]:
    return suggested_skills().exclude(pk__in=user.goals.values("skill")).values_list("name")[:10]


@signed_in
def learning(request: SignedInRequest) -> HttpResponse:
    steps = next_videos(request.user, goals.all_goals(request.user))
    planner = Planner(request.user, steps)
    context = {
        "cards": draw_cards(request, sorted(steps, key=lambda s: s.goal.reached), planner),
        "planner": planner,
        "suggestions": [name for (name,) in _suggestions(request.user)],
    }
    return render(request, "learning/dashboard.html", context)


@signed_in
def goal_card(request: SignedInRequest, pk: int) -> HttpResponse:
    step = next_video(request.user, own_goal(request.user, pk))
    if request.GET.get("showing") == step.status and (
        step.status == Status.MATCHING or catalogue_is_growing()
    ):
        # No news. Redrawing the card would close what the learner has open in it.
        return HttpResponse(status=204)
    return HttpResponse(draw_cards(request, [step], Planner(request.user, [step])))


@public
def skill(request: HttpRequest, pk: int) -> HttpResponse:
    skills = Skill.objects.visible_to(request.user).select_related("article")
    found = get_object_or_404(skills, pk=pk)
    counts = np.bincount(pool_of(found).level, minlength=len(Level)).tolist()
    user = request.user if request.user.is_authenticated else None
    context = {
        "skill": found,
        "goal": user and goals.goals_of(user).filter(skill=found).first(),
        "path": preview_of(found, request.user),
        "levels": [
            {"level": level, "count": counts[level], "videos": videos}
            for level, videos in zip(Level, first_videos(found, user, count=4), strict=True)
            if counts[level]
        ],
    }
    return render(request, "skills/detail.html", context)


@signed_in
def add_goal(request: SignedInRequest) -> HttpResponse:
    try:
        name = clean_name(request.GET.get("skill", ""))
    except ValidationError as error:
        messages.error(request, error.messages[0])
        return redirect("skills")
    known = find_visible_skill(name, request.user)
    if known and goals.goals_of(request.user).filter(skill=known).exists():
        messages.info(request, _("%s is already one of your goals.") % known)
        return redirect("learning")
    initial = {"level": Stage.BEGINNER.value, "target": Stage.INTERMEDIATE.value}
    form = GoalForm(request.POST if request.method == "POST" else None, initial=initial)
    if form.is_valid():
        try:
            goal, _created = goals.add_goal(request.user, name, **form.cleaned_data)
        except ValidationError as error:
            form.add_error(None, error)
        else:
            return (
                redirect("placement", goal.pk) if "place" in request.POST else redirect("learning")
            )
    return render(request, "learning/add_goal.html", {"form": form, "name": name, "skill": known})


@signed_in
@require_POST
def change_goal(request: SignedInRequest, pk: int) -> HttpResponse:
    goal = own_goal(request.user, pk)
    if "remove" in request.POST:
        messages.success(request, _("%s is no longer a goal. Your ratings are kept.") % goal)
        goals.remove_goal(goal)
    elif "unskip" in request.POST:
        goals.forget_skips(goal)
    else:
        goals.change_goal(goal, **cleaned(GoalChangeForm(request.POST)))
    return redirect("learning")


def cleaned(form: Any) -> dict[str, Any]:
    """For forms of fixed choices, which only a tampered page can get wrong."""
    if not form.is_valid():
        raise BadRequest
    return form.cleaned_data
