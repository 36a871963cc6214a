"""The steps that make a site. Each runs in that site's own `shell`."""

import json
import re
import time
from collections.abc import Iterator
from typing import Any

from django.db import connection
from django.urls import URLResolver, get_resolver

from benchmarks.scale import catalogue, people
from benchmarks.scale.sites import LEARNERS, RESOURCES
from oerdash.accounts.models import Role, User
from oerdash.background import runner
from oerdash.background.broker import SWEEP_SECONDS
from oerdash.background.models import Task
from oerdash.background.work import registry
from recommender.matching.tasks import catch_up
from recommender.travelwell.counting import recount_all


def finish_work() -> None:
    while task := Task.objects.filter(state=Task.State.QUEUED).order_by("pk").first():
        runner.run(task.pk)


def wait_for_workers() -> None:
    """After a pause, all scheduled work is due at once."""
    time.sleep(SWEEP_SECONDS + 5)
    while Task.objects.filter(state__in=Task.OPEN).exists():
        time.sleep(1)


def base() -> None:
    catalogue.trim(RESOURCES)
    catch_up()
    finish_work()


def grow(times: int) -> None:
    connection.cursor().execute("PRAGMA cache_size = -1000000")
    catalogue.multiply(times)
    people.add_learners(LEARNERS * times)
    recount_all()
    time_scheduled_work()


def describe(admin: str) -> None:
    """Prints every route, and makes this learner an admin so that all can be opened."""
    User.objects.filter(email=admin).update(role=Role.ADMIN)
    print(json.dumps(list(dict.fromkeys(_routes(get_resolver().url_patterns)))))


def _routes(patterns: list[Any], before: str = "/") -> Iterator[str]:
    for each in patterns:
        route = before + str(each.pattern).strip("^$")
        if isinstance(each, URLResolver):
            yield from _routes(each.url_patterns, route)
        else:
            yield re.sub(r"\(\?P<pk>.*?\)|<int:\w+>|<path:object_id>", "ID", route)


def time_scheduled_work() -> None:
    """Everything that the scheduler runs, once."""
    for work in registry.values():
        if work.every:
            began = time.perf_counter()
            work.enqueue()
            finish_work()
            if (seconds := time.perf_counter() - began) > 0.2:
                print(f"  {work.name}, every {work.every}: {seconds:.1f} s", flush=True)
