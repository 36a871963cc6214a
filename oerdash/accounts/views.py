from allauth.account import views as allauth_views
from allauth.account.forms import SignupForm
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST
from rest_framework.authtoken.models import Token

from oerdash.accounts import first_admin
from oerdash.accounts.access import SignedInRequest, public, signed_in
from oerdash.accounts.forms import ProfileForm
from oerdash.accounts.joining import is_open_by_password
from oerdash.accounts.limits import limited
from oerdash.accounts.passwords import count_reset_mail


@signed_in
def profile(request: SignedInRequest) -> HttpResponse:
    form = ProfileForm(request.POST if request.method == "POST" else None, instance=request.user)
    if form.is_valid():
        form.save()
        messages.success(request, _("Your profile is saved."))
        return redirect("learning")
    has_token = Token.objects.filter(user=request.user).exists()
    return render(request, "accounts/profile.html", {"form": form, "has_token": has_token})


@signed_in
@require_POST
@never_cache
def token(request: SignedInRequest) -> HttpResponse:
    Token.objects.filter(user=request.user).delete()
    if "revoke" in request.POST:
        messages.success(request, _("Your API token no longer works."))
        return redirect("profile")
    key = Token.objects.create(user=request.user).key
    return render(request, "accounts/token.html", {"key": key})


@public
@limited("sign_up")
def signup(request: HttpRequest) -> HttpResponse:
    if settings.SIGNUP != "closed" and not is_open_by_password():
        # The provider's button makes the account.
        return redirect(reverse("account_login", query=request.GET))
    return allauth_views.signup(request)


@public
def password_reset(request: HttpRequest) -> HttpResponse:
    if settings.MAIL_IS_SET_UP:
        if request.method == "POST":
            count_reset_mail(request, request.POST.get("email", ""))
        return allauth_views.password_reset(request)
    return render(request, "accounts/no_mail.html")


@public
@never_cache
def setup(request: HttpRequest, token: str) -> HttpResponse:
    if not first_admin.is_valid(token):
        return render(request, "accounts/setup.html", {"spent": True}, status=410)
    form = SignupForm(request.POST if request.method == "POST" else None)
    if request.method == "POST" and not request.user.is_authenticated and form.is_valid():
        login(request, form.save(request))
    if request.method == "POST" and request.user.is_authenticated:
        if not first_admin.promote(request.user, token):
            return redirect(request.path)
        messages.success(request, _("You are now this site's admin."))
        return redirect("status")
    return render(request, "accounts/setup.html", {"form": form})
