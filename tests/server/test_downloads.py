import threading
from http.server import BaseHTTPRequestHandler

import pytest

from tests.running import eventually, matched_goal, serving, submit
from tests.sources.samples import conference, talk, tar_gz

FIRST, TALKS = "csev/py4e", "pyvideo/data"


class Publisher(BaseHTTPRequestHandler):
    """Holds each request until it is released. It has nothing but the server's `archive`."""

    def do_GET(self):
        self.server.asked.set()
        self.server.released.wait()
        body = self.server.archive if TALKS in self.path else b""
        self.send_response(200 if body else 404)
        self.send_header("Content-Length", len(body))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *args):
        pass


@pytest.fixture(scope="module")
def publisher():
    with serving(Publisher) as server:
        server.asked, server.released, server.archive = threading.Event(), threading.Event(), b""
        yield server
        server.released.set()


@pytest.fixture(scope="module")
def site(publisher, ready_site):
    addresses = dict.fromkeys(["OERDASH_GITHUB_URL", "OERDASH_GITHUB_RAW_URL"], publisher.url)
    with ready_site(**addresses) as site:
        yield site.start()


def task_of(client, key):
    return next(pack["task"] for pack in client.get("/api/v1/packs/").json() if pack["key"] == key)


def test_a_stalled_download_does_not_delay_a_learners_match(site, publisher):
    eventually(publisher.asked.is_set, "the first download")
    learner = site.learner()
    assert matched_goal(learner, "Column space")["status"] == "ready"
    assert task_of(learner, FIRST)["state"] == "running"
    assert "More videos are on their way" in learner.get("/").text


def test_a_failed_download_is_shown_and_can_be_retried(site, publisher):
    publisher.released.set()
    admin = site.first_admin()
    eventually(lambda: task_of(admin, TALKS)["state"] == "failed", "the download to fail")
    assert "404 Not Found" in admin.get("/status/").text
    assert "Failed" in site.visitor().get("/status/").text

    publisher.archive = tar_gz(conference(talk(1, title="Kintsugi at home")))
    submit(admin, f"/status/retry/{task_of(admin, TALKS)['id']}/")
    eventually(lambda: task_of(admin, TALKS)["state"] == "done", "the second try")
    assert "Kintsugi at home" in site.visitor().get("/search/?q=kintsugi").text
