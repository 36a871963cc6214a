"""An open browser or a stray token is not enough to delete an account."""

from datetime import timedelta

from allauth.account.adapter import get_adapter
from django.conf import settings
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from oerdash.accounts.models import User

RECENT_MINUTES = 10


def has_password(user: User) -> bool:
    return settings.PASSWORDS and user.has_usable_password()


def signed_in_recently(user: User) -> bool:
    since = timezone.now() - timedelta(minutes=RECENT_MINUTES)
    return user.last_login is not None and user.last_login > since


def confirm(request: HttpRequest, user: User, password: str) -> None:
    if not has_password(user):
        if not signed_in_recently(user):
            text = _("Sign in again on the site, and then delete your account within %d minutes.")
            raise ValidationError(text % RECENT_MINUTES)
    elif not password:
        raise ValidationError(_("Give your password."))
    # As signing in does, so that wrong passwords count towards the same limit.
    elif get_adapter().authenticate(request, email=user.email, password=password) != user:
        raise ValidationError(_("That is not your password."))
