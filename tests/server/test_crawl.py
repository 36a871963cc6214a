"""Crawls by the command and through real workers."""

import json
import os
import signal
import sys
import threading
from contextlib import ExitStack

import pytest

from tests.crawling.conftest import Answer, start_server
from tests.crawling.fakes.harvests import Repository
from tests.crawling.fakes.videos import Oersi
from tests.running import eventually


@pytest.fixture(scope="module")
def site(ready_site):
    with ready_site() as site:
        yield site


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


def test_the_command_crawls_without_a_worker(site, stack):
    server = start_server(stack, Oersi(2))
    done = site.run("crawl", "OERSI", "--address", server.url, "--skill", "pottery", "--json")
    assert done.returncode == 0, done.stderr
    [run] = json.loads(done.stdout)
    assert (run["state"], run["created"], run["keywords"]) == ("done", 2, ["pottery"])
    assert run["source_name"] in site.run("crawl").stdout


def test_the_command_names_the_cause_of_a_failure(site, stack):
    gone = start_server(stack, lambda asked: Answer(status=404))
    busy = start_server(stack, lambda asked: Answer(status=503, headers={"Retry-After": 3600}))
    causes = {
        ("youtube",): "needs a key in OERDASH_YOUTUBE_KEY",
        ("tube",): "is no kind of source",
        ("oai", "--address", "ftp://x"): "not a web address",
        ("oai", "--address", gone.url): "failed: the server answered 404",
        ("oai", "--address", busy.url): "waits until",
    }
    for arguments, cause in causes.items():
        done = site.run("crawl", *arguments)
        assert (done.returncode, cause in done.stderr, done.stderr.count("\n")) == (1, True, 1)


@pytest.mark.skipif(sys.platform != "linux", reason="processes are listed from /proc")
def test_a_harvest_goes_on_after_its_worker_is_killed(site, stack):
    fake, reached, killed = Repository(8), threading.Event(), threading.Event()
    fake.title = "Raku"

    def answer(asked):
        if asked.query.get("resumptionToken") == "4":
            reached.set()
            killed.wait(120)
        return fake(asked)

    server = start_server(stack, answer)
    site.start("--no-packs")
    assert site.run("crawl", "oai", "--address", server.url, "--queue").returncode == 0
    eventually(reached.is_set, "the third page")
    [worker] = [pid for pid, line in site.descendants().items() if b"crawl" in line]
    os.kill(worker, signal.SIGKILL)
    killed.set()
    visitor = site.visitor()
    eventually(lambda: visitor.get("/api/v1/resources/?q=raku").json()["count"] == 8, "the rest")
    assert sum("metadataPrefix" in asked.query for asked in server.asked) == 1
