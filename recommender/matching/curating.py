"""The curators' pages for judging videos and for the models that learn from it."""

from typing import Any

from django import forms
from django.conf import settings
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from metadata.catalog.models import Level, Resource
from oerdash.accounts.access import SignedInRequest, curators
from oerdash.background.models import Task
from recommender.matching import judging
from recommender.matching.embedding import files
from recommender.matching.in_use import Target, run_in_use
from recommender.matching.models import Embedding, FitTraining, Judgement
from recommender.matching.tasks import embed_catalogue, retrain_matching
from recommender.skills.models import Skill

RECENT = 20
# By the key that gives it.
ANSWERS = {
    "1": (Judgement.Fit.YES, Level.BEGINNER),
    "2": (Judgement.Fit.YES, Level.INTERMEDIATE),
    "3": (Judgement.Fit.YES, Level.ADVANCED),
    "p": (Judgement.Fit.PARTLY, None),
    "n": (Judgement.Fit.NO, None),
}


class QueueForm(forms.Form):
    skill = forms.ModelChoiceField(
        Skill.objects.only("name"), required=False, label=_("Skill"), empty_label=_("Any")
    )
    again = forms.BooleanField(required=False, label=_("Give second opinions"))
    skip = forms.IntegerField(required=False, min_value=0, max_value=10_000)


@curators
def judge(request: SignedInRequest) -> HttpResponse:
    form = _queue_form(request)
    asked = form.cleaned_data
    cases = judging.queue(request.user, asked["skill"], asked["again"], skip=asked["skip"] or 0)
    return _page(request, form, cases[0] if cases else None)


@curators
def pair(request: SignedInRequest, skill_pk: int, resource_pk: int) -> HttpResponse:
    form = _queue_form(request)
    skill = get_object_or_404(Skill, pk=skill_pk)
    resource = get_object_or_404(Resource.objects.videos(), pk=resource_pk)
    if request.method != "POST":
        return _page(request, form, judging.case_of(skill, resource))
    if "undo" in request.POST:
        judging.withdraw(request.user, skill, resource)
        return redirect(request.get_full_path())
    if request.POST.get("answer") not in ANSWERS:
        raise BadRequest
    judging.judge(request.user, skill, resource, *ANSWERS[request.POST["answer"]])
    return redirect(f"{reverse('judge')}?{request.GET.urlencode()}")


def _queue_form(request: HttpRequest) -> QueueForm:
    form = QueueForm(request.GET)
    if not form.is_valid():
        raise BadRequest
    return form


def _page(request: SignedInRequest, form: QueueForm, case: judging.Case | None) -> HttpResponse:
    own = Judgement.objects.filter(user=request.user)
    skills = Skill.objects.filter(doubts__isnull=False) | Skill.objects.filter(video_count__gt=0)
    context = {
        "asked": form.cleaned_data,
        "skills": skills.distinct().values_list("pk", "name"),
        "case": case,
        "answers": [(key, fit.label, level) for key, (fit, level) in ANSWERS.items()],
        "own": case and own.filter(skill=case.skill, resource=case.resource).first(),
        "last": own.select_related("skill", "resource").order_by("-changed_at").first(),
        "count": own.count(),
    }
    return render(request, "curate/judge.html", context)


@curators
def models(request: HttpRequest) -> HttpResponse:

    if request.method == "POST":
        (embed_catalogue if "embed" in request.POST else retrain_matching).enqueue()
        return redirect("matching_models")

    def latest(work: Any) -> Task | None:
        return Task.objects.filter(name=work.name).order_by("pk").last()

    is_published = settings.FIT_MODEL == "published"
    targets = [Target.PUBLISHED] if is_published else [Target.MEANING, Target.WORDS]
    context = {
        "in_use": [(each, run_in_use(each)) for each in [*targets, Target.LEVEL]],
        "task": latest(retrain_matching),
        "runs": FitTraining.objects.defer("model")[:RECENT],
        "judgements": Judgement.objects.count(),
        "embeds": files.is_wanted(),
        "embedding": latest(embed_catalogue),
        "embedded": Embedding.objects.filter(resource__hidden=False).count(),
        "videos": Resource.objects.videos().count(),
    }
    return render(request, "curate/matching.html", context)
