"""What a request is told when the disk is full, the database is away or a model is damaged."""

import sys

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views import defaults

from oerdash.background.outages import outage_behind
from oerdash.background.progress import Damaged

RETRY_SECONDS = 30


def server_error(request: HttpRequest) -> HttpResponse:
    return _unavailable(request, sys.exception()) or defaults.server_error(request)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Django takes a session that could not be saved for one that was ended."""
    return _unavailable(request, exception) or defaults.bad_request(request, exception)


def _unavailable(request: HttpRequest, error: BaseException | None) -> HttpResponse | None:
    if outage := outage_behind(error):
        code, cause = outage.value, str(outage.label)
    elif isinstance(error, Damaged):
        # The log and the status page name the file: its folder is no visitor's business.
        code, cause = "model_damaged", _("One of the site's model files is damaged.")
    else:
        return None
    advice = _(
        "What you had saved is safe, but this request was not completed."
        " Try again in a minute, and tell the site's admin if it goes on."
    )
    response: HttpResponse
    if request.path_info.startswith("/api/") or request.headers.get("HX-Request"):
        response = JsonResponse({"detail": f"{cause} {advice}", "code": code}, status=503)
    else:
        # Without the request, whose user would be read from the database.
        page = render_to_string("503.html", {"cause": cause, "advice": advice})
        response = HttpResponse(page, status=503)
    response["Retry-After"] = RETRY_SECONDS
    return response
