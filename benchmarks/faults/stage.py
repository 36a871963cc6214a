"""A throw-away site and its Redis. Only processes that were started here are ever signalled."""

import os
import socket
import sqlite3
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

import httpx
import psutil
import psycopg
import redis

from benchmarks.site import home, own_database

ROOT = Path(__file__).parents[2]
MANAGE = [sys.executable, str(ROOT / "manage.py")]
PATIENCE = 600


def until(check: Callable[[], Any], what: str, seconds: float = PATIENCE) -> Any:
    deadline = time.monotonic() + seconds
    while not (result := check()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what}")
        time.sleep(0.2)
    return result


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Redis:
    """It keeps nothing, so it comes back empty."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.port = folder, _free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self.start()

    def start(self) -> None:
        options = ["--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.process = subprocess.Popen(
            ["redis-server", *options], cwd=self.folder, stdout=subprocess.DEVNULL
        )
        until(self._answers, "Redis")

    def _answers(self) -> bool:
        if self.process.poll() is not None:
            raise RuntimeError("Redis did not start")
        with suppress(redis.ConnectionError), redis.from_url(self.url) as client:
            return bool(client.ping())
        return False

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()


class Stage:
    def __init__(self, environment: dict[str, str], own_redis: Redis | None) -> None:
        self.environment, self.redis = environment, own_redis
        self.folder, self.port = Path(environment["OERDASH_HOME"]), _free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.process: subprocess.Popen[bytes] | None = None

    def start(self) -> None:
        command = [*MANAGE, "start", "--no-packs", "--port", str(self.port)]
        with (self.folder / "output").open("a") as log:
            self.process = subprocess.Popen(command, env=self.environment, stdout=log, stderr=log)
        until(self.is_whole, "the site")

    def stop(self) -> None:
        if self.process:
            self.process.terminate()
            self.process.wait()

    @property
    def output(self) -> str:
        return (self.folder / "output").read_text()

    def parts(self) -> dict[str, psutil.Process]:
        assert self.process
        if self.process.poll() is not None:
            raise RuntimeError(f"the site stopped by itself:\n{self.output[-3000:]}")
        found = {}
        for child in psutil.Process(self.process.pid).children():
            # One that is ending, or has only just been forked, has no name yet.
            with suppress(psutil.Error, ValueError):
                line = child.cmdline()
                found[line[line.index("oerdash.server.parts") + 1]] = child
        return found

    def is_whole(self) -> bool:
        with suppress(httpx.TransportError):
            if len(self.parts()) == 4:
                return httpx.get(f"{self.url}/healthz", trust_env=False).is_success
        return False

    def open_tasks(self) -> list[tuple[str, str]]:
        """The queue and state of each."""
        url = self.environment["DATABASE_URL"]
        query = "SELECT queue, state FROM background_task WHERE state IN ('queued', 'running')"
        database = psycopg.connect(url) if url else sqlite3.connect(self.folder / "oerdash.sqlite3")
        with closing(database):
            return database.execute(query).fetchall()

    def call(self, function: str, *arguments: object) -> str:
        """What a function of `inside.py` prints, given the site's settings."""
        code = f"from benchmarks.faults.inside import {function}; {function}(*{arguments!r})"
        return self.manage("shell", "--no-imports", "-c", code)

    def manage(self, *arguments: str) -> str:
        return subprocess.check_output([*MANAGE, *arguments], env=self.environment, text=True)


@contextmanager
def staged() -> Iterator[Stage]:
    with ExitStack() as stack:
        environment = stack.enter_context(home()) | {"DJANGO_SETTINGS_MODULE": "oerdash.settings"}
        own_redis = None
        if os.environ.get("DATABASE_URL"):
            own_redis = Redis(Path(environment["OERDASH_HOME"]))
            stack.callback(own_redis.kill)
            database = stack.enter_context(own_database())
            environment |= {"DATABASE_URL": database, "REDIS_URL": own_redis.url}
        stage = Stage(environment, own_redis)
        stack.callback(stage.stop)
        yield stage
