"""What one person has marked on one video: tags, private notes, or tags for an exercise."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from metadata.catalog.editing import one_writer_at_a_time
from metadata.catalog.models import Resource
from oerdash.accounts import rates
from oerdash.accounts.models import User
from recommender.tagging import chapters, limits, tasks
from recommender.tagging.entries import Entry, paired
from recommender.tagging.methods.wording import exact
from recommender.tagging.models import ExerciseTag, Note, Tag, Tagger


class Sheet:
    model: Any
    owner: dict[str, Any]
    # The protocol: an expert always tags 00:00:00.
    is_expert = False
    # The title of the tag that had to be added for that.
    added_opening = ""

    def __init__(self, user: User, resource: Resource) -> None:
        self.user, self.resource = user, resource
        self.owner = {"author": user, "resource": resource}

    def marks(self) -> QuerySet[Any]:
        return self.model.objects.filter(**self.owner).order_by("start", "pk")

    def find(self, pk: int) -> Any:
        return get_object_or_404(self.marks(), pk=pk)

    def save(self, entry: Entry, pk: int | None = None) -> Any:
        """Adding the same again, as a double click does, changes the first."""
        entry = entry.checked(self.resource)
        with self.changing():
            if pk is None:
                mark = next(paired([entry], self.marks().filter(start=entry.start)))[1]
            else:
                mark = self.find(pk)
                if entry.start:
                    self._keep_opening(mark)
            self._check_room(mark is None)
            mark = self.filled(mark, entry)
            mark.save()
        return mark

    def delete(self, pk: int) -> None:
        with self.changing():
            self._keep_opening(mark := self.find(pk), if_alone=False)
            mark.delete()

    def add_all(self, entries: Sequence[Entry]) -> Counter[str]:
        with self.changing():
            return self.merge(entries)

    def merge(self, entries: Sequence[Entry]) -> Counter[str]:
        """For checked entries, within `changing`. Counts the created, updated and unchanged."""
        counts, new = Counter[str](), []
        for entry, mark in paired(entries, self.marks()):
            if mark is None:
                new.append(self.filled(None, entry))
                counts["created"] += 1
                continue
            # A file without descriptions or ends takes none away.
            fuller = Entry(
                entry.start,
                mark.title,
                entry.description or mark.description,
                entry.end or mark.end,
            )
            if fuller == Entry.of(mark):
                counts["unchanged"] += 1
            else:
                self.filled(mark, fuller).save()
                counts["updated"] += 1
        self._check_room(len(new))
        self.model.objects.bulk_create(new)
        return counts

    @contextmanager
    def changing(self) -> Iterator[None]:
        rates.count("tag", self.user)
        with transaction.atomic():
            User.objects.select_for_update(no_key=True).get(pk=self.user.pk)
            self.begin()
            yield
            self.finish()

    def filled(self, mark: Any, entry: Entry) -> Any:
        mark = mark or self.model(**self.owner)
        vars(mark).update(vars(entry))
        return mark

    def begin(self) -> None:
        pass

    def finish(self) -> None:
        if self.is_expert and (first := self.marks().first()) and first.start:
            self.add_opening()

    def _check_room(self, added: int) -> None:
        """A merge can leave more than the limit, and those must stay open to change."""
        if added:
            limits.check_room(self.marks().count() + added)

    def add_opening(self) -> None:
        given = chapters.standing(self.resource).filter(kind=Tag.Kind.CREATOR, start=0).first()
        self.added_opening = given.title if given else _("Introduction")
        self.filled(None, Entry(0, self.added_opening)).save()

    def _keep_opening(self, mark: Any, if_alone: bool = True) -> None:
        if self.is_expert and mark.start == 0:
            others = self.marks().exclude(pk=mark.pk)
            if not others.filter(start=0).exists() and (if_alone or others.exists()):
                raise ValidationError(
                    _("An expert's tags start at 00:00:00. Rename this one instead.")
                )


class Notes(Sheet):
    model = Note


class Tags(Sheet):
    model = Tag

    def __init__(self, user: User, resource: Resource) -> None:
        super().__init__(user, resource)
        self.is_expert = user.is_expert
        self._removed: set[str] = set()

    def marks(self) -> QuerySet[Any]:
        return super().marks().filter(removed_at=None)

    def begin(self) -> None:
        # Curators, merges and the count of agreement take this before they change a tag. It comes
        # after the user's lock, as it does when a profile changes.
        one_writer_at_a_time()
        removed = super().marks().exclude(removed_at=None).values_list("title", flat=True)
        self._removed = set(map(exact, removed))

    def filled(self, mark: Any, entry: Entry) -> Any:
        if exact(entry.title) in self._removed:
            raise ValidationError(_("A curator has removed “%s” from this video.") % entry.title)
        # Others agreed with what it said before.
        stands = mark and (mark.start, mark.title) == (entry.start, entry.title)
        if mark and (mark.title, mark.description) != (entry.title, entry.description):
            # A curator kept its earlier words, so these may be reported afresh.
            mark.complaints.filter(is_open=False).delete()
        mark = super().filled(mark, entry)
        mark.kind = Tag.Kind.EXPERT if self.is_expert else Tag.Kind.LEARNER
        mark.agreed = mark.agreed if stands and not self.is_expert else 0
        return mark

    def add_opening(self) -> None:
        # Not one that a curator has removed.
        if not super().marks().filter(start=0).exists():
            super().add_opening()

    def finish(self) -> None:
        super().finish()
        tasks.tags_changed(self.resource.pk)


class ExerciseTags(Sheet):
    model = ExerciseTag

    def __init__(self, user: User, tagger: Tagger) -> None:
        super().__init__(user, tagger.exercise.resource)
        self.tagger, self.is_expert, self.owner = tagger, tagger.is_expert, {"tagger": tagger}

    def begin(self) -> None:
        if not self.is_expert and Tagger.objects.get(pk=self.tagger.pk).is_done:
            raise ValidationError(_("Your tags are handed in, and can no longer change."))


def all_notes(user: User) -> QuerySet[Note]:
    return user.notes.prefetch_related("resource").order_by("resource__title", "resource", "start")
