"""Text search over the catalogue: FTS5 on SQLite, tsvector on PostgreSQL."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from enum import Enum, auto
from typing import Any

from django.db import connection
from django.db.models import BooleanField, F, FloatField, Func, Value

from metadata.catalog.models import Caption, Mark, Resource, ResourceQuerySet, SearchEntry
from metadata.catalog.text import phrases_in, words

# PostgreSQL refuses a tsvector over 1 MB.
MAX_TRANSCRIPT, MAX_ABOUT = 300_000, 60_000
MANY_ADDED = 100
# The rank of a word that is only in the captions: about a third of one in the description.
_ONLY_SAID = 0.005


def index(resources: Collection[Resource]) -> None:
    """Bring these saved resources' entries up to date."""
    rows = [
        [pk, *(" ".join(words(text)) for text in columns)] for pk, columns in texts_of(resources)
    ]
    if connection.vendor == "sqlite":
        statement = (
            "INSERT OR REPLACE INTO catalog_search (rowid, title, context, description, transcript)"
            " VALUES (%s, %s, %s, %s, %s)"
        )
    else:
        vector = " || ".join(f"setweight(to_tsvector('catalog', %s), '{w}')" for w in "ABCD")
        statement = (
            f"INSERT INTO catalog_search VALUES (%s, {vector})"
            " ON CONFLICT (rowid) DO UPDATE SET catalog_search = excluded.catalog_search"
        )
    with connection.cursor() as cursor:
        cursor.executemany(statement, rows)


def texts_of(resources: Collection[Resource]) -> list[tuple[Any, list[str]]]:
    """Each one's id, and the texts that it is found by."""
    transcripts = defaultdict(list)
    with_captions = [resource.pk for resource in resources if resource.caption_codes]
    for caption in Caption.objects.filter(resource__in=with_captions):
        transcripts[caption.resource_id].append(caption.text)
    marks = defaultdict(list)
    for mark in Mark.objects.filter(resource__in=[resource.pk for resource in resources]):
        marks[mark.resource_id].append(mark.text)
    return [(resource.pk, _columns(resource, transcripts, marks)) for resource in resources]


def note_growth(added: int) -> None:
    """Until its statistics catch up with a large import, PostgreSQL can take minutes to search."""
    if connection.vendor == "postgresql" and added >= MANY_ADDED:
        with connection.cursor() as cursor:
            cursor.execute(
                "ANALYZE catalog_resource, catalog_series, catalog_search, catalog_passage"
            )


def _columns(
    resource: Resource, transcripts: dict[int, list[str]], marks: dict[int, list[str]]
) -> list[str]:
    context = [str(resource.series or ""), resource.unit, *resource.subjects, resource.creator]
    transcript = " ".join(transcripts.get(resource.pk, []))[:MAX_TRANSCRIPT]
    about = " ".join([resource.description, *marks.get(resource.pk, [])])[:MAX_ABOUT]
    return [resource.title, " ".join(context), about, transcript]


class Scope(Enum):
    """Where words are looked for, and what ranks them. SQLite tells only NAMES from the rest."""

    WHOLE = auto()
    # The same results, but PostgreSQL does not read each transcript to rank it.
    QUICK = auto()
    # Only titles, series, units, subjects and creators.
    NAMES = auto()


def with_all_words(
    resources: ResourceQuerySet, text: str, scope: Scope = Scope.WHOLE
) -> ResourceQuerySet:
    """Those that hold every word and "quoted phrase", with a `relevance` to sort by."""
    return _search(resources, phrases_in(text), every=True, scope=scope)


def with_any_phrase(resources: ResourceQuerySet, texts: Iterable[str]) -> ResourceQuerySet:
    return _search(resources, [phrase for text in texts if (phrase := words(text))], every=False)


def relevances(word: str) -> list[tuple[int, float]]:
    """Of every resource that holds it, shown or not. Only the index is read."""
    matches, relevance = _condition([[word]], True, Scope.QUICK, "")
    return list(SearchEntry.objects.filter(matches).values_list("pk", relevance))


def in_stored_order(found: ResourceQuerySet) -> ResourceQuerySet:
    """Lets a limit end the search early. FTS5 gives this order, but SQLite would sort again."""
    return found.order_by() if connection.vendor == "sqlite" else found.order_by("pk")


def _search(
    resources: ResourceQuerySet, phrases: list[list[str]], every: bool, scope: Scope = Scope.WHOLE
) -> ResourceQuerySet:
    if not phrases:
        return resources.annotate(relevance=Value(0.0)).none()
    matches, relevance = _condition(phrases, every, scope, "entry__")
    # The null test makes the join an inner one, which MATCH needs.
    return (
        resources.filter(entry__document__isnull=False)
        .filter(matches)
        .annotate(relevance=relevance)
    )


def _condition(phrases: list[list[str]], every: bool, scope: Scope, at: str) -> tuple[Func, Func]:
    """Whether the entry `at` this path matches, and how well."""
    # Words hold only letters and digits, so none can act as query syntax.
    condition = _on_sqlite if connection.vendor == "sqlite" else _on_postgresql
    return condition(phrases, every, scope, at)


def _on_sqlite(phrases: list[list[str]], every: bool, scope: Scope, at: str) -> tuple[Func, Func]:
    document = F(f"{at}document")
    text = (" AND " if every else " OR ").join(f'"{" ".join(phrase)}"' for phrase in phrases)
    query = Value(f"{{title context}}: ({text})" if scope is Scope.NAMES else text)
    return (
        _sql("%(expressions)s", BooleanField(), document, query, joiner=" MATCH "),
        _sql("-bm25(%(expressions)s, 10, 4, 1.5, 0.3)", FloatField(), document),
    )


def _on_postgresql(
    phrases: list[list[str]], every: bool, scope: Scope, at: str
) -> tuple[Func, Func]:
    text = (" & " if every else " | ").join(f"({' <-> '.join(phrase)})" for phrase in phrases)
    query = sought = Func(Value("catalog"), Value(text), function="to_tsquery")
    if scope is not Scope.WHOLE:
        # Seeing a common word, the planner would pass over the indexes and read every row.
        sought = Func(query, template="(SELECT %(expressions)s)")
    searched = F(f"{at}names" if scope is Scope.NAMES else f"{at}document")
    ranked, floor = ("document", 0.0) if scope is Scope.WHOLE else ("heading", _ONLY_SAID)
    rank = f"(ts_rank('{{0.03, 0.15, 0.4, 1}}', %(expressions)s, 1) + {floor})"
    return (
        _sql("%(expressions)s", BooleanField(), searched, sought, joiner=" @@ "),
        _sql(rank, FloatField(), F(f"{at}{ranked}"), query),
    )


def _sql(template: str, output: Any, *parts: Any, joiner: str = ", ") -> Func:
    return Func(*parts, template=template, arg_joiner=joiner, output_field=output)
