from typing import Any

from django import template
from django.template.defaultfilters import floatformat

from metadata.quality import benchmarks, charts, wording

register = template.Library()
register.filter("percent", charts.percent)


@register.inclusion_tag("quality/_benchmark.html")
def scored_by() -> dict[str, Any]:
    return {"refit": benchmarks.refit_in_use()}


@register.filter
def precise_percent(share: float) -> str:
    return f"{floatformat(share * 100, 1)}%"


@register.filter
def field_name(name: str) -> str:
    return str(wording.FIELD_NAMES[name])


@register.filter
def attribute(name: str) -> str:
    """What a resource calls this scored field."""
    return {"level": "stated_level", "time_required": "duration"}.get(name, name)


@register.filter
def origin_name(name: str) -> str:
    return str(wording.ORIGIN_NAMES[name])


@register.filter
def at(position: float) -> str:
    """For an SVG attribute, which takes no decimal comma."""
    return f"{position:.2f}%"


@register.filter
def shade(share: float) -> int:
    """From 0, for none, to 4."""
    return int(share * 3.2) + 1 if share else 0
