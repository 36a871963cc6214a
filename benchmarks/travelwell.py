"""Travel-well values at a million invented actions: the recount, each list over HTTP, and a rating.

`python -m benchmarks.travelwell [ACTIONS]` uses SQLite. With `--postgresql`, it makes and drops a
database of its own on the server at DATABASE_URL, such as that of `.ci/with-services`.
"""

import os
import socket
import subprocess
import sys
import time
from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from typing import Any
from unittest.mock import patch

import django
import numpy as np

from benchmarks.loop import FLOOR, report
from benchmarks.site import Client, home, own_database
from oerdash.background.waking import open_relay
from oerdash.server.supervisor import Part, Supervisor

ROUNDS = 100


@contextmanager
def web_only() -> Iterator[int]:
    """Without the workers, which would spend minutes on matching the invented catalogue."""
    with socket.create_server(("127.0.0.1", 0)) as door, Supervisor() as site:
        fds = (door.fileno(), open_relay())
        site.parts.append(Part("web", *map(str, fds), "2", "3", keep_fds=fds))
        yield door.getsockname()[1]


def seconds(work: Callable[[], Any]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def recounts() -> None:
    from recommender.travelwell import counting
    from recommender.travelwell.report import report as curators_report

    kinds = counting.actions()
    reading = seconds(lambda: [len(kind.values_list("resource", "user")) for kind in kinds])
    print(f"baseline, only reading every action: {reading:.1f} s")
    command = [sys.executable, "manage.py", "recount_travel_well"]
    for name, work in {
        "recount, storing every value": counting.recount_all,
        "recount, with nothing to correct": counting.recount_all,
        "the command": lambda: subprocess.run(command, check=True),
        "curators' report": curators_report,
    }.items():
        taken = seconds(work)
        print(f"{name}: {taken:.1f} s, {taken / reading:.1f} times the baseline")


def lists(port: int, skill: int) -> None:
    client = Client(port)
    client.sign_up("viewer@example.org")
    client.api("PATCH", "/api/v1/me/", country="FI", mother_tongue="fi", other_languages=["en"])
    addresses = [
        *("", "?page=10", f"?skill={skill}", "?subject=Subject+1", "?subject=Nothing"),
        *("?language=de", f"?skill={skill}&subject=Subject+1&language=en"),
        *("abroad/", f"abroad/?skill={skill}", "likely/", "likely/?language=es", "network/"),
    ]
    times: dict[str, list[float]] = defaultdict(list)
    for _ in range(ROUNDS + 5):
        client.api("POST", "/floor/", stars=4)
        times[FLOOR].append(client.seconds)
        client.page("/travel-well/feed.atom")
        times["feed"].append(client.seconds)
        for address in addresses:
            client.page(f"/travel-well/{address}")
            times[f"page /{address}"[:39]].append(client.seconds)
            client.api("GET", f"/api/v1/travel-well/{address}")
            times[f"API /{address}"[:39]].append(client.seconds)
    report("Lists", {name: each[5:] for name, each in times.items()})


def added_costs() -> None:
    from django.db import transaction

    from metadata.catalog.models import Resource
    from oerdash.accounts.models import User
    from recommender.learning.models import Rating
    from recommender.matching import filters
    from recommender.travelwell.following import action_saved
    from recommender.travelwell.models import Standing

    def median(work: Callable[[], Any]) -> float:
        return 1000 * float(np.median([seconds(work) for _ in range(ROUNDS)]))

    print()
    user = User.objects.create_user("rater@example.org", country="FI", mother_tongue="fi")
    for standing in (Standing.objects.earliest("actions"), Standing.objects.latest("actions")):
        rating = Rating(user=user, resource_id=standing.pk, stars=5)
        with transaction.atomic():
            taken = median(lambda rating=rating: action_saved(rating))
            transaction.set_rollback(True)
        print(f"added to a rating of a video with {standing.actions:,} actions: {taken:.2f} ms")
    for word in ("topic7", "lesson"):

        def search(word: str = word) -> None:
            found = filters.VideoFilter({"q": word}, Resource.objects.shown()).qs
            found.count(), list(found[:24])

        pairs = []
        for _ in range(ROUNDS):
            with patch.object(filters, "_TRAVEL_BOOST", 1):
                plain = seconds(search)
            pairs.append((plain, seconds(search)))
        plain, boosted = 1000 * np.median(pairs, axis=0)
        print(f"search for {word}: {boosted:.1f} ms, {boosted / plain:.2f} times that unboosted")


def main() -> None:
    parser = ArgumentParser()
    parser.add_argument("actions", type=int, nargs="?", default=1_000_000)
    parser.add_argument("--postgresql", action="store_true")
    options = parser.parse_args()
    with home() as environment, own_database() if options.postgresql else nullcontext("") as url:
        os.environ.update(environment, DATABASE_URL=url)
        django.setup()
        from benchmarks.travelwell_site import fill

        skill = fill(options.actions)
        recounts()
        with web_only() as port:
            lists(port, skill)
        added_costs()


if __name__ == "__main__":
    main()
