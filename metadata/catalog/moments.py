"""Finding the moment in a video at which something is said, or a chapter begins."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import or_
from typing import Any

from django.contrib.auth.models import AnonymousUser
from django.db import transaction
from django.db.models import Q, QuerySet, Value
from django.db.models.functions import StrIndex
from django.db.models.lookups import GreaterThan

from metadata.catalog import passage_index, search
from metadata.catalog.editing import one_writer_at_a_time
from metadata.catalog.models import OF_SHOWN, Mark, Passage, Resource
from metadata.catalog.passages import Excerpt, Query, stems_of
from oerdash.prepared import prepared

MOST_MARKS = 1000
# Words that more passages hold are too common to say much about any one of them.
MOST_PASSAGES = 1000
# A chapter's title says what follows, where a caption may only mention it.
CHAPTER_WEIGHT = 3
# Each gives the ids of videos whose chapters a signed-in user may not see. Apps add theirs.
WITHHELD: list[Callable[[Any], Any]] = []


@dataclass(frozen=True)
class Moment:
    resource: Resource
    language: str  # of the captions; empty for a chapter
    excerpt: Excerpt
    # The title has all the words too, so the whole video is about them.
    in_title: bool = False

    @property
    def kind(self) -> str:
        return "caption" if self.language else "chapter"

    @cached_property
    def watch_url(self) -> str:
        is_translation = self.language not in ("", self.resource.likely_language)
        track = f"&captions={self.language}" if is_translation else ""
        return f"{self.resource.get_absolute_url()}?t={self.excerpt.start}{track}"


def set_marks(resource_id: int, marks: Iterable[tuple[float, str]]) -> None:
    """Replaces a resource's chapter marks, each a start in seconds and a text to be found by."""
    tidy = {(int(start), " ".join(text.replace("\0", "").split())[:1000]) for start, text in marks}
    wanted = sorted((start, text) for start, text in tidy if start >= 0 and text)[:MOST_MARKS]
    stored = Mark.objects.filter(resource=resource_id)
    if sorted(stored.values_list("start", "text")) == wanted:
        return
    with transaction.atomic():
        one_writer_at_a_time()
        if resource := Resource.objects.filter(pk=resource_id).first():
            stored.delete()
            Mark.objects.bulk_create(Mark(resource=resource, start=s, text=t) for s, t in wanted)
            passage_index.index_marks(resource_id)
            search.index([resource])


def _seen_by(user: Any) -> Q:
    rules = WITHHELD if user and user.is_authenticated else []
    return Q(*(~Q(language="", resource__in=rule(user)) for rule in rules))


def lifts_for(text: str) -> dict[int, float]:
    """Factors for videos' relevance, greater the more often one passage has all the words."""
    query = Query(text)
    found = passage_index.holding(query, in_order=False)
    hits = found.values_list("resource", "language")[:MOST_PASSAGES]
    if len(hits) == MOST_PASSAGES:
        return {}
    counts: Counter[int] = Counter()
    for (pk, language), count in Counter(hits).items():
        # Translations say the same again, and chapters count with the description.
        if language:
            counts[pk] = max(counts[pk], count)
    # That several words are said together tells more than that one is said.
    least, gain = (1.5, 1.5) if len(query.phrases) > 1 else (1.2, 0.4)
    return {pk: round(least + gain * count / (count + 4), 2) for pk, count in counts.items()}


@prepared
def _with_any(phrases: list[str], resources: list[int], user: Any) -> QuerySet[Passage, Any]:
    held = (Q(GreaterThan(StrIndex("stems", Value(phrase)), 0)) for phrase in phrases)
    rows = Passage.objects.filter(reduce(or_, held), _seen_by(user), resource__in=resources)
    return rows.values_list("resource", "pk", "language", "stems")


@prepared
def _passages(ids: list[int]) -> QuerySet[Passage]:
    return Passage.objects.filter(pk__in=ids)


def attach_moments(resources: Sequence[Resource], text: str, user: Any = None) -> None:
    """Gives each result of a search its best `moment`, if it has one. Two queries for all."""
    query = Query(text)
    captioned = {resource.pk: resource for resource in resources}
    if not (query.phrases and captioned):
        return
    candidates = defaultdict(list)
    for owner, *row in _with_any(query.phrases, list(captioned), user or AnonymousUser()):
        candidates[owner].append(row)
    best = [
        _ranked(query, rows, captioned[pk].likely_language)[0] for pk, rows in candidates.items()
    ]
    for passage in _passages(best):
        resource = captioned[passage.resource_id]
        said, named = query.held_by(passage.stems), query.held_by(stems_of(resource.title))
        # A passage with only a part of what the title has would explain nothing.
        if len(said) == len(query.phrases) or said - named:
            excerpt, in_title = query.excerpt(passage.lines), len(named) == len(query.phrases)
            resource.moment = Moment(resource, passage.language, excerpt, in_title)


def _ranked(query: Query, rows: Sequence[Sequence], spoken: str = "") -> list[int]:
    """The ids of (id, language, stems) rows, best first, and the earlier of equals first."""
    scores = query.scores([stems for _pk, _language, stems in rows])
    bonus = {spoken: 2, "": 2 + CHAPTER_WEIGHT}
    order = sorted(
        (-score - bonus.get(language, 0), pk)
        for score, (pk, language, _stems) in zip(scores, rows, strict=True)
    )
    return [pk for _score, pk in order]


def find_passages(
    text: str, resource: int | None = None, language: str = "", user: Any = None
) -> list[int]:
    """The ids of up to MOST_PASSAGES that hold every word, best first."""
    query = Query(text)
    if resource is not None and query.phrases:
        # Reading one video's passages is quicker than the index is for a common word.
        every = [Q(stems__contains=phrase) for phrase in query.phrases]
        found = Passage.objects.filter(*every, resource=resource).order_by("pk")
    else:
        found = passage_index.holding(query)
    found = found.filter(_seen_by(user), OF_SHOWN)
    if language:
        found = found.filter(language=language)
    return _ranked(query, list(found.values_list("pk", "language", "stems")[:MOST_PASSAGES]))


def moments_of(passage_ids: Sequence[int], text: str) -> list[Moment]:
    query, found = Query(text), Passage.objects.select_related("resource").in_bulk(passage_ids)
    passages = (found[pk] for pk in passage_ids if pk in found)
    return [Moment(each.resource, each.language, query.excerpt(each.lines)) for each in passages]
