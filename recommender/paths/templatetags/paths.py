import re
from math import ceil

from django import template
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

register = template.Library()


@register.filter
def span(seconds: int) -> str:
    """Rounded up, so that watching that much is enough."""
    return in_minutes(ceil(seconds / 60))


@register.filter(name="minutes")
def in_minutes(total: int) -> str:
    hours, minutes = divmod(total, 60)
    if not hours:
        return _("%(minutes)d min") % {"minutes": minutes}
    text = _("%(hours)d h %(minutes)d min") if minutes else _("%(hours)d h")
    return text % {"hours": hours, "minutes": minutes}


@register.filter
def with_code(text: str) -> SafeString:
    """What a question has between backticks is shown as code."""
    return mark_safe(re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(text)))
