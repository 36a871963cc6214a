from django.contrib import messages
from django.core.exceptions import BadRequest, ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt

from metadata.quality import charts, refitting
from metadata.quality.forms import CheckForm
from metadata.quality.judging import LEAST_LABELS
from metadata.quality.lookup import known_source, resource_for
from metadata.quality.overview import choices, model_state
from metadata.quality.prediction import run_in_use
from metadata.quality.report import collection_report
from metadata.quality.sheet import sheet_of
from metadata.quality.tasks import rescore, train_quality
from metadata.sources.packs.loading import labels_state
from oerdash.accounts.access import SignedInRequest, curators, public
from oerdash.accounts.limits import limited
from oerdash.background.work import open_tasks

SHOWN_SOURCES = 30


@public
def score(request: HttpRequest, pk: int) -> HttpResponse:
    resource = resource_for(request.user, pk)
    context = {"resource": resource, "sheet": sheet_of(resource), "has_model": run_in_use()}
    return render(request, "quality/score.html", context)


@public
@csrf_exempt  # It changes nothing, and so a visitor needs no cookie.
@limited("score")
def check(request: HttpRequest) -> HttpResponse:
    form = CheckForm(request.POST) if request.method == "POST" else CheckForm()
    context = {"form": form, "sheet": sheet_of(form.record()), "has_model": run_in_use()}
    is_typing = "HX-Request" in request.headers
    return render(request, "quality/_checked.html" if is_typing else "quality/check.html", context)


@curators
def report(request: HttpRequest) -> HttpResponse:
    found = collection_report(known_source(request.GET.get("source", "")))
    context = {
        "report": found,
        "distribution": charts.distribution(found.distribution),
        "by_class": charts.by_class(found.by_class),
        "by_year": charts.by_year(found.by_year),
        "over_time": charts.over_time(found.over_time),
        "sources": list(found.by_source.items())[:SHOWN_SOURCES],
        "other_sources": max(len(found.by_source) - SHOWN_SOURCES, 0),
        "rescoring": open_tasks(rescore).first(),
    }
    return render(request, "quality/report.html", context)


@curators
@limited("analysis")
def benchmark(request: SignedInRequest) -> HttpResponse:
    if request.method == "POST":
        _change_benchmark(request)
        return redirect("benchmark")
    context = {
        "choices": choices(),
        "controlled": refitting.controlled().count(),
        "least": refitting.LEAST_RECORDS,
        "task": open_tasks(rescore).first(),
    }
    return render(request, "quality/benchmark.html", context)


def _change_benchmark(request: SignedInRequest) -> None:
    if "refit" in request.POST:
        try:
            refitting.refit(request.user)
        except ValidationError as error:
            messages.error(request, error.messages[0])
        else:
            messages.success(request, _("It is fitted. No score changes until you choose it."))
        return
    offered = {str(each.refit.pk) if each.refit else "published": each.refit for each in choices()}
    if (key := request.POST.get("use", "")) not in offered:
        raise BadRequest
    refitting.choose(offered[key])


@curators
def model(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        train_quality.enqueue()
        return redirect("quality_model")
    state = model_state()
    context = {
        "state": state,
        "importances": state.in_use and charts.importances(state.in_use.importances),
        "least": LEAST_LABELS,
        "pack": labels_state(),
    }
    return render(request, "quality/model.html", context)
