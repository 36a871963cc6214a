from importlib import import_module

from allauth.account import urls as allauth_urls
from django.conf import settings
from django.urls import include, path, re_path
from django.views.generic import RedirectView

from oerdash.accounts import api, views
from oerdash.accounts.access import public
from oerdash.accounts.limits import limit_routes

limit_routes(
    "new_password",
    allauth_urls.urlpatterns,
    "account_change_password",
    "account_reset_password_from_key",
)

pages = [
    path("profile/", views.profile, name="profile"),
    path("profile/token/", views.token, name="token"),
    path("setup/<str:token>/", views.setup, name="setup"),
    path("accounts/password/reset/", views.password_reset),
    path("accounts/signup/", views.signup),
    # Only an admin may change an address, which the site's rules on joining rest on.
    path("accounts/email/", public(RedirectView.as_view(pattern_name="profile"))),
    # allauth's pages that need an account ask for one themselves.
    path("accounts/", include(public.over(allauth_urls.urlpatterns))),
]
if not settings.PASSWORDS:
    to_sign_in = public(RedirectView.as_view(pattern_name="account_login"))
    pages.insert(0, re_path(r"^accounts/password/", to_sign_in))
if settings.OIDC:
    pages += import_module("oerdash.accounts.oidc").pages

endpoints = [
    path("auth/signup/", api.SignUp.as_view()),
    path("auth/token/", api.TokenView.as_view()),
    path("auth/password-reset/", api.PasswordReset.as_view()),
    path("auth/reset-link/", api.ResetLink.as_view()),
    path("me/", api.Profile.as_view()),
]
