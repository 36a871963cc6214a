"""A site started as an operator starts it, with a home, a database and a broker of its own."""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import threading
import time
import uuid
from contextlib import ExitStack, contextmanager, suppress
from http.server import ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import psycopg
import redis

from tests.conftest import PASSWORD
from tests.shares import free_redis_databases, with_database

ROOT = Path(__file__).parent.parent
MANAGE = [sys.executable, str(ROOT / "manage.py")]
# Some waits include the minute after which a silent task is sent again.
PATIENCE = 300
_SET_UP = """
from oerdash.bootstrap import collect_static, prepare
from recommender.matching.tasks import catch_up
from tests.builders import run_tasks
prepare(); collect_static(); catch_up(); run_tasks()
"""
_INGEST = """
from django.core.management import call_command
from django.utils.timezone import now
from oerdash.background.models import Task
from recommender.skills.models import Skill
call_command("ingest", {name!r})
Skill.objects.update(matched_at=now())
Task.objects.filter(name="match_all").delete()
"""


def eventually(check, what):
    deadline = time.monotonic() + PATIENCE
    while not (result := check()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.1)
    return result


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def serving(handler):
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


@contextmanager
def _fresh_database(url, like):
    name = f"site_{uuid.uuid4().hex}"
    template = urlsplit(like.env["DATABASE_URL"]).path[1:] if like else "DEFAULT"
    with psycopg.connect(url, autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        try:
            yield with_database(url, name)
        finally:
            server.execute(f"DROP DATABASE {name} WITH (FORCE)")


@contextmanager
def _fresh_redis(url):
    number = free_redis_databases.pop()
    url = with_database(url, number)
    with redis.from_url(url) as server:
        server.flushdb()
    try:
        yield url
    finally:
        free_redis_databases.append(number)


class Site(ExitStack):
    def __init__(self, folder, program=MANAGE, beside=None, like=None, **variables):
        """`beside` another, it shares that one's settings and services, but not its home.
        `like` another, it begins with a copy of that one's data."""
        super().__init__()
        self.folder, self.program, self.process = folder, program, None
        not_passed_on = re.compile(r"OERDASH_.*|DJANGO_.*|EMAIL_URL|PYTHONPATH|.*_proxy", re.I)
        self.env = {k: v for k, v in os.environ.items() if not not_passed_on.fullmatch(k)}
        self.env = dict(beside.env) if beside else self.env
        folder.mkdir(exist_ok=True)
        self.env |= {"OERDASH_HOME": str(folder / "home"), "OERDASH_EMBEDDINGS": "off", **variables}
        if like:
            shutil.copytree(like.folder / "home", folder / "home")
        if (url := self.env.get("DATABASE_URL")) and not beside:
            self.env["DATABASE_URL"] = self.enter_context(_fresh_database(url, like))
        if (url := self.env.get("REDIS_URL")) and not beside:
            self.env["REDIS_URL"] = self.enter_context(_fresh_redis(url))
        self.callback(self.stop)

    def run(self, *arguments):
        return subprocess.run(
            [*self.program, *map(str, arguments)],
            cwd=self.folder,
            env=self.env,
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )

    def execute(self, code):
        done = self.run("shell", "--no-imports", "-c", code)
        assert done.returncode == 0, done.stderr

    def set_up(self):
        """What a first start and its workers do, but nothing is left running."""
        self.execute(_SET_UP)

    def ingest_without_matching(self, name, table):
        """Matching the bundled skills again would take longer than the test, and go first."""
        (self.folder / name).write_text(table)
        self.execute(_INGEST.format(name=name))

    def start(self, *arguments):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        with (self.folder / "output").open("w") as output:
            self.process = subprocess.Popen(
                [*self.program, "start", "--port", str(self.port), *map(str, arguments)],
                cwd=self.folder,
                env=self.env,
                stdout=output,
                stderr=output,
            )
        eventually(lambda: "Ctrl-C" in self.output or self.process.poll() is not None, "the start")
        assert self.process.poll() is None, self.output
        return self

    def stop(self):
        if self.process:
            self.process.send_signal(signal.SIGINT)
            try:
                return self.process.wait(30)
            finally:
                self.process.kill()

    @property
    def output(self):
        return (self.folder / "output").read_text()

    @property
    def admin_link(self):
        return re.search(r"http\S+/setup/\S+", self.output)[0]

    def visitor(self):
        return self.enter_context(httpx.Client(base_url=self.url, trust_env=False, timeout=60))

    def learner(self, email=None):
        """An API client for a new account."""
        client = self.visitor()
        account = {"email": email or f"{uuid.uuid4().hex}@example.org", "password": PASSWORD}
        token = client.post("/api/v1/auth/signup/", json=account).raise_for_status().json()["token"]
        client.headers["Authorization"] = f"Token {token}"
        return client

    def first_admin(self):
        client = self.visitor()
        client.get(self.admin_link)
        submit(client, self.admin_link, email="admin@example.org", password1=PASSWORD)
        return client

    def descendants(self):
        """The arguments of each live process below `start`, by its id."""
        rows, found = _live_processes(), {self.process.pid: ""}
        while new := {p: line for p, (up, line) in rows.items() if up in found and p not in found}:
            found |= new
        del found[self.process.pid]
        return found


def _live_processes():
    found = {}
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            state, parent = (folder / "stat").read_text().rpartition(")")[2].split()[:2]
            if state != "Z":
                found[int(folder.name)] = (
                    int(parent),
                    (folder / "cmdline").read_bytes().split(b"\0"),
                )
    return found


def still_alive(pids):
    return set(pids) & _live_processes().keys()


def submit(client, address, **fields):
    response = client.post(
        address, data=fields | {"csrfmiddlewaretoken": client.cookies["csrftoken"]}
    )
    assert response.status_code == 302, response.text


def matched_goal(client, skill):
    """Adds a goal, and waits until a worker has matched its skill."""
    address = f"/api/v1/goals/{client.post('/api/v1/goals/', json={'skill': skill}).json()['id']}/"
    eventually(lambda: client.get(address).json()["status"] != "matching", f"a match for {skill}")
    return client.get(address).json()
