"""Changing a note without its video, which a curator may have hidden."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from oerdash.accounts.access import SignedInRequest, signed_in
from recommender.tagging.forms import entry_in
from recommender.tagging.panel import draft_of
from recommender.tagging.sheets import Notes


@signed_in
def edit(request: SignedInRequest, pk: int) -> HttpResponse:
    note = get_object_or_404(request.user.notes.select_related("resource"), pk=pk)
    context = {"resource": note.resource, "draft": draft_of(note)}
    if request.method == "POST":
        sheet = Notes(request.user, note.resource)
        try:
            if "delete" in request.POST:
                sheet.delete(pk)
                messages.success(request, _("Deleted."))
            else:
                saved = sheet.save(entry_in(request.POST), pk)
                messages.success(request, _("Saved “%s”.") % saved.title)
            return redirect("notes")
        except ValidationError as error:
            context |= {"draft": request.POST, "error": " ".join(error.messages)}
    return render(request, "tagging/note.html", context)
