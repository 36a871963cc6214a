"""How often anyone may do a thing. The figures are in the RATE_LIMITS setting.

Counts are rows that one statement changes, so all processes share them and none waits for a lock
of its own making. allauth's limiter refuses whoever waits a second, as a class signing in would.
"""

import ipaddress
from contextvars import ContextVar
from datetime import UTC, datetime, timedelta
from time import time
from typing import Any

from allauth.account.adapter import get_adapter
from django.conf import settings
from django.core.exceptions import PermissionDenied, ValidationError
from django.db import connection
from django.db.models import F
from django.utils.crypto import salted_hmac
from django.utils.timesince import timeuntil
from django.utils.translation import gettext as _

from oerdash.accounts.models import RateCount, User

SECONDS = {"minute": 60, "5 minutes": 300, "hour": 3600, "day": 86_400}
_COUNT = """
    INSERT INTO accounts_ratecount AS kept (key, used, until) VALUES (%(key)s, 1, %(until)s)
    ON CONFLICT (key) DO UPDATE SET
        used = CASE WHEN kept.until > %(now)s THEN kept.used + 1 ELSE 1 END,
        until = CASE WHEN kept.until > %(now)s THEN kept.until ELSE %(until)s END
    RETURNING used, until
"""

# By this a page that shows the refusal in its own form is answered with 429 too.
latest_wait: ContextVar[int] = ContextVar("latest_wait", default=0)


class TooMany(ValidationError):
    def __init__(self, message: str, wait: int) -> None:
        super().__init__(message)
        self.wait = wait
        latest_wait.set(wait)


def count(action: str, who: User | str) -> None:
    """Counts one use by an account, or for an email address. Raises TooMany past the limit."""
    if wait := _count(action, "account", who):
        refusal = _("This was done too often with this account. Try again in %s.")
        raise TooMany(refusal % _in_words(wait), wait)


def allows(action: str, who: User | str) -> bool:
    return not _count(action, "account", who)


def count_address(action: str, request: Any) -> None:
    if wait := _count(action, "address", _network(request)):
        refusal = _("This was done too often from your network. Try again in %s.")
        raise TooMany(refusal % _in_words(wait), wait)


def count_request(action: str, request: Any) -> None:
    """By account where the action has such a limit, and otherwise by network address."""
    if "account" in settings.RATE_LIMITS.get(action, {}) and request.user.is_authenticated:
        count(action, request.user)
    else:
        count_address(action, request)


def give_back(action: str, who: User | str, request: Any) -> None:
    """Uncounts one use by this account and by this network address."""
    keys = [_key(action, "account", who), _key(action, "address", _network(request))]
    RateCount.objects.filter(key__in=keys, used__gt=0).update(used=F("used") - 1)


def forget(action: str, who: User | str) -> None:
    RateCount.objects.filter(key=_key(action, "account", who)).delete()


def forget_past() -> None:
    RateCount.objects.filter(until__lte=int(time())).delete()


def _count(action: str, scope: str, who: User | str) -> int:
    """The seconds to wait, or 0 within the limit."""
    if not (limit := settings.RATE_LIMITS.get(action, {}).get(scope)):
        return 0
    most, period = limit.split("/")
    key, now = _key(action, scope, who), int(time())
    with connection.cursor() as cursor:
        cursor.execute(_COUNT, {"key": key, "now": now, "until": now + SECONDS[period]})
        used, until = cursor.fetchone()
    return until - now if used > int(most) else 0


def _key(action: str, scope: str, who: User | str) -> str:
    name = str(who.pk) if isinstance(who, User) else who.lower()
    # Hashed, so that the table holds nobody's address.
    return salted_hmac(__name__, ascii([action, scope, name]), algorithm="sha256").hexdigest()


def _network(request: Any) -> str:
    try:
        address = ipaddress.ip_address(get_adapter().get_client_ip(request))
    except PermissionDenied:  # A proxy may name no address. Such requests share one count.
        return ""
    if isinstance(address, ipaddress.IPv4Address):
        return str(address)
    # One machine may use any address of its /64.
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


def _in_words(seconds: int) -> str:
    now = datetime.now(UTC)
    return timeuntil(now + timedelta(seconds=seconds + 59), now)
