"""Signing in through an OpenID Connect provider. Imported only when one is set up."""

import hashlib
import logging
from typing import Any, NoReturn

from allauth.account.models import EmailAddress
from allauth.core.exceptions import ImmediateHttpResponse
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.models import SocialAccount, SocialLogin
from allauth.socialaccount.providers.openid_connect import views
from allauth.socialaccount.providers.openid_connect.provider import OpenIDConnectProvider
from django.conf import settings
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST
from requests import RequestException
from rest_framework.authtoken.models import Token

from oerdash.accounts.access import public
from oerdash.accounts.joining import check_domain
from oerdash.accounts.limits import limited
from oerdash.accounts.models import User

logger = logging.getLogger(__name__)


class Provider(OpenIDConnectProvider):
    def extract_uid(self, data: dict[str, Any]) -> str:
        # Should the site change its provider, the new one's "17" is not the old one's.
        parts = (self.app.settings["server_url"], super().extract_uid(data))
        return ":".join(hashlib.sha256(part.encode()).hexdigest() for part in parts)


def _back(request: HttpRequest, reason: str) -> HttpResponse:
    messages.error(request, reason)
    return redirect("account_login")


def _refuse(request: HttpRequest, reason: str) -> NoReturn:
    raise ImmediateHttpResponse(_back(request, reason))


def _failed(request: HttpRequest, cause: object) -> HttpResponse:
    logger.warning("Signing in through OpenID Connect failed: %r", cause)
    return _back(request, _("Signing in did not go through. Please try again."))


class Adapter(DefaultSocialAccountAdapter):
    def pre_social_login(self, request: HttpRequest, sociallogin: SocialLogin) -> None:
        # Never "connect", which ties an identity to whoever is signed in.
        sociallogin.state["process"] = "login"
        if sociallogin.is_existing:
            return
        vouched = [each.email.lower() for each in sociallogin.email_addresses if each.verified]
        if not vouched:
            _refuse(request, _("Your provider gave no verified email address."))
        try:
            if user := User.objects.filter(email=vouched[0]).first():
                _link(request, sociallogin, user)
            else:
                User._meta.get_field("email").run_validators(vouched[0])
                check_domain(vouched[0])
        except ValidationError as error:
            _refuse(request, " ".join(error.messages))

    def is_open_for_signup(self, request: HttpRequest, sociallogin: SocialLogin) -> bool:
        return settings.SIGNUP != "closed"

    def populate_user(self, request: HttpRequest, sociallogin: SocialLogin, data: Any) -> User:
        user = super().populate_user(request, sociallogin, data)
        user.name = "".join(filter(str.isprintable, str(data.get("name") or "")))[:100]
        return user

    def on_authentication_error(
        self, request: HttpRequest, provider: Any, error: Any = None, **details: Any
    ) -> NoReturn:
        raise ImmediateHttpResponse(_failed(request, details.get("exception") or error))


@transaction.atomic
def _link(request: HttpRequest, login: SocialLogin, user: User) -> None:
    issuer = login.account.uid.partition(":")[0]
    # Universities give a leaver's address to a newcomer.
    if SocialAccount.objects.filter(user=user, uid__startswith=issuer).exists():
        raise ValidationError(_("Another person's account has your address. Ask the site's admin."))
    address = EmailAddress.objects.get_or_create(user=user, email=user.email)[0]
    if not address.verified:
        # Anyone could have signed up with this address. A new hash ends their sessions too.
        if user.has_usable_password() and settings.PASSWORDS:
            messages.info(request, _("From now on, sign in this way. Your password is removed."))
        user.set_unusable_password()
        Token.objects.filter(user=user).delete()
        address.verified = True
        address.save()
    user.awaits_confirmation = False
    login.connect(request, user)


@public
@require_POST
@limited("sign_in")
def login(request: HttpRequest, provider_id: str) -> HttpResponse:
    try:
        address = views.login(request, provider_id)["Location"]
    except (RequestException, KeyError) as error:
        return _failed(request, error)
    # Not a redirect: browsers hold a form's redirects to our form-action policy, and a provider
    # may pass people on to any number of hosts.
    response = render(request, "accounts/to_provider.html", {"address": address})
    response["Refresh"] = f"0; url={address}"
    return response


pages = [
    path("accounts/oidc/<slug:provider_id>/login/", login, name="openid_connect_login"),
    path(
        "accounts/oidc/<slug:provider_id>/login/callback/",
        public(views.callback),
        name="openid_connect_callback",
    ),
]
