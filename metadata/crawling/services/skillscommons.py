"""SkillsCommons, through the REST API of its DSpace."""

import re
from itertools import chain

from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from metadata.crawling.harvesting import Harvesting
from metadata.crawling.pacing import Caller, unexpected
from metadata.crawling.replies import Node, at, count_at, list_at, text_at
from metadata.crawling.service import Cursor, Reading, Request, Step
from metadata.crawling.storing import Found
from metadata.sources.lists.rows import record_from
from metadata.sources.packs.fields import mapping, mappings, texts
from metadata.sources.record import Rejection
from oerdash.background.progress import printable

PAGE_SIZE = 100
# Our columns, and its keys for them. Those for the last three are not confirmed.
KEYS = {
    "title": ["dc.title"],
    "description": ["dc.description.abstract", "dc.description"],
    "creator": ["dc.contributor.author", "dc.publisher"],
    "subjects": ["dc.subject", "taaccct.occupation", "taaccct.industry"],
    "kind": ["dc.type"],
    "licence": ["dcterms.license", "dc.rights"],
    "language": ["dc.language.iso", "dc.language"],
    "published": ["dc.date.issued"],
    "level": ["taaccct.level"],
    "duration": ["cw.timeRequired"],
    "accessibility": [],
    "quality_controlled": [],
}
_SOLR = re.compile(r'[-+&|!(){}\[\]^"~*?:\\/]')


class SkillsCommons(Harvesting):
    label = _("SkillsCommons")
    about = _("Harvests its materials for vocational training, then only what has changed.")
    usual_name = "SkillsCommons"
    usual_address = "https://library.skillscommons.org/server"
    settings = {
        "address": "",
        "scope": _("Words that a record must hold, if not all are wanted."),
        "options": _('Other keys for our columns: {"accessibility": ["its.key"]}'),
    }

    def fault(self) -> str:
        if unknown := sorted(self.source.options.keys() - KEYS.keys()):
            return f"its option {unknown[0]!r} is none of {', '.join(KEYS)}"
        return super().fault()

    def first(self, request: Request) -> list[Step]:
        return [Step("Page 1", {"since": self.since(request), "page": 0})]

    def read(self, cursor: Cursor, web: Caller) -> Reading:
        number, since = cursor["page"], cursor["since"]
        terms = [_SOLR.sub(r"\\\g<0>", word.lower()) for word in self.source.scope.split()]
        terms += [f"lastModified:[{since}T00:00:00Z TO *]"] if since else []
        query = {"query": " AND ".join(terms), "dsoType": "item", "page": number, "size": PAGE_SIZE}
        # Oldest first, so that an item added meanwhile shifts no page.
        query["sort"] = "dc.date.accessioned,ASC"
        reply = at(web.json(f"{self.address}/api/discover/search/objects", query), "_embedded")
        result = at(reply, "searchResult") or at(reply, "searchResults")
        if (pages := count_at(result, "page.totalPages")) is None:
            raise unexpected("it has no search result")
        reading, objects = Reading(total_pages=pages), []
        if (
            (pages or number)
            and not (objects := list_at(result, "_embedded.objects"))
            and number + 1 != pages
        ):
            raise unexpected("a page within the list is empty")
        for each in objects:
            self._add(mapping(at(each, "_embedded.indexableObject")), reading)
        if number == 0:
            reading.notes = self.opening_notes(since, timezone.now().date())
        if number + 1 < pages:
            reading.next.append(Step(f"Page {number + 2}", cursor | {"page": number + 1}))
        return reading

    def _add(self, item: Node, reading: Reading) -> None:
        uuid, handle = text_at(item, "uuid"), text_at(item, "handle")
        if item.get("withdrawn") is True:
            return reading.gone.append(uuid)
        if not (uuid and handle):
            return reading.rejected.append(Rejection(uuid or "an item", "it has no link"))
        fields = {
            printable(key): [
                printable(text) for v in mappings(values) if (text := text_at(v, "value"))
            ]
            for key, values in mapping(item.get("metadata")).items()
        }
        cells: Node = {"oerdash_standard": "DSpace"}
        cells["url"] = f"{self.address.removesuffix('/server')}/handle/{handle}"
        for column, keys in (KEYS | self.source.options).items():
            lists = [fields[key] for key in texts(keys) if fields.get(key)]
            cells[column] = list(chain(*(lists if column == "subjects" else lists[:1])))
        cells["creator"] = " * ".join(cells["creator"])
        record = record_from(cells, handle)
        if isinstance(record, Rejection):
            reading.rejected.append(record)
        else:
            reading.found.append(Found(uuid, record, fields=fields))
