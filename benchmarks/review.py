"""Flagging 100,000 invented records and opening their queue, in CPU time.

`python -m benchmarks.review N` takes another number of records.
"""

import os
import sys
from collections.abc import Iterator
from random import Random
from statistics import median
from typing import Any
from unittest.mock import patch

import django

from benchmarks.quality import WORDS, cpu
from benchmarks.site import home

FILTERS = [
    *("", "kind=missing", "kind=duplicate", "source=Source+1", "language=en", "medium=video"),
    *("lacks=licence", "below=0.5", "order=score", "order=newest", "status=all", "page=2000"),
    *("q=word7", "q=lesson", "q=lesson&kind=invalid&order=score", "status=all&page=4000"),
    "status=all&source=Source+1&lacks=creator&below=0.9&order=score&page=300",
]


def main() -> None:
    with home() as environment:
        os.environ.update(environment)
        django.setup()
        measure(int(sys.argv[1]) if sys.argv[1:] else 100_000)


def measure(count: int) -> None:
    from django.core.management import call_command

    from metadata.catalog.models import Resource
    from metadata.catalog.signals import catalog_changed
    from metadata.review import tasks
    from metadata.review.models import Flag
    from oerdash.background.progress import silent
    from oerdash.bootstrap import collect_static

    call_command("migrate", verbosity=0, skip_checks=True)
    collect_static()
    stored = sum(cpu(store, batch) for batch in invented(count))
    with patch("oerdash.background.work.wake"), patch.object(tasks, "TURN_SECONDS", 3600):
        at_once = cpu(catalog_changed.send, Resource)
        rest = cpu(tasks.check_records.function, silent)
        print(f"review: flagging {count:,} records, ours {at_once + rest:.1f} s,", end=" ")
        print(f"storing and scoring them {stored:.1f} s, ratio {(at_once + rest) / stored:.2f}")
        print(f"  {at_once:.1f} s of that in the import itself; {Flag.objects.count():,} flags")
        measure_pages()


def measure_pages() -> None:
    from django.test import Client

    from metadata.review import decisions, history
    from oerdash.accounts.models import Role, User

    curator = User.objects.create_user("curator@example.org", role=Role.CURATOR)
    client = Client(SERVER_NAME="localhost")
    client.force_login(curator)

    def fetch(address: str) -> None:
        assert client.get(address).status_code == 200, address

    def opening(address: str) -> float:
        return median(cpu(fetch, address) for _ in range(5)) * 1000

    for query in FILTERS:
        print(f"  {opening(f'/curate/review/?{query}'):4.0f} ms  queue {query}")
    print(f"  {opening('/curate/review/1/'):4.0f} ms  a record, with suggestions")
    decisions.edit(curator, [1], {"creator": "Who loads the language detector"})
    for size in (1, history.MOST_RECORDS):
        seconds = cpu(decisions.edit, curator, range(1, size + 1), {"creator": f"Editor {size}"})
        print(f"  {seconds * 1000:4.0f} ms  an edit of {size:,}")


def store(batch: list[Any]) -> None:
    from django.db import transaction

    from metadata.catalog import search
    from metadata.catalog.models import Resource
    from metadata.catalog.signals import resources_saved

    with transaction.atomic():
        Resource.objects.bulk_create(batch)
        search.index(batch)
        resources_saved.send(Resource, resources=batch)


def invented(count: int) -> Iterator[list[Any]]:
    """Most have a fault, one in fifty shares its title, and all have the word "lesson"."""
    from metadata.catalog.models import Resource

    random = Random(1)

    def often(value: Any, otherwise: Any = "") -> Any:
        return value if random.random() < 0.75 else otherwise

    def text(words: int) -> str:
        return " ".join(random.choices(WORDS, k=words))

    for start in range(0, count, 200):
        yield [
            Resource(
                url=f"https://example.org/{number}.mp4",
                title=f"Lesson {text(random.randint(1, 9)) if number % 50 else number % 9000}",
                description=often(text(random.randint(5, 150))),
                subjects=often(text(3).split(), []),
                creator=often("Ann Potter"),
                licence=often("CC BY 4.0", random.choice(["", "ask us"])),
                language=often("en"),
                likely_language="en",
                duration=often(601, None),
                source=f"Source {min(number % 60, 39) // 2}",
            )
            for number in range(start, min(start + 200, count))
        ]


if __name__ == "__main__":
    main()
