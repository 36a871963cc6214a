from typing import Any

from django import template
from django.utils.dateparse import parse_date

from recommender.jobs.finding import best_known_jobs, search_jobs
from recommender.jobs.outlook import followed_jobs

register = template.Library()
register.simple_tag(search_jobs)
register.simple_tag(lambda: best_known_jobs(), name="best_known_jobs")
register.simple_tag(followed_jobs)
register.filter("day", parse_date)


@register.filter
def percent(share: float) -> str:
    return "<1%" if 0 < share < 0.005 else f"{share:.0%}"


@register.filter
def bar_width(share: float) -> str:
    return f"{share:.1%}"


@register.inclusion_tag("jobs/_example.html")
def example(found: dict[str, Any]) -> dict[str, Any]:
    text, start, end = found["text"], found["start"], found["end"]
    return found | {"before": text[:start], "name": text[start:end], "after": text[end:]}
