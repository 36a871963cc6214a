"""A request that was under way when its account was deleted."""

from django.core.exceptions import PermissionDenied
from django.db import DatabaseError
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _
from django_htmx.http import HttpResponseClientRedirect

from oerdash.accounts.models import User


class GoneMiddleware(MiddlewareMixin):
    """It can fail at any query, and gets the answer that it would have got a moment later."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, Http404 | PermissionDenied) or not _is_gone(request):
            return None
        if request.path_info.startswith("/api/"):
            detail = {"detail": _("This account has been deleted.")}
            return JsonResponse(detail, status=401, headers={"WWW-Authenticate": "Token"})
        response = redirect("account_login")
        if "HX-Request" in request.headers:
            return HttpResponseClientRedirect(response.url)
        return response


def _is_gone(request: HttpRequest) -> bool:
    try:
        pk = request.user.pk
        return pk is not None and not User.objects.filter(pk=pk).exists()
    except DatabaseError:  # Then the first error is the one to report.
        return False
