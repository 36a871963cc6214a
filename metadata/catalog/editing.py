"""Changes made by a curator, which later imports must respect. `review` keeps their history."""

from collections.abc import Iterable, Sequence

from django.core.exceptions import ValidationError
from django.db import connection, transaction
from django.utils.translation import gettext as _

from metadata.catalog import search
from metadata.catalog.derived import derive
from metadata.catalog.links import BadLink, Link, parse_link
from metadata.catalog.models import Address, LengthSource, Resource
from metadata.catalog.signals import catalog_changed, resources_saved


def one_writer_at_a_time() -> None:
    """Waits for imports and other curators. Call it first in a transaction."""
    # SQLite has one writer anyway.
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(hashtext('catalog writer'))")


def address_of(link: Link) -> Address | None:
    """That of the link's part of a page, or else that of the page."""
    return Address.objects.filter(key__in=[link.key, link.part]).order_by("key").last()


def checked_url(text: str, resource: Resource) -> str:
    try:
        link = parse_link(text)
    except BadLink as error:
        raise ValidationError(str(error)) from None
    if link.is_playlist and resource.is_video:
        raise ValidationError(_("This is the link of a playlist, not of one video."))
    taken = address_of(link)
    if taken and taken.resource_id != resource.pk and not _is_free_part(link, taken):
        raise ValidationError(_("This link is in the catalogue as “%s”.") % taken.resource)
    return link.url


def _is_free_part(link: Link, taken: Address) -> bool:
    return link.has_fragment and link.part not in (taken.key, taken.resource.link.part)


def mark_edited(resource: Resource, changed: Iterable[str]) -> None:
    changed = set(changed) - {"hidden"}  # which no import sets
    resource.edited_fields = sorted({*resource.edited_fields, *changed})
    resource.invalid = {name: bad for name, bad in resource.invalid.items() if name not in changed}
    if "duration" in changed:
        resource.duration_source = LengthSource.STATED if resource.duration else ""


@transaction.atomic
def save_all(resources: Sequence[Resource]) -> None:
    for resource in resources:
        derive(resource)
        resource.save()
    addresses = [
        Address(key=key, resource=each) for each in resources for key in parse_link(each.url).keys
    ]
    Address.objects.bulk_create(addresses, ignore_conflicts=True)
    search.index(resources)
    resources_saved.send(Resource, resources=list(resources))
    catalog_changed.send(Resource, by_curator=True, resources=list(resources))


def save_edit(resource: Resource, changed: Iterable[str]) -> None:
    mark_edited(resource, changed)
    save_all([resource])
