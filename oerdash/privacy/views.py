from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import logout
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from metadata.crawling.models import Source, service_class
from oerdash.accounts.access import SignedInRequest, public, signed_in
from oerdash.accounts.models import User
from oerdash.privacy import confirming
from oerdash.privacy.deletion import delete_account


class DeletionForm(forms.Form):
    password = forms.CharField(
        label=_("Your password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )


@public
def privacy(request: HttpRequest) -> HttpResponse:
    sources = Source.objects.filter(enabled=True).values_list("name", "kind")
    services = {name: service_class(kind) for name, kind in sources}
    context = {
        "thumbnails": settings.THUMBNAILS,
        "sends_mail": settings.MAIL_IS_SET_UP,
        "contact": settings.CONTACT,
        "searched": [name for name, each in services.items() if each.searches or each.takes_skills],
    }
    return render(request, "privacy/privacy.html", context)


@signed_in
@never_cache
@sensitive_post_parameters("password")
def delete(request: SignedInRequest) -> HttpResponse:
    user, form = request.user, DeletionForm(request.POST if request.method == "POST" else None)
    has_password = confirming.has_password(user)
    if not has_password:
        del form.fields["password"]
    if form.is_valid():
        try:
            confirming.confirm(request, user, form.cleaned_data.get("password", ""))
            delete_account(user)
        except ValidationError as error:
            form.add_error("password" if has_password else None, error)
        else:
            logout(request)
            messages.success(request, _("Your account and your data are deleted."))
            return redirect("home")
    context = {
        "form": form,
        "is_last_admin": user.is_superuser and User.objects.admins().count() == 1,
        "may_confirm": has_password or confirming.signed_in_recently(user),
    }
    return render(request, "privacy/delete.html", context)
