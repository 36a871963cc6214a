"""A goal's path, its placement and its checks."""

from datetime import time

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from oerdash.accounts.access import SignedInRequest, signed_in
from oerdash.accounts.forms import WeeklyTimeForm
from recommender.learning import goals
from recommender.learning.lookup import own_goal
from recommender.learning.paths import assessment, export
from recommender.learning.paths.outline import path_of
from recommender.learning.views.goals import cleaned
from recommender.paths.prerequisites import prerequisites_of

WEEKLY_MINUTES = (30, 60, 120, 180, 300, 420, 600, 900, 1200, 1800, 2400)


class CalendarForm(forms.Form):
    at = forms.TimeField(required=False)


@signed_in
def path(request: SignedInRequest, pk: int) -> HttpResponse:
    goal = own_goal(request.user, pk)
    context = {
        "goal": goal,
        "path": path_of(goal),
        "weekly_choices": sorted({*WEEKLY_MINUTES, request.user.weekly_minutes}),
        "usual_time": export.USUAL_TIME,
    }
    return render(request, "paths/path.html", context)


@signed_in
@require_POST
def weekly_time(request: SignedInRequest, pk: int) -> HttpResponse:
    goal, form = own_goal(request.user, pk), WeeklyTimeForm(request.POST, instance=request.user)
    if form.is_valid():
        form.save()
    else:
        messages.error(request, _("Choose from 15 minutes to 60 hours a week."))
    return redirect("path", goal.pk)


@signed_in
@require_POST
def add_prerequisite(request: SignedInRequest, pk: int, skill_pk: int) -> HttpResponse:
    goal = own_goal(request.user, pk)
    skill = get_object_or_404(prerequisites_of(goal.skill), pk=skill_pk)
    try:
        goals.add_goal(request.user, skill)
    except ValidationError as error:
        messages.error(request, error.messages[0])
    else:
        messages.success(request, _("%s is now one of your goals.") % skill)
    return redirect("path", goal.pk)


@signed_in
def checklist(request: SignedInRequest, pk: int) -> HttpResponse:
    return export.checklist(own_goal(request.user, pk), request.build_absolute_uri)


@signed_in
def calendar(request: SignedInRequest, pk: int) -> HttpResponse:
    at: time | None = cleaned(CalendarForm(request.GET))["at"]
    return export.calendar(own_goal(request.user, pk), request.build_absolute_uri, at)


def _number(text: str) -> int:
    """Anything else becomes a number that no topic or answer has."""
    return int(text) if text.isdecimal() and len(text) < 19 else -1


@signed_in
def placement(request: SignedInRequest, pk: int) -> HttpResponse:
    goal = own_goal(request.user, pk)
    if request.method == "POST":
        try:
            assessment.place(goal, set(map(_number, request.POST.getlist("topic"))))
        except ValidationError as error:
            messages.error(request, error.messages[0])
        else:
            messages.success(request, _("Saved. Your path now allows for what you know."))
            return redirect("path", goal.pk)
    return render(request, "paths/placement.html", {"goal": goal, "path": path_of(goal)})


@signed_in
def start_check(request: SignedInRequest, pk: int) -> HttpResponse:
    goal = own_goal(request.user, pk)
    if started := assessment.start_check(goal):
        return redirect("check", goal.pk, started.attempt.pk)
    messages.info(request, _("No check is waiting for you."))
    return redirect("path", goal.pk)


@signed_in
def check(request: SignedInRequest, pk: int, check_pk: int) -> HttpResponse:
    goal = own_goal(request.user, pk)
    found = assessment.own_check(goal, check_pk)
    answers = [_number(request.POST.get(f"answer-{n}", "")) for n in range(len(found.questions))]
    if request.method == "POST":
        try:
            assessment.answer_check(goal, check_pk, answers)
        except ValidationError as error:
            messages.error(request, error.messages[0])
        else:
            return redirect(request.path)
    context = {
        "goal": goal,
        "check": found,
        "model_written": any(question.model_written for question in found.questions),
    }
    if not found.is_marked:
        shown = list(zip(found.questions, answers, strict=True))
        return render(request, "paths/check.html", context | {"shown": shown})
    revisit = [step for step in path_of(goal).topics if step.name in found.revisit]
    return render(request, "paths/marked.html", context | {"revisit": revisit})
