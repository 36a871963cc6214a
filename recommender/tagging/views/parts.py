"""What the tagging pages share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import IO, Any

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from oerdash.accounts.limits import limited
from recommender.learning.views.watch import render_with_player
from recommender.tagging.forms import ImportForm
from recommender.tagging.importing import Outcome
from recommender.tagging.panel import Panel
from recommender.tagging.proposing import proposed


class EditorPanel(Panel):
    """An expert's own tags, with more proposed from the transcript."""

    def listed(self) -> dict[str, Any]:
        listed = super().listed()
        if not (listed["marks"] or self.draft):
            self.draft = {"kind": "tag", "start": "00:00:00", "is_opening": True}
        return listed | {"is_editor": True, "proposals": proposed(self.sheets["tag"])}


def page_with(request: HttpRequest, panel: Panel, template: str, **context: Any) -> HttpResponse:
    """The whole page, or for htmx only the panel, which leaves the video playing."""
    panel.handle(request)
    if "HX-Request" in request.headers:
        return render(request, "tagging/_panel.html", panel.context())
    if panel.notice:
        messages.success(request, panel.notice)
        return redirect(panel.address)
    context["tracks"] = panel.resource.captions.values_list("language", flat=True)
    return render_with_player(request, template, panel.context() | context)


@contextmanager
def refusals_shown(request: HttpRequest) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        messages.error(request, " ".join(error.messages))


@limited("upload")
def import_page(
    request: HttpRequest, read: Callable[[IO[bytes]], Outcome], **context: Any
) -> HttpResponse:
    form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
    if form.is_valid():
        try:
            context["outcome"] = read(form.cleaned_data["file"].file)
        except ValidationError as error:
            form.add_error("file", error)
    return render(request, "tagging/import.html", context | {"form": form})
