"""The tagging panel beside a player: what it lists, and what its form does."""

from dataclasses import dataclass, field
from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import QuerySet, Value
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.translation import gettext as _

from metadata.catalog.models import Resource
from oerdash.prepared import prepared
from recommender.tagging import chapters, moderation, timeline
from recommender.tagging.forms import entry_in
from recommender.tagging.models import IS_CHAPTER, Note, Tag
from recommender.tagging.sheets import Notes, Sheet, Tags
from recommender.tagging.times import stamp
from recommender.tagging.visibility import Viewer

OTHERS_SHOWN = 100
_FIELDS = ("start", "end", "title", "description")


@dataclass
class Panel:
    """Shows only the user's own marks, as the editor and an exercise need."""

    resource: Resource
    address: str
    sheets: dict[str, Sheet]  # by "tag" or "note"
    # What the form holds, if it is open.
    draft: dict[str, Any] = field(default_factory=dict)
    error: str = ""
    notice: str = ""

    def listed(self) -> dict[str, Any]:
        return {"marks": [_shown(each, is_own=True) for each in self.sheets["tag"].marks()]}

    def context(self) -> dict[str, Any]:
        listed = self.listed()
        marks, others = listed["marks"], listed.get("others", [])
        length = timeline.length_of(self.resource, marks + others)
        pins = timeline.pins(others + marks, length)
        return listed | {"panel": self, "resource": self.resource, "length": length, "pins": pins}

    def handle(self, request: HttpRequest) -> None:
        data = request.POST if request.method == "POST" else request.GET
        try:
            if request.method == "POST":
                self.act(data)
            elif "edit" in data:
                sheet, kind, pk = self._named(data["edit"])
                self.draft = draft_of(sheet.find(pk)) | {"kind": kind}
            elif data.get("kind") in self.sheets:
                self._keep(data)
        except ValidationError as error:
            self.error = " ".join(error.messages)
        except Http404:
            self.error = _("That is no longer there.")
            self.draft.pop("id", None)

    def act(self, data: Any) -> None:
        if "delete" in data:
            sheet, _kind, pk = self._named(data["delete"])
            sheet.delete(pk)
            self.notice = _("Deleted.")
        elif data.get("kind") in self.sheets:
            self._keep(data)
            edited = _number(data["id"]) if data.get("id") else None
            mark = self.sheets[data["kind"]].save(entry_in(data), edited)
            self.draft = {}
            self.notice = _("Saved “%s”.") % mark.title
        else:
            raise Http404

    def _keep(self, data: Any) -> None:
        self.draft = {name: data.get(name, "") for name in (*_FIELDS, "kind", "id")}

    def _named(self, name: str) -> tuple[Sheet, str, int]:
        kind, _dash, pk = name.partition("-")
        if kind not in self.sheets:
            raise Http404
        return self.sheets[kind], kind, _number(pk)


@prepared
def _kinds_on(resource: int, user: int) -> QuerySet[Tag, Any]:
    notes = Note.objects.filter(resource=resource, author=user).values_list(Value("note"))
    return Tag.objects.filter(resource=resource).values_list(Value("tag")).union(notes)


class WatchPanel(Panel):
    """Adds chapters, notes and other learners' tags."""

    def __init__(self, user: Any, resource: Resource) -> None:
        kinds = {"tag": Tags, "note": Notes} if user.is_authenticated else {}
        sheets = {kind: sheet(user, resource) for kind, sheet in kinds.items()}
        super().__init__(resource, reverse("tags", args=[resource.pk]), sheets)
        self.user, self.viewer = user, Viewer(user, resource)

    def listed(self) -> dict[str, Any]:
        # Most videos have neither, and then one quick query stands for three.
        kinds = {kind for (kind,) in _kinds_on(self.resource.pk, self.user.pk or 0)}
        tags = self.viewer.chapters_and_own() if "tag" in kinds else []
        own = {tag for tag in tags if self.sheets and tag.author_id == self.user.pk}
        found = [] if self.viewer.exercise else chapters.among(tags)
        marks = [_shown(tag, tag in own) for tag in own.union(found)]
        others = notes = []
        if self.sheets and "note" in kinds:
            notes = [_shown(note, is_own=True) for note in self.sheets["note"].marks()]
        if self.sheets and "tag" in kinds:
            theirs = self.viewer.tags().exclude(IS_CHAPTER).exclude(author=self.user)
            others = [_shown(tag, False) for tag in theirs.order_by("-pk")[:OTHERS_SHOWN]]
        return {
            "marks": sorted(marks + notes, key=_place),
            "others": sorted(others, key=_place),
            "has_chapters": bool(found),
            "has_tags": bool(marks or others),
            "has_notes": bool(notes),
            "is_shared": True,
        }

    def act(self, data: Any) -> None:
        if "report" in data:
            moderation.report(self.user, self._seen(data["report"]))
            self.notice = _("Thank you. A curator will look at it.")
        elif "remove" in data and self.user.is_staff:
            moderation.decide(self.user, self._seen(data["remove"]), "remove")
            self.notice = _("Removed. You can restore it under Curate.")
        else:
            super().act(data)

    def _seen(self, pk: str) -> Tag:
        return get_object_or_404(self.viewer.tags(), pk=_number(pk))


def draft_of(mark: Any) -> dict[str, Any]:
    return vars(mark) | {"start": stamp(mark.start), "end": stamp(mark.end) if mark.end else ""}


def _shown(mark: Any, is_own: bool) -> Any:
    mark.is_own, mark.sheet = is_own, "note" if isinstance(mark, Note) else "tag"
    if mark.sheet == "note" or is_own:
        mark.look = "note" if mark.sheet == "note" else "own"
    else:
        mark.look = "chapter" if mark.is_chapter else "other"
    return mark


def _place(mark: Any) -> tuple[int, Any]:
    return mark.start, mark.created_at


def _number(text: str) -> int:
    if not (text.isascii() and text.isdecimal() and len(text) < 19):
        raise Http404
    return int(text)
