from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from metadata.review.models import Merge

View = Callable[[HttpRequest], HttpResponse]
ABOUT_A_RESOURCE = ("watch/", "resources/", "api/v1/resources/")


def follow_merges(get_response: View) -> View:
    """Leads a merged duplicate's addresses to those of the record that was kept."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response, found = get_response(request), request.resolver_match
        if response.status_code != 404 or not found or not found.route.startswith(ABOUT_A_RESOURCE):
            return response
        pk = found.kwargs.get("pk", found.kwargs.get("id", 0))
        try:
            merge = Merge.objects.get(duplicate__id=pk)
        except (Merge.DoesNotExist, ValueError):  # the API's routes take any text as an id
            return response
        address = request.get_full_path().replace(f"/{pk}/", f"/{merge.kept_id}/", 1)
        # Never permanent, since a merge can be undone. A rating made meanwhile is sent on too.
        moved = redirect(address, preserve_request=request.method != "GET")
        return moved if address != request.get_full_path() else response

    return middleware
