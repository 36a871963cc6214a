"""Fifty learners rate without a pause while a file is imported. Nothing may fail or be lost."""

import csv
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from uuid import uuid4

import numpy as np

from benchmarks.loop import GOALS
from benchmarks.scale.sites import Site
from benchmarks.site import Client

LEARNERS, RECORDS = 50, 5_000


def measure(site: Site, port: int, learners: int = LEARNERS, records: int = RECORDS) -> int:
    """Returns how many ratings were made."""
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(learners) as pool:
        clients = list(pool.map(lambda number: _join(port, number), range(learners)))
        line = [sys.executable, "manage.py", "ingest", _file(Path(folder), records)]
        began = time.perf_counter()
        with subprocess.Popen(line, env=site, stdout=subprocess.PIPE, text=True) as ingest:
            work = list(pool.map(lambda client: _rate(client, ingest), clients))
            said = ingest.communicate()[0]
        seconds = time.perf_counter() - began
    assert said.startswith(f"{records:,} created"), said
    for client, (given, _times) in zip(clients, work, strict=True):
        assert _stored(client) == sorted(given.items()), "a rating was lost or doubled"
    times = [each for _given, own in work for each in own]
    median, p95, worst = np.percentile(times, [50, 95, 100])
    print(
        f"{learners} learners made {len(times):,} ratings in the {seconds:.0f} s of an import of"
        f" {records:,}: no error, none lost or doubled."
        f" Median {median:.2f} s, p95 {p95:.2f} s, slowest {worst:.2f} s"
    )
    return len(times)


def _join(port: int, number: int) -> Client:
    client = Client(port)
    client.sign_up(f"{uuid4().hex}@example.org")
    client.api("POST", "/api/v1/goals/", skill=GOALS[number % len(GOALS)], target="mastered")
    return client


def _file(folder: Path, records: int) -> str:
    with (path := folder / "videos.csv").open("w", newline="") as file:
        rows = ([f"https://example.org/{uuid4()}.mp4", f"Lesson {n}"] for n in range(records))
        csv.writer(file).writerows([["url", "title"], *rows])
    return str(path)


def _rate(client: Client, ingest: subprocess.Popen) -> tuple[dict[int, int], list[float]]:
    """Each goes through the same videos as others do, and gives a tenth of its ratings twice."""
    random, given, times = Random(client.token), {}, []
    video = client.api("GET", "/api/v1/goals/")[0]["next"]
    while video and ingest.poll() is None:
        given[video["id"]] = stars = random.randint(1, 5)
        for _ in range(1 + (random.random() < 0.1)):
            rated = client.api("PUT", f"/api/v1/resources/{video['id']}/rating/", stars=stars)
            times.append(client.seconds)
        video = rated["goal"] and rated["goal"]["next"]
    return given, times


def _stored(client: Client) -> list[tuple[int, int]]:
    rows, page = [], {"next": "/api/v1/history/?page_size=200"}
    while page["next"]:
        page = client.api("GET", page["next"])
        rows += [(each["resource"]["id"], each["stars"]) for each in page["results"]]
    return sorted(rows)
