from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from metadata.catalog.pages import page_of
from metadata.review import log
from metadata.review.history import Conflict, undo
from metadata.review.models import Change
from oerdash.accounts.access import SignedInRequest, curators


def announce(request: HttpRequest, change: Change | None) -> None:
    if change is None:
        messages.info(request, _("Nothing needed changing."))
        return
    text = ngettext(
        "%(action)s: %(count)s record. You can undo this in the history.",
        "%(action)s: %(count)s records. You can undo this in the history.",
        change.records,
    )
    messages.success(request, text % {"action": change, "count": f"{change.records:,}"})


@curators
def history(request: HttpRequest) -> HttpResponse:
    page = page_of(request, log.changes())
    context = {"page": page, "changes": log.with_lines(list(page))}
    return render(request, "review/history.html", context)


@curators
@require_POST
def undo_change(request: SignedInRequest, pk: int) -> HttpResponse:
    change = get_object_or_404(Change, pk=pk)
    try:
        announce(request, undo(request.user, change, keep_later="keep_later" in request.POST))
    except Conflict as conflict:
        context = {"changes": log.with_lines([change]), "conflict": " ".join(conflict.messages)}
        return render(request, "review/history.html", context, status=409)
    except ValidationError as error:
        messages.error(request, " ".join(error.messages))
    return redirect("review_history")
