"""What some records would change in the catalogue, worked out before anything is saved."""

from operator import attrgetter

from metadata.catalog import search
from metadata.catalog.derived import derive
from metadata.catalog.models import Address, Caption, Resource, ResourceQuerySet
from metadata.catalog.signals import resources_saved
from metadata.sources.cleaning import Clean
from metadata.sources.inserting import insert_addresses, insert_resources
from metadata.sources.merging import Merger, owns
from metadata.sources.record import OWN_SOURCE

_FIELDS = [field for field in Resource._meta.concrete_fields if not field.primary_key]
_snapshot = attrgetter(*(field.attname for field in _FIELDS))


class Batch:
    def __init__(self, items: list[Clean], seen: set[int], only_fill: bool) -> None:
        self.keys = [link.key for item in items for link in item.links]
        self.by_key = self._stored(Resource.objects.select_related("series__edition"))
        self.before = {key: _snapshot(resource) for key, resource in self.by_key.items()}
        stored = dict(self.by_key)
        self.new: list[Resource] = []
        self.addresses: dict[str, Resource] = {}
        self.captions = _changed_captions(self._merge(items, seen, only_fill))

        recaptioned = {caption.resource.pk for caption in self.captions}
        self.changed = list(
            dict.fromkeys(
                resource
                for key, resource in stored.items()
                if resource.pk in recaptioned or _snapshot(resource) != self.before[key]
            )
        )
        for resource in self.new + self.changed:
            derive(resource)

    @property
    def has_changes(self) -> bool:
        return bool(self.new or self.changed or self.addresses)

    def lock(self) -> bool:
        """Locks the stored resources, and tells whether they are still as they were read."""
        now = self._stored(Resource.objects.select_for_update())
        return self.before == {key: _snapshot(resource) for key, resource in now.items()}

    def save(self) -> None:
        insert_resources(self.new)
        Resource.objects.bulk_create(
            self.changed,
            update_conflicts=True,
            unique_fields=["id"],
            update_fields=[field.name for field in _FIELDS if field.name != "created_at"],
        )
        insert_addresses(self.addresses)
        Caption.objects.bulk_create(
            self.captions,
            update_conflicts=True,
            unique_fields=["resource", "language"],
            update_fields=["cues"],
        )
        search.index(self.new + self.changed)
        resources_saved.send(Resource, resources=self.new + self.changed)

    def _stored(self, resources: ResourceQuerySet) -> dict[str, Resource]:
        owners = dict(Address.objects.filter(key__in=self.keys).values_list("key", "resource"))
        by_id = resources.in_bulk(owners.values())
        return {key: by_id[pk] for key, pk in owners.items() if pk in by_id}

    def _merge(
        self, items: list[Clean], seen: set[int], only_fill: bool
    ) -> list[tuple[Caption, bool]]:
        """Returns each caption track, with whether it may replace a stored one."""
        merger, met, tracks = Merger(), set(), []
        for item in items:
            known = (self.by_key[link.key] for link in item.links if link.key in self.by_key)
            if resource := next(known, None):
                is_repeat = resource.pk is None or resource.pk in seen or resource.pk in met
                may_change = owns(item, resource) and not is_repeat and not only_fill
                met.add(resource.pk)
            else:
                resource = Resource(url=item.links[0].url, source=item.source or OWN_SOURCE)
                may_change = True
                resource.link = item.links[0]
                self.new.append(resource)
            merger.merge(resource, item, may_change)
            if may_change and resource.pk is None:
                vars(resource).update(item.if_new)
            for link in item.links:
                if link.key not in self.by_key:
                    self.by_key[link.key] = self.addresses[link.key] = resource
            tracks += [
                (Caption(resource=resource, language=code, cues=list(map(list, cues))), may_change)
                for code, cues in item.captions.items()
                if cues
            ]
        return tracks


def _changed_captions(tracks: list[tuple[Caption, bool]]) -> list[Caption]:
    ids = {track.resource.pk for track, _ in tracks} - {None}
    stored = Caption.objects.filter(resource__in=ids)
    cues: dict[tuple[int | str, str], object] = {
        (track.resource_id, track.language): track.cues for track in stored
    }
    changed = {}
    for track, may_change in tracks:
        key = (track.resource.pk or track.resource.url, track.language)
        if key not in cues or (may_change and cues[key] != track.cues):
            cues[key], changed[key] = track.cues, track
    return list(changed.values())
