from html import escape

from django import template
from django.forms import BoundField
from django.utils.safestring import mark_safe
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from metadata.catalog.models import Resource
from metadata.catalog.passages import Excerpt
from metadata.catalog.source_names import source_name
from oerdash.accounts.countries import country_name
from oerdash.accounts.languages import language_name

register = template.Library()
register.filter(source_name)


@register.filter
def length_of(resource: Resource) -> str:
    if not resource.duration:
        return ""
    hours, minutes = divmod(max(round(resource.duration / 60), 1), 60)
    text = _("%(hours)d h %(minutes)d min") if hours else _("%(minutes)d min")
    text %= {"hours": hours, "minutes": minutes}
    return _("about %s") % text if resource.duration_is_estimate else text


@register.filter
def clock(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


@register.filter
def marked(excerpt: Excerpt) -> str:
    pieces = ((escape(text), is_marked) for text, is_marked in excerpt.pieces)
    return mark_safe("".join(f"<mark>{text}</mark>" if on else text for text, on in pieces))


@register.filter
def options(field: BoundField) -> str:
    """Django's widget renders a template for each, which took a third of the search page's time."""
    chosen = field.value()
    return mark_safe(
        "".join(
            f'<option value="{escape(str(value))}"{" selected" * (str(value) == chosen)}>'
            f"{escape(str(label))}</option>"
            for value, label in field.field.widget.choices
        )
    )


@register.filter
def language(code: str) -> str:
    return language_name(code, get_language())


@register.filter
def languages(codes: list[str]) -> str:
    return ", ".join(sorted(map(language, codes)))


@register.filter
def country(code: str) -> str:
    return country_name(code, get_language())


@register.filter
def tint(resource: Resource) -> int:
    """One of the placeholder's colours, the same for a whole series."""
    return (resource.series_id or resource.pk) % 6
