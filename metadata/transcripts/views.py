from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from metadata.catalog.models import Caption, Resource
from metadata.transcripts import formats, tasks, tracks, transcribing
from metadata.transcripts.forms import UploadForm
from oerdash.accounts.access import curators, public
from oerdash.accounts.limits import limited


def video(pk: int) -> Resource:
    return get_object_or_404(Resource.objects.with_page(), pk=pk)


def track_of(pk: int, language: str) -> Caption:
    return get_object_or_404(video(pk).captions, language=language)


@public
def as_vtt(request: HttpRequest, pk: int, language: str) -> HttpResponse:
    text = formats.as_vtt(track_of(pk, language).cues)
    return HttpResponse(text, content_type="text/vtt; charset=utf-8")


@public
def as_text(request: HttpRequest, pk: int, language: str) -> HttpResponse:
    text = formats.as_text(track_of(pk, language).cues)
    return HttpResponse(text, content_type="text/plain; charset=utf-8")


@curators
@limited("upload")
def manage(request: HttpRequest, pk: int) -> HttpResponse:
    resource = video(pk)
    form = UploadForm(initial={"language": resource.likely_language})
    if request.method == "POST" and (form := UploadForm(request.POST, request.FILES)).is_valid():
        data = form.cleaned_data
        try:
            tracks.upload(pk, data["language"], data["file"], data["by_machine"])
        except ValidationError as error:
            form.add_error(None, error)
        else:
            messages.success(request, _("The captions are saved, and can be searched."))
            return redirect("manage_captions", pk)
    context = {
        "resource": resource,
        "tracks": resource.captions.order_by("language"),
        "form": form,
        "too_large": tracks.too_large(),
        "obstacle": transcribing.obstacle(resource),
        "task": tasks.latest_for(resource),
    }
    return render(request, "transcripts/manage.html", context)


@curators
@require_POST
def remove(request: HttpRequest, pk: int, language: str) -> HttpResponse:
    tracks.remove(track_of(pk, language))
    messages.success(request, _("The captions are removed."))
    return redirect("manage_captions", pk)


@curators
@require_POST
def transcribe(request: HttpRequest, pk: int) -> HttpResponse:
    try:
        tasks.ask_for(video(pk))
    except ValidationError as error:
        messages.error(request, " ".join(error.messages))
    return redirect("manage_captions", pk)
