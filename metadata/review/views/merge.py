from contextlib import suppress

from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from metadata.catalog.editing import address_of
from metadata.catalog.links import BadLink, parse_link
from metadata.catalog.models import Resource
from metadata.review import merging, queue
from metadata.review.forms import VersionField
from metadata.review.history import current_version
from metadata.review.views.history import announce
from oerdash.accounts.access import SignedInRequest, curators


@curators
def merge(request: SignedInRequest, pk: int) -> HttpResponse:
    version, typed = current_version(), request.GET.get("with", "").strip()
    resource, other, error = get_object_or_404(queue.with_flags(), pk=pk), _named(typed), ""
    if typed and other in (None, resource):
        other, error = None, _("No other record has this number or link.")
    if other and request.method == "POST":
        keeps_this = request.POST.get("keep") == str(pk)
        kept, duplicate = (resource, other) if keeps_this else (other, resource)
        try:
            if request.POST.get("keep") != str(kept.pk):
                raise ValidationError(_("Choose the record to keep."))
            seen = VersionField().clean(request.POST.get("version"))
            announce(request, merging.merge(request.user, kept.pk, duplicate.pk, seen))
            return redirect("review_record", kept.pk)
        except ValidationError as refusal:
            error = " ".join(refusal.messages)
    context = {"resource": resource, "pair": other and [other, resource], "typed": typed}
    return render(request, "review/merge.html", context | {"version": version, "error": error})


def _named(text: str) -> Resource | None:
    if text.isdecimal() and len(text) < 19:
        return queue.with_flags().filter(pk=int(text)).first()
    with suppress(BadLink):
        if address := address_of(parse_link(text)):
            return queue.with_flags().filter(addresses=address).first()
    return None
