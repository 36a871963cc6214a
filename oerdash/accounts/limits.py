from collections.abc import Callable

from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext as _

View = Callable[[HttpRequest], HttpResponse]
MAX_UPLOAD = 100 * 2**20
_FORM_FIELDS = 2**20


def too_large() -> str:
    return _("A file can have up to %d MB. Compress it with gzip, or split it.") % (
        MAX_UPLOAD >> 20
    )


def check_upload(file: UploadedFile) -> None:
    if (file.size or 0) > MAX_UPLOAD:
        raise ValidationError(too_large())


def refuse_large_requests(get_response: View) -> View:
    """Django limits form fields, but would spool a file of any size to disk."""

    def middleware(request: HttpRequest) -> HttpResponse:
        length = request.META.get("CONTENT_LENGTH") or ""
        if length.isdecimal() and int(length) > MAX_UPLOAD + _FORM_FIELDS:
            return JsonResponse({"detail": too_large()}, status=413)
        return get_response(request)

    return middleware
