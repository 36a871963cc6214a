"""Limits of size and of rate, as pages and endpoints meet them."""

from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any

from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from rest_framework.permissions import SAFE_METHODS
from rest_framework.throttling import BaseThrottle

from oerdash.accounts import rates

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


def _count(action: str, request: Any, reads: bool) -> None:
    if reads or request.method not in SAFE_METHODS:
        rates.count_request(action, request)


def limited(action: str, reads: bool = False) -> Callable[[Any], Any]:
    """Counts what is sent to a page as uses of the action, and with `reads` each GET too."""

    def decorate(view: Any) -> Any:
        @wraps(view)
        def counted(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
            _count(action, request, reads)
            return view(request, *args, **kwargs)

        return counted

    return decorate


def limit_routes(action: str, routes: Iterable[Any], *names: str) -> None:
    """For a library's pages."""
    by_name = {getattr(route, "name", ""): route for route in routes}
    for name in names:
        by_name[name].callback = limited(action)(by_name[name].callback)


def throttles(action: str, reads: bool = False) -> list[type[BaseThrottle]]:
    """The same, as an endpoint's `throttle_classes`."""

    class Throttle(BaseThrottle):
        def allow_request(self, request: Any, view: Any) -> bool:
            _count(action, request, reads)
            return True

    return [Throttle]


class TooManyMiddleware:
    """Answers a page's refusal with 429, whether or not the page shows it by itself."""

    def __init__(self, get_response: View) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        rates.latest_wait.set(0)
        response = self.get_response(request)
        if (wait := rates.latest_wait.get()) and response.status_code in (200, 429):
            response.status_code = 429
            response["Retry-After"] = wait
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, rates.TooMany):
            return None
        template = "site/_refusal.html" if "HX-Request" in request.headers else "429.html"
        return render(request, template, {"refusal": error.messages[0]}, status=429)
