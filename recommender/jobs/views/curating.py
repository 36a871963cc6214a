"""The curators' pages for terms, files and the sentence model."""

from django.contrib import messages
from django.core.exceptions import BadRequest, ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from metadata.catalog.pages import page_of
from oerdash.accounts.access import curators
from oerdash.accounts.limits import limited, too_large
from oerdash.background.models import Task
from oerdash.background.work import open_tasks
from recommender.jobs import terms as decisions
from recommender.jobs.classifier import classifier_of, in_use
from recommender.jobs.forms import UploadForm
from recommender.jobs.models import LabelSet, Term, Training, Upload, Vacancy
from recommender.jobs.tasks import mine_jobs, queue_training, train_model
from recommender.jobs.uploads import queue_upload
from recommender.skills.models import Skill

RECENT = 20


@curators
def terms(request: HttpRequest) -> HttpResponse:
    is_decided = "decided" in request.GET
    context = {
        "is_decided": is_decided,
        "page": page_of(request, decisions.decided() if is_decided else decisions.to_review()),
        "skills": Skill.objects.filter(listed=True).values_list("name", flat=True),
    }
    return render(request, "curate/terms.html", context)


@curators
@require_POST
def decide(request: HttpRequest, pk: int) -> HttpResponse:
    term, error = get_object_or_404(Term, pk=pk), ""
    decision, name = request.POST.get("decision"), request.POST.get("name", "")
    if decision not in decisions.Decision.values:
        raise BadRequest
    try:
        decisions.decide(term, decision, name)
    except ValidationError as refusal:
        error = refusal.messages[0]
    if "HX-Request" in request.headers:
        context = {"term": term, "error": error, "name": name if error else ""}
        return render(request, "curate/_term.html", context)
    if error:
        messages.error(request, error)
    return redirect("terms")


@curators
@limited("upload")
def files(request: HttpRequest) -> HttpResponse:
    form = UploadForm(request.POST, request.FILES) if request.method == "POST" else UploadForm()
    if form.is_valid():
        try:
            queue_upload(**form.cleaned_data)
        except ValidationError as error:
            form.add_error(None, error)
        else:
            return redirect("files")
    uploads = list(Upload.objects.listed()[:RECENT])
    mining = open_tasks(mine_jobs).first()
    context = {
        "form": form,
        "too_large": too_large(),
        "uploads": uploads,
        "mining": mining,
        "is_busy": mining or any(each.task and each.task.is_open for each in uploads),
        "vacancies": Vacancy.objects.count(),
    }
    return render(request, "curate/files.html", context)


@curators
def model(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        if request.POST.get("method") not in Training.Method.values:
            raise BadRequest
        queue_training(request.POST["method"])
        return redirect("sentence_model")
    run = in_use()
    context = {
        "in_use": run,
        "scores": run.scores if run else classifier_of(None).scores,
        "task": Task.objects.filter(name=train_model.name).order_by("pk").last(),
        "runs": Training.objects.defer("model")[:RECENT],
        "label_sets": LabelSet.objects.defer("rows"),
    }
    return render(request, "curate/model.html", context)
