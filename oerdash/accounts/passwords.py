"""Reset links, and what follows from a new password."""

from typing import Any

from allauth.account.adapter import get_adapter
from allauth.account.forms import default_token_generator
from allauth.account.utils import user_pk_to_url_str
from django.db.models.signals import post_save
from django.dispatch import receiver
from django.http import HttpRequest
from rest_framework.authtoken.models import Token

from oerdash.accounts import rates
from oerdash.accounts.models import User


def reset_link(request: HttpRequest, user: User) -> str:
    """The link that a reset mail would hold. It works once, for three days."""
    key = f"{user_pk_to_url_str(user)}-{default_token_generator.make_token(user)}"
    return get_adapter(request).get_reset_password_from_key_url(key)


def count_reset_mail(request: HttpRequest, email: str) -> None:
    rates.count_address("reset_mail", request)
    rates.count("reset_mail", email.strip())


@receiver(post_save, sender=User)
def revoke_token(instance: User, created: bool, **kwargs: Any) -> None:
    """Whoever knew the old password may have made the token. A lock on signing in ends too."""
    # Django holds a new password here until it is saved, but not one that it only hashed again.
    if getattr(instance, "_password", None) is not None and not created:
        Token.objects.filter(user=instance).delete()
        rates.forget("wrong_password", instance.email)
