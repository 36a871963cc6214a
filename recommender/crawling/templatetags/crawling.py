from typing import Any

from django import template
from django.db.models import QuerySet

from metadata.catalog.models import Resource
from metadata.catalog.source_names import YOUTUBE_API
from metadata.crawling.models import Item
from oerdash.prepared import first, prepared

register = template.Library()


@prepared
def _counted(resource: int) -> QuerySet[Item]:
    items = Item.objects.filter(resource=resource, views__isnull=False)
    return items.select_related("source").order_by("-seen_at")[:1]


@register.inclusion_tag("crawling/_reception.html")
def reception(resource: Resource) -> dict[str, Any]:
    """Its source's own counts, and for YouTube's data the notices that its policy asks for."""
    item = first(_counted(resource.pk))
    is_youtube = resource.source == YOUTUBE_API or bool(item and item.source.kind == "youtube")
    return {"item": item, "is_youtube": is_youtube}
