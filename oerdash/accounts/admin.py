from importlib import import_module
from typing import Any

from allauth.account.models import EmailAddress
from allauth.socialaccount.models import SocialAccount, SocialApp, SocialToken
from django import forms
from django.contrib import admin
from django.contrib.auth.models import Group
from django.db.models import QuerySet
from django.http import HttpRequest
from django.template.response import TemplateResponse
from django.utils.translation import gettext_lazy as _
from rest_framework.authtoken.models import TokenProxy

from oerdash.accounts.models import LAST_ADMIN, Role, User
from oerdash.accounts.passwords import reset_link

admin.site.site_header = admin.site.site_title = _("OERdash admin")
admin.site.index_title = _("Manage the site")
# Roles stand in for groups, the user's page has the address, and tokens are secrets.
for library in (
    "django.contrib.auth",
    "allauth.account",
    "allauth.socialaccount",
    "rest_framework.authtoken",
):
    import_module(f"{library}.admin")
admin.site.unregister([Group, EmailAddress, SocialAccount, SocialApp, SocialToken, TokenProxy])


class UserForm(forms.ModelForm):
    class Meta:
        help_texts = {
            "role": _(
                "A teacher can also set tagging exercises. A curator can also edit videos, skills"
                " and jobs. An admin can do everything, including giving roles."
            )
        }

    def clean(self) -> dict[str, Any] | None:
        data = self.cleaned_data
        stays_admin = data.get("role") == Role.ADMIN and data.get("is_active")
        if not stays_admin and User.objects.hold_every_admin([self.instance.pk]):
            raise forms.ValidationError(LAST_ADMIN)
        return super().clean()


class UserAdmin(admin.ModelAdmin):
    """`oerdash.privacy` adds deletion, which concerns every app, and registers it."""

    form = UserForm
    list_display = ["email", "name", "role", "is_active", "joined_at", "last_login"]
    list_filter = ["role", "is_active"]
    search_fields = ["email", "name"]
    ordering = ["-joined_at"]
    fields = ["email", "name", "role", "is_active", "awaits_confirmation"]
    actions = ["issue_reset_links", "forget_provider"]

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        if not change:
            obj.set_unusable_password()
        super().save_model(request, obj, form, change)
        # A former address must no longer sign in or receive reset links.
        EmailAddress.objects.filter(user=obj).exclude(email=obj.email).delete()

    @admin.action(
        description=_("Forget who they are at the sign-in provider"), permissions=["change"]
    )
    def forget_provider(self, request: HttpRequest, users: QuerySet[User]) -> None:
        SocialAccount.objects.filter(user__in=users).delete()
        self.message_user(request, _("Their next sign-in there is matched by address again."))

    @admin.action(description=_("Issue a link to set a new password"), permissions=["change"])
    def issue_reset_links(self, request: HttpRequest, users: QuerySet[User]) -> TemplateResponse:
        context = self.admin_site.each_context(request) | {
            "title": _("Links to set a new password"),
            "links": [(user, reset_link(request, user)) for user in users],
        }
        for user in users:
            self.log_change(request, user, "Issued a password link.")
        return TemplateResponse(request, "accounts/admin_reset_links.html", context)
