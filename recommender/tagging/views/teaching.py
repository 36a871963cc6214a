"""An exercise as its teacher sees it."""

from functools import partial

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from oerdash.accounts.access import SignedInRequest, teachers
from oerdash.accounts.limits import limited
from recommender.learning.lookup import shown_resource
from recommender.tagging import exercises, importing, pictures
from recommender.tagging.forms import ExerciseForm
from recommender.tagging.models import Exercise
from recommender.tagging.report import MEASURES, class_report, comparison_of
from recommender.tagging.views.parts import EditorPanel, import_page, page_with, refusals_shown
from recommender.tagging.visibility import Viewer

PAGE = 50


@teachers
def create(request: SignedInRequest, pk: int) -> HttpResponse:
    resource = shown_resource(pk)
    form = ExerciseForm(request.POST or None, initial={"title": resource.title[:200]})
    if form.is_valid():
        with refusals_shown(request):
            return redirect(exercises.create(request.user, resource, **form.cleaned_data))
    return render(request, "tagging/exercise_form.html", {"form": form, "resource": resource})


@teachers
def edit(request: SignedInRequest, code: str) -> HttpResponse:
    exercise = exercises.own(request.user, code)
    form = ExerciseForm(request.POST or None, instance=exercise)
    if form.is_valid():
        exercises.change(exercise, **form.cleaned_data)
        return redirect(exercise)
    context = {"form": form, "exercise": exercise, "resource": exercise.resource}
    return render(request, "tagging/exercise_form.html", context)


def overview(request: SignedInRequest, exercise: Exercise) -> HttpResponse:
    context = {
        "exercise": exercise,
        "link": request.build_absolute_uri(exercise.get_absolute_url()),
        "expert_tags": exercise.expert.tags.count(),
        "chapters": len(Viewer(request.user, exercise.resource).chapters()),
        "page": Paginator(exercises.roll(exercise), PAGE).get_page(request.GET.get("page")),
    }
    return render(request, "tagging/overview.html", context)


@teachers
@require_POST
def manage(request: SignedInRequest, code: str) -> HttpResponse:
    exercise, action = exercises.own(request.user, code), request.POST.get("action")
    if action == "delete":
        exercise.delete()
        messages.success(request, _("The exercise is deleted."))
        return redirect("exercises")
    with refusals_shown(request):
        if action in ("close", "reopen"):
            exercises.change(exercise, is_closed=action == "close")
        elif action in ("copy", "publish"):
            add = exercises.copy_chapters if action == "copy" else exercises.publish
            messages.success(request, _("Tags added: %d") % add(request.user, exercise))
    return redirect(exercise)


@teachers
def expert(request: SignedInRequest, code: str) -> HttpResponse:
    exercise = exercises.own(request.user, code)
    sheet = exercises.sheet_of(request.user, exercise)
    panel = EditorPanel(exercise.resource, request.path, {"tag": sheet})
    return page_with(request, panel, "tagging/editor.html", exercise=exercise)


@teachers
def import_tags(request: SignedInRequest, code: str) -> HttpResponse:
    exercise = exercises.own(request.user, code)
    read = partial(importing.import_class, request.user, exercise)
    back = exercise.get_absolute_url()
    return import_page(request, read, about=exercise, back=back, is_class=True)


@teachers
def student(request: SignedInRequest, code: str, pk: int) -> HttpResponse:
    exercise = exercises.own(request.user, code)
    tagger = get_object_or_404(exercise.students, pk=pk)
    if request.method == "POST":
        tagger.delete()
        messages.success(request, _("%s is taken out of the exercise.") % tagger.name)
        return redirect(exercise)
    context = {"tagger": tagger, "report": comparison_of(tagger), "is_teacher": True}
    return render(request, "tagging/comparison.html", context)


@teachers
@limited("analysis", reads=True)
def report(request: SignedInRequest, code: str) -> HttpResponse:
    exercise = exercises.own(request.user, code)
    measure = request.GET.get("measure", "")
    measure = measure if measure in MEASURES else "near"
    found = class_report(exercise)
    context = {"exercise": exercise, "report": found, "measure": measure}
    if found.students:
        context |= pictures.of(found, measure)
    return render(request, "tagging/report.html", context)
