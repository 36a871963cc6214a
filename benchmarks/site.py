"""A real site in a throw-away home, and learners who use it over HTTP."""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from pathlib import Path
from typing import Any
from urllib.parse import urlencode, urlsplit

DATA = Path(os.environ.get("OERDASH_TEST_DATA", "../shared/data"))
PASSWORD = "a benchmark's password"


def environment_of(folder: Path | str, embeddings: str = "off") -> dict[str, str]:
    """For the commands of the site in this folder. Embedding takes a core for minutes."""
    own = {"OERDASH_HOME": str(folder), "DJANGO_SETTINGS_MODULE": "benchmarks.site_settings"}
    # A benchmark must not write to a site's own database or queue.
    apart = {"DATABASE_URL": "", "REDIS_URL": "", "OERDASH_EMBEDDINGS": embeddings}
    return os.environ | own | apart


@contextmanager
def home(embeddings: str = "off") -> Iterator[dict[str, str]]:
    """The environment for a new site's commands."""
    with tempfile.TemporaryDirectory() as folder:
        yield environment_of(folder, embeddings)


@contextmanager
def own_database() -> Iterator[str]:
    """The address of a new database on the server at DATABASE_URL."""
    import psycopg

    url, name = os.environ["DATABASE_URL"], f"oerdash_benchmark_{os.getpid()}"
    with psycopg.connect(url, autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name}")
        try:
            yield urlsplit(url)._replace(path=name).geturl()
        finally:
            server.execute(f"DROP DATABASE {name} WITH (FORCE)")


@contextmanager
def running(environment: dict[str, str], packs: Path | None) -> Iterator[tuple[int, float]]:
    """The site's port, and the seconds that it took to serve its first page."""
    began = time.perf_counter()
    choice = ["--packs", str(packs)] if packs else ["--no-packs"]
    command = [sys.executable, "manage.py", "start", "--port", "0", *choice]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as site:
        try:
            assert site.stdout
            port = int(re.findall(r":(\d+)/", site.stdout.readline())[0])
            Client(port).send("GET", "/")
            yield port, time.perf_counter() - began
        finally:
            site.terminate()
            site.communicate()


class Refused(RuntimeError):
    pass


class Client:
    def __init__(self, port: int) -> None:
        self.connection = HTTPConnection("127.0.0.1", port)
        self.cookies = SimpleCookie()
        self.token = ""
        self.seconds = 0.0  # of the last request

    def send(self, method: str, path: str, body: str | None = None, **headers: str) -> bytes:
        # A new connection each time, so that requests spread over the web processes.
        self.connection.close()
        began = time.perf_counter()
        self.connection.request(
            method, path, body, {name.replace("_", "-"): text for name, text in headers.items()}
        )
        reply = self.connection.getresponse()
        content = reply.read()
        self.seconds = time.perf_counter() - began
        if reply.status >= 400:
            raise Refused(f"{method} {path}: {reply.status} {content[:200]!r}")
        for cookie in reply.headers.get_all("Set-Cookie") or []:
            self.cookies.load(cookie)
        return content

    def api(self, method: str, path: str, **data: Any) -> Any:
        token = {"Authorization": f"Token {self.token}"} if self.token else {}
        body = json.dumps(data) if data else None
        content = self.send(method, path, body, Content_Type="application/json", **token)
        return json.loads(content or "null")

    def page(self, path: str, **form: Any) -> bytes:
        cookie = "; ".join(f"{name}={morsel.value}" for name, morsel in self.cookies.items())
        if not form:
            return self.send("GET", path, Cookie=cookie)
        body = urlencode(form | {"csrfmiddlewaretoken": self.cookies["csrftoken"].value})
        kind = "application/x-www-form-urlencoded"
        return self.send("POST", path, body, Cookie=cookie, Content_Type=kind)

    def sign_up(self, email: str) -> None:
        self.token = self.api("POST", "/api/v1/auth/signup/", email=email, password=PASSWORD)[
            "token"
        ]
        self.page("/accounts/login/")
        self.page("/accounts/login/", login=email, password=PASSWORD)

    def wait_until_loaded(self) -> None:
        deadline = time.monotonic() + 600
        while b"hx-get" in self.page("/status/banner/"):
            if time.monotonic() > deadline:
                raise TimeoutError("the catalogue did not finish loading")
            time.sleep(0.5)
