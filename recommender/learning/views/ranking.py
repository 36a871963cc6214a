"""What the ranker has learned of one learner, and how all learners receive what it offers."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from oerdash.accounts.access import SignedInRequest, curators, signed_in
from oerdash.accounts.limits import limited
from recommender.learning import weights
from recommender.learning.explaining import explain
from recommender.learning.report import ENOUGH_ANSWERS, report


@signed_in
def preferences(request: SignedInRequest) -> HttpResponse:
    return render(request, "learning/preferences.html", {"taste": explain(request.user)})


@signed_in
@require_POST
def reset_preferences(request: SignedInRequest) -> HttpResponse:
    weights.reset(request.user)
    messages.success(request, _("Your preferences are reset. Your ratings and progress are kept."))
    return redirect("preferences")


@curators
@limited("analysis", reads=True)
def recommendation_report(request: HttpRequest) -> HttpResponse:
    return render(request, "curate/report.html", {"report": report(), "enough": ENOUGH_ANSWERS})
