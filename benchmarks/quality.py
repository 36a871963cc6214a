"""Scoring, training and the collection report at 100,000 invented records, in CPU time.

`python -m benchmarks.quality N` takes another number of records.
"""

import os
import sys
import time
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from random import Random
from statistics import median
from typing import Any
from unittest.mock import patch

import django

from benchmarks.site import home

SOURCES = 40
LABELLED_SOURCES = 4
WORDS = [f"word{number}" for number in range(20_000)]


def main() -> None:
    with home() as environment:
        os.environ.update(environment)
        django.setup()
        measure(int(sys.argv[1]) if sys.argv[1:] else 100_000)


def measure(count: int) -> None:
    from django.core.management import call_command

    from metadata.catalog.models import Resource
    from metadata.quality import scoring
    from metadata.quality.training import train
    from oerdash.background.progress import silent

    call_command("migrate", verbosity=0, skip_checks=True)
    stored = sum(cpu(Resource.objects.bulk_create, batch) for batch in invented(count))
    # Flags are raised from this signal, and are no part of scoring.
    with patch.object(scoring.scored, "send"):
        plain = score_in_batches(count)
        training = cpu(train, silent)
        predicting = score_in_batches(count)
    print(f"quality: scoring {count:,} records, ours {plain:.1f} s,", end=" ")
    print(f"only storing them {stored:.1f} s, ratio {plain / stored:.2f}")
    print(f"  with a model that reads words {predicting:.1f} s; training it {training:.1f} s")
    measure_report()


def score_in_batches(count: int) -> float:
    from django.db import transaction

    from metadata.catalog.models import Resource
    from metadata.quality.scoring import BATCH, store_scores

    batches = (Resource.objects.filter(pk__gt=n, pk__lte=n + BATCH) for n in range(0, count, BATCH))
    return sum(cpu(transaction.atomic(store_scores), list(batch)) for batch in batches)


def measure_report() -> None:
    from django.db.models import Avg, F
    from django.test import Client

    from metadata.quality import history
    from metadata.quality.models import Run, Score, Snapshot
    from oerdash.accounts.models import Role, User
    from oerdash.bootstrap import collect_static

    assert Run.objects.get().uses_text
    history.record_today()
    today = list(Snapshot.objects.values("source", "records", "availability", "normal", "day"))
    Snapshot.objects.bulk_create(
        Snapshot(**row | {"day": row["day"] - timedelta(days)})
        for days in range(1, 366)
        for row in today
    )
    collect_static()
    client = Client(headers={"Host": "localhost"})
    client.force_login(User.objects.create_user("curator@example.org", role=Role.CURATOR))

    def opened(address: str) -> float:
        assert client.get(address).status_code == 200
        return 1000 * median(cpu(client.get, address) for _ in range(9))

    # The plain way to one of the report's tables.
    joined = Score.objects.values(name=F("resource__source")).annotate(Avg("normal"))
    ours, floor = opened("/curate/quality/"), 1000 * cpu(list, joined)
    print(f"  report, with a year of history: ours {ours:.0f} ms,", end=" ")
    print(f"one mean by source from the resources {floor:.0f} ms, ratio {ours / floor:.2f}")
    print(f"  one source's report {opened('/curate/quality/?source=Source+0'):.0f} ms;", end=" ")
    print(f"a score page {opened('/resources/1/score/'):.0f} ms")


def invented(count: int) -> Iterator[list[Any]]:
    from metadata.catalog.models import Resource

    random = Random(0)
    for first in range(0, count, 1000):
        yield [Resource(**_fields(random, n)) for n in range(first, min(first + 1000, count))]


def _fields(random: Random, number: int) -> dict[str, Any]:
    source, careful = number % SOURCES, random.random() < 0.5
    # Careful records lean to some words, so that the slower model is the one measured.
    words = WORDS[:2000] if careful and random.random() < 0.8 else WORDS

    def some(most: int) -> list[str]:
        return random.choices(words, k=random.randint(1, most))

    def has() -> bool:
        return random.random() < (0.9 if careful else 0.6)

    return {
        "url": f"https://example.org/{number}",
        "source": f"Source {source}",
        "title": " ".join(some(12)),
        "description": " ".join(some(150)) if has() else "",
        "subjects": some(9) if has() else [],
        "stated_level": "Beginner" if has() else "",
        "language": "en" if has() else "",
        "duration": 600 if has() else None,
        "accessibility": ["captions"] if has() else [],
        "published": date(random.randint(2005, 2025), 1, 1),
        "controlled": careful if source < LABELLED_SOURCES else None,
    }


def cpu(work: Callable[..., object], *arguments: Any) -> float:
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


if __name__ == "__main__":
    main()
