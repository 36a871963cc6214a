"""Changes made by a curator, which later imports must respect."""

from collections.abc import Iterable

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from metadata.catalog import search
from metadata.catalog.derived import derive
from metadata.catalog.links import BadLink, parse_link
from metadata.catalog.models import Address, LengthSource, Resource
from metadata.catalog.signals import catalog_changed, resources_saved


def checked_url(text: str, resource: Resource) -> str:
    try:
        link = parse_link(text)
    except BadLink as error:
        raise ValidationError(str(error)) from None
    taken = Address.objects.filter(key=link.key).exclude(resource=resource.pk or 0).first()
    if taken:
        raise ValidationError(_("This video is in the catalogue as “%s”.") % taken.resource)
    return link.url


@transaction.atomic
def save_edit(resource: Resource, changed: Iterable[str]) -> None:
    changed = set(changed)
    resource.edited_fields = sorted({*resource.edited_fields, *changed})
    if "duration" in changed:
        resource.duration_source = LengthSource.STATED if resource.duration else ""
    derive(resource)
    resource.save()
    Address.objects.get_or_create(key=parse_link(resource.url).key, resource=resource)
    search.index([resource])
    resources_saved.send(Resource, resources=[resource])
    catalog_changed.send(Resource)


def set_hidden(resources: Iterable[Resource], hidden: bool) -> int:
    count = Resource.objects.filter(pk__in=[each.pk for each in resources]).update(hidden=hidden)
    catalog_changed.send(Resource)
    return count
