"""The two sites, on either database. They are made once, and kept in a folder."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import psycopg

from benchmarks.site import DATA, environment_of

# Of the small site. Each learner has 50 ratings.
RESOURCES, LEARNERS = 20_000, 2_000
SIZES = {"small": 1, "large": 10}

Site = dict[str, str]


def command(site: Site, *arguments: Any) -> float:
    began, line = time.perf_counter(), [sys.executable, "manage.py", *map(str, arguments)]
    subprocess.run(line, env=site, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - began


def step(site: Site, call: str, **options: Any) -> str:
    code = f"from benchmarks.scale import filling; filling.{call}"
    line = [sys.executable, "manage.py", "shell", "-v0", "-c", code]
    return subprocess.run(line, env=site, check=True, text=True, **options).stdout


def on_sqlite(folder: Path, size: str) -> Site:
    base, home = folder / "base", folder / size
    if not base.exists():
        with _until_whole(base) as site:
            command(site, "ingest", "--json", DATA / "packs")
            step(site, "base()")
    if not home.exists():
        print(f"Making the {size} site", flush=True)
        with _until_whole(home, base) as site:
            step(site, f"grow({SIZES[size]})")
    return environment_of(home)


@contextmanager
def _until_whole(home: Path, start: Path | None = None) -> Iterator[Site]:
    """An interrupted run must not leave half a site for the next one."""
    draft = home.with_suffix(".draft")
    shutil.rmtree(draft, ignore_errors=True)
    if start:
        shutil.copytree(start, draft)
    yield environment_of(draft)
    draft.rename(home)


def on_postgresql(folder: Path, size: str) -> Site:
    """Moved there as an operator would move it. It stays on the server at DATABASE_URL."""
    url, name = urlsplit(os.environ["DATABASE_URL"]), f"oerdash_benchmark_{size}"
    # Each site needs a queue of its own.
    site = environment_of(folder / f"{size}-postgresql")
    site["REDIS_URL"] = urlsplit(os.environ["REDIS_URL"])._replace(path=str(SIZES[size])).geturl()
    with psycopg.connect(url.geturl(), autocommit=True) as server:
        if not server.execute("SELECT 1 FROM pg_database WHERE datname = %s", [name]).rowcount:
            file, source = folder / f"{size}.zip", on_sqlite(folder, size)
            print(f"backup, {size}: {command(source, 'backup', '--overwrite', file):.0f} s")
            server.execute(f"DROP DATABASE IF EXISTS {name}_draft")
            server.execute(f"CREATE DATABASE {name}_draft")
            site["DATABASE_URL"] = url._replace(path=f"{name}_draft").geturl()
            print(f"restore to PostgreSQL, {size}: {command(site, 'restore', file):.0f} s")
            step(site, "time_scheduled_work()")
            server.execute(f"ALTER DATABASE {name}_draft RENAME TO {name}")
    return site | {"DATABASE_URL": url._replace(path=name).geturl()}
