"""The admin site deletes an account as its owner would."""

from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied, ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext as _

from oerdash.accounts.admin import UserAdmin
from oerdash.accounts.models import LAST_ADMIN, User
from oerdash.privacy.deletion import delete_account


@admin.register(User)
class AccountAdmin(UserAdmin):
    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Django would list each rating and goal, which is slow and says too much."""
        fate = [
            _("Deleted: their profile, learning, private skills, tags, notes and reports."),
            _("Kept without their name: their work as a curator, and exercises with students."),
        ]
        listed = [line for user in objs for line in (user.email, fate)]
        # Deleting one user and deleting a selection both stop at anything protected.
        is_last = User.objects.hold_every_admin([user.pk for user in objs])
        return listed, {_("users"): len(objs)}, set(), [str(LAST_ADMIN)] if is_last else []

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        try:
            delete_account(obj)
        except ValidationError as error:  # The other admins have gone since the check.
            raise PermissionDenied from error

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        for user in queryset:
            self.delete_model(request, user)
