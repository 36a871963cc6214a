"""A job's skills, or an advert's, and making goals of them."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from oerdash.accounts.access import SignedInRequest, public, signed_in
from oerdash.accounts.limits import limited
from recommender.jobs import choosing, trends
from recommender.jobs.finding import search_jobs, shown_job
from recommender.jobs.forms import AdvertForm
from recommender.jobs.needs import COVERED_FROM, SHOWN, gap, needs_of
from recommender.jobs.outlook import outlook_of
from recommender.jobs.pasting import read_pasted


@public
def jobs(request: HttpRequest) -> HttpResponse:
    text = request.GET.get("q", "").strip()
    return render(request, "jobs/list.html", {"q": text, "jobs": search_jobs(text)})


@public
def job(request: HttpRequest, pk: int) -> HttpResponse:
    found = shown_job(pk)
    survey = found.survey_from(request.GET.get("figures"))
    needs = needs_of(survey, request.user, None if "all" in request.GET else SHOWN)
    context = {
        "job": found,
        "survey": survey,
        "other": next((each for each in found.surveys.all() if each != survey), None),
        "needs": needs,
        "has_more": len(needs) == SHOWN and "all" not in request.GET,
        "gap": gap(needs[:SHOWN]),
        "outlook": outlook_of(found, needs[:SHOWN], request.user),
        "suggested": sum(need.suggested for need in needs),
        "is_counting": any(need.videos is None for need in needs),
        "periods": trends.periods(survey.months),
        "has_changed": any(need.trend and need.trend.direction for need in needs),
        "is_followed": found.learners.filter(pk=request.user.pk or 0).exists(),
        "covered_from": COVERED_FROM,
        "least_in_period": trends.LEAST_IN_PERIOD,
    }
    return render(request, "jobs/detail.html", context)


@public
@limited("advert")
def advert(request: HttpRequest) -> HttpResponse:
    form = AdvertForm(request.POST or None)
    pasted = read_pasted(form.cleaned_data["text"], request.user) if form.is_valid() else None
    return render(request, "jobs/advert.html", {"form": form, "pasted": pasted})


@public
@require_POST
def choose(request: HttpRequest, pk: int | None = None) -> HttpResponse:
    names, found = request.POST.getlist("skill"), shown_job(pk) if pk else None
    if not names:
        messages.error(request, _("Tick at least one skill."))
        return redirect(found or "advert")
    if not request.user.is_authenticated:
        choosing.keep_until_signed_in(request, names, found)
        messages.info(request, _("Create an account or sign in, and your goals will be there."))
        return redirect("account_signup")
    try:
        choosing.add_goals(request.user, names, found)
    except ValidationError as error:
        messages.error(request, error.messages[0])
        return redirect(found or "learning")
    return redirect("learning")


@signed_in
@require_POST
def know(request: SignedInRequest, pk: int) -> HttpResponse:
    found = shown_job(pk)
    page = f"{found.get_absolute_url()}?{request.GET.urlencode()}".rstrip("?")
    try:
        goal = choosing.mark_known(request.user, request.POST.get("known", ""))
    except ValidationError as error:
        messages.error(request, error.messages[0])
        return redirect(page)
    return redirect(f"{page}#need-{goal.skill_id}")


@signed_in
@require_POST
def leave(request: SignedInRequest, pk: int) -> HttpResponse:
    found = shown_job(pk)
    found.learners.remove(request.user)
    messages.success(request, _("%s is off your learning tab. Your goals are kept.") % found)
    return redirect(found)
