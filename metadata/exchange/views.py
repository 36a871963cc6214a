"""The curators' pages for bringing records in and taking them out."""

from typing import Any

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from metadata.catalog.models import Resource
from metadata.catalog.pages import page_of
from metadata.exchange import imports, preview
from metadata.exchange.export.files import download
from metadata.exchange.forms import ExportForm, FileForm, OptionsForm
from metadata.exchange.models import Import
from metadata.sources.lists.options import USUAL
from oerdash.accounts import rates
from oerdash.accounts.access import SignedInRequest, curators
from oerdash.accounts.limits import limited, too_large


@curators
@limited("upload")
def upload(request: SignedInRequest) -> HttpResponse:
    form = FileForm(request.POST, request.FILES) if request.method == "POST" else FileForm()
    if form.is_valid():
        try:
            return redirect(imports.receive(form.cleaned_data["file"], request.user))
        except ValidationError as error:
            form.add_error("file", error)
    page = page_of(request, Import.objects.listed())
    context = {"form": form, "page": page, "too_large": too_large()}
    return render(request, "exchange/imports.html", context)


@curators
def one_import(request: HttpRequest, pk: int) -> HttpResponse:
    item = get_object_or_404(Import.objects.listed(), pk=pk)
    if item.task:
        return render(request, "exchange/result.html", {"item": item} | _weakest(item))
    sample = imports.sample_of(item)
    form = OptionsForm(preview.columns_of(sample), request.POST or None)
    options = form.options() if form.is_valid() else USUAL
    if form.is_valid() and "start" in request.POST:
        try:
            imports.start(item, options)
            return redirect(item)
        except ValidationError as error:
            form.add_error(None, error)
    context = {
        "item": item,
        "form": form,
        "standard": preview.standard_of(sample),
        "lacking": preview.lacking(sample, options),
        "readings": preview.readings(sample, options),
    }
    return render(request, "exchange/preview.html", context)


@curators
@require_POST
def discard(request: HttpRequest, pk: int) -> HttpResponse:
    Import.objects.filter(pk=pk, task=None).delete()
    return redirect("imports")


@curators
def export(request: HttpRequest) -> HttpResponseBase:
    is_asked = "form" in request.GET
    form = ExportForm(request.GET if is_asked else None, initial=request.GET.dict())
    if form.is_valid():
        rates.count_request("export", request)
        return download(form.selection(), form.cleaned_data["form"])
    return render(request, "exchange/export.html", {"form": form})


def _weakest(item: Import) -> dict[str, Any]:
    weakest = Resource.objects.filter(pk__in=item.result.get("weakest", []))
    return {"weakest": weakest.select_related("score").order_by("score__normal", "pk")}
