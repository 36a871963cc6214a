"""The queue, and changes to many of its records."""

from itertools import groupby
from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from metadata.catalog.pages import page_of
from metadata.review import queue, tasks
from metadata.review.fields import label_of
from metadata.review.forms import Action, BulkForm, IdsField, VersionField
from metadata.review.history import MOST_RECORDS, Conflict, current_version
from metadata.review.models import Finding, Flag, Merge
from metadata.review.views.history import announce
from oerdash.accounts.access import SignedInRequest, curators
from oerdash.accounts.languages import language_name

SOURCES_SHOWN, RECORDS_SHOWN = 20, 8


@curators
def review(request: HttpRequest) -> HttpResponse:
    version, form = current_version(), queue.QueueFilter(request.GET, label_suffix="")
    is_valid = form.is_valid()
    _offer_choices(form)
    filters = [(name, value) for name in form.fields if (value := request.GET.get(name))]
    context: dict[str, Any] = {"form": form, "version": version, "filters": filters}
    if is_valid:
        found = queue.Queue(form.cleaned_data)
        context |= {
            "page": page_of(request, found),
            "total": found.by_kind[""],
            "kinds": [(kind, found.by_kind[kind]) for kind in Flag.Kind],
            "findings": _findings(form.cleaned_data["source"]),
            "checking": tasks.is_checking(),
        }
    return render(request, "review/queue.html", context, status=200 if is_valid else 400)


def _offer_choices(form: queue.QueueFilter) -> None:
    sources, languages = queue.sources_and_languages()
    choices = {
        "source": {name: name for name in sources},
        "language": {code: language_name(code, get_language()) for code in languages},
    }
    for name, labels in choices.items():
        if chosen := form.data.get(name):
            labels.setdefault(chosen, chosen)
        ordered = sorted(labels.items(), key=lambda pair: pair[1].casefold())
        form.fields[name].widget = forms.Select(choices=[("", _("Any")), *ordered])


def _findings(source: str) -> list[tuple[str, list[tuple[Finding, str]]]]:
    """By source, the largest first."""
    found = Finding.objects.order_by("-total", "source", "present", "pk")
    labelled = ((f, label_of(f.field)) for f in (found.filter(source=source) if source else found))
    groups = groupby(labelled, key=lambda pair: pair[0].source)
    return [(name, list(pairs)) for name, pairs in groups][:SOURCES_SHOWN]


@curators
def bulk(request: SignedInRequest) -> HttpResponse:
    """Shows what would change, and then changes exactly the records that it showed."""
    filters = queue.QueueFilter(request.GET)
    kept = request.GET.copy()
    for name in kept.keys() - filters.fields.keys():
        del kept[name]
    back = f"{reverse('review')}?{kept.urlencode()}"
    given = request.POST or request.GET
    initial = {
        "action": given.get("action"),
        "kind": given.get("kind"),
        # These flags are about values that are there, and wrong.
        "only_empty": given.get("kind") not in (Flag.Kind.LANGUAGE, Flag.Kind.INVALID),
    }
    try:
        shown = VersionField(required=False).clean(request.GET.get("shown"))
        version = current_version(reports_as_of=shown)
        form = BulkForm(request.POST or None, initial=initial | {"version": version})
        ids, total = _chosen(request, filters)
        action = Action(form.fields["action"].clean(given.get("action")))
    except ValidationError as error:
        messages.error(request, " ".join(error.messages))
        return redirect(back)
    if form.is_valid():
        try:
            announce(request, form.commit(request.user, ids))
            return redirect(back)
        except ValidationError as error:
            form.add_error(None, form.renewed(error) if isinstance(error, Conflict) else error)
    context = {
        "form": form,
        "action": action,
        "kind": dict(Flag.Kind.choices).get(given.get("kind", "")),
        "ids": ids,
        "total": total,
        "records": queue.records(ids[:RECORDS_SHOWN]),
        "more": len(ids[RECORDS_SHOWN:]),
        "back": back,
    }
    return render(request, "review/bulk.html", context)


def _chosen(request: HttpRequest, filters: queue.QueueFilter) -> tuple[list[int], int]:
    if not request.POST and "all" in request.GET and filters.is_valid():
        # A merged duplicate cannot be changed.
        found = queue.Queue(filters.cleaned_data).ids.exclude(pk__in=Merge.objects.values("pk"))
        return IdsField().clean(",".join(map(str, found[:MOST_RECORDS]))), found.count()
    ticked = IdsField().clean(",".join((request.POST or request.GET).getlist("ids")))
    return ticked, len(ticked)
