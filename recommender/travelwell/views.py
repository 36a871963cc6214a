from collections import Counter
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from metadata.catalog.models import Resource
from metadata.catalog.pages import page_of
from oerdash.accounts.access import SignedInRequest, curators, public, signed_in
from oerdash.accounts.limits import limited
from recommender.learning.lookup import shown_resource
from recommender.travelwell import endorsing, network, report
from recommender.travelwell.forms import EndorsementForm, ListForm
from recommender.travelwell.lists import LONGEST, Kind, missing_from_profile, standing_of
from recommender.travelwell.value import FEWEST_LEARNERS, one_language

PER_PAGE = 12
SUGGESTED_SUBJECTS = 12
LIKELY_INSTEAD = 8


def _filters(request: HttpRequest, form: ListForm, kind: Kind) -> dict[str, Any]:
    query = request.GET.copy()
    for name in [name for name in query if not (name in form.fields and query[name])]:
        del query[name]
    return {"form": form, "kind": kind, "query": f"?{query.urlencode()}" if query else ""}


def _list(request: HttpRequest, kind: Kind, **context: Any) -> HttpResponse:
    form = ListForm(request.GET, request.user)
    page = page_of(request, form.listing(kind) if form.is_valid() else [], PER_PAGE)
    instead = []
    if form.is_valid() and kind != Kind.LIKELY and not page.paginator.count:
        instead = form.listing(Kind.LIKELY)[:LIKELY_INSTEAD]
    subjects = Counter(name for each in [*page, *instead] for name in each.resource.subjects)
    context |= {
        "page": page,
        "is_cut": page.paginator.count == LONGEST,
        "instead": instead,
        "subjects": [name for name, _count in subjects.most_common(SUGGESTED_SUBJECTS)],
    }
    return render(request, "travelwell/list.html", _filters(request, form, kind) | context)


@public
def travels_well(request: HttpRequest) -> HttpResponse:
    return _list(request, Kind.WELL, feed="travel_feed")


@public
def likely(request: HttpRequest) -> HttpResponse:
    return _list(request, Kind.LIKELY, feed="likely_feed")


@signed_in
def abroad(request: SignedInRequest) -> HttpResponse:
    user = request.user
    return _list(
        request, Kind.ABROAD, missing=missing_from_profile(user), known=sorted(user.languages)
    )


@public
def picture(request: HttpRequest) -> HttpResponse:
    form = ListForm(request.GET, request.user)
    standings = form.listing(Kind.WELL)[: network.MOST_RESOURCES] if form.is_valid() else []
    drawn = network.lay_out(
        [each.leading_countries for each in standings], [each.other_countries for each in standings]
    )
    context = {
        "standings": standings,
        "network": drawn,
        "nodes": list(zip(standings, drawn.resources, drawn.lines, strict=True)),
        "fewest": FEWEST_LEARNERS,
    }
    return render(request, "travelwell/network.html", _filters(request, form, Kind.WELL) | context)


@public
def explain(request: HttpRequest, pk: int) -> HttpResponse:
    return _explanation(request, shown_resource(pk))


def _explanation(
    request: HttpRequest, resource: Resource, form: EndorsementForm | None = None
) -> HttpResponse:
    user = request.user
    endorsement = resource.endorsements.filter(user=user.pk).first() if user.is_staff else None
    context = {
        "resource": resource,
        "standing": standing_of(resource),
        "spoken": one_language(resource.likely_language),
        "notes": endorsing.notes_on(resource),
        "fewest": FEWEST_LEARNERS,
        "endorsement": endorsement,
        "form": form or EndorsementForm(instance=endorsement),
    }
    return render(request, "travelwell/value.html", context)


@curators
@require_POST
def endorse(request: SignedInRequest, pk: int) -> HttpResponse:
    resource, form = shown_resource(pk), EndorsementForm(request.POST)
    if "withdraw" in request.POST:
        endorsing.withdraw(request.user, resource)
        messages.success(request, _("Your endorsement is withdrawn."))
    elif form.is_valid():
        endorsing.endorse(request.user, resource, form.cleaned_data["note"])
        messages.success(request, _("Your endorsement is saved."))
    else:
        return _explanation(request, resource, form)
    return redirect("travel_value", pk)


@curators
@limited("analysis", reads=True)
def travel_report(request: HttpRequest) -> HttpResponse:
    windows = {str(days): days for days in report.WINDOWS}
    found = report.report(windows.get(request.GET.get("window", ""), report.USUAL_WINDOW))
    context = {"report": found, "windows": report.WINDOWS, "fewest": FEWEST_LEARNERS}
    return render(request, "travelwell/report.html", context)
