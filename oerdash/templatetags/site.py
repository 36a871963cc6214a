from typing import Any

from django import template
from django.urls import reverse
from django.utils.html import format_html

from oerdash.site.status import loading

register = template.Library()


@register.inclusion_tag("site/_banner.html", takes_context=True)
def loading_banner(context: template.Context) -> dict[str, Any]:
    return {"user": context.get("user"), **loading()}


@register.simple_tag(takes_context=True)
def chip(context: Any, page: str, label: str) -> str:
    """A link to a page, marked if the present one is that page or lies under it."""
    address = reverse(page)
    is_current = context["request"].path.startswith(address)
    link = '<a class="chip" href="{}" aria-current="page">{}</a>'
    return format_html(link if is_current else '<a class="chip" href="{}">{}</a>', address, label)
