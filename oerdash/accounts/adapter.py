import logging
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from oerdash.accounts import rates
from oerdash.accounts.joining import is_open_by_password
from oerdash.accounts.models import User

logger = logging.getLogger(__name__)

_ON_JOINING = ("account/email/email_confirmation", "account/email/account_already_exists")
MAIL_FAILED = _("The mail could not be sent. Try again in a few minutes, or ask the site's admin.")


def mail_failed(request: HttpRequest) -> bool:
    return hasattr(request, "mail_error")


class AccountAdapter(DefaultAccountAdapter):
    def clean_email(self, email: str) -> str:
        # allauth's forms take longer addresses than the column holds.
        User._meta.get_field("email").run_validators(email)
        return email

    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return is_open_by_password()

    def authenticate(self, request: HttpRequest, **credentials: Any) -> User | None:
        if not settings.PASSWORDS:
            return None
        # Counted first, or many guesses at once would all be tried.
        email = credentials.get("email", "")
        rates.count_address("sign_in", request)
        rates.count_address("wrong_password", request)
        rates.count("wrong_password", email)
        if user := super().authenticate(request, **credentials):
            rates.give_back("wrong_password", email, request)
        return user

    def get_login_stages(self) -> list[str]:
        ours = "oerdash.accounts.joining.ConfirmationStage"
        stages = super().get_login_stages()
        return [ours if name.endswith(".EmailVerificationStage") else name for name in stages]

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        if template_prefix.startswith(_ON_JOINING) and not rates.allows("confirmation_mail", email):
            return  # The last one still holds.
        try:
            super().send_mail(template_prefix, email, context)
        except OSError as error:  # SMTP's errors too.
            logger.error("Could not send mail through EMAIL_URL: %s", error)
            rates.forget("confirmation_mail", email)
            self.request.mail_error = error
            messages.error(self.request, MAIL_FAILED, fail_silently=True)

    def add_message(self, request: HttpRequest, *args: Any, **kwargs: Any) -> None:
        # allauth would go on to say that it was sent.
        if not mail_failed(request):
            super().add_message(request, *args, **kwargs)
