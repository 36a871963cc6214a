"""A full disk, and a database that is away."""

import errno
import socket
from contextlib import contextmanager

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.db import OperationalError, connection
from django.db.utils import ConnectionHandler

from metadata.catalog.models import Resource
from metadata.exchange import imports
from metadata.sources import spool
from metadata.sources.lists.options import USUAL
from oerdash.background import runner
from oerdash.background.models import Task
from oerdash.background.outages import Outage, outage_behind
from oerdash.management.base import SiteCommand
from oerdash.site import troubles
from recommender.tagging.models import Note
from tests.background.conftest import pass_time
from tests.builders import api_of, browser_of, video

on_sqlite = pytest.mark.skipif(connection.vendor != "sqlite", reason="limits SQLite's file")
ROWS = "url,title,description\n" + "".join(
    f"https://example.org/{n}.mp4,Clay {n},{'kaolin ' * 200}\n" for n in range(250)
)


@contextmanager
def full_disk():
    """SQLite fails past this limit as it does on a full disk."""
    with connection.cursor() as cursor:
        cursor.execute("VACUUM")
        cursor.execute("PRAGMA max_page_count = 1")
    try:
        yield
    finally:
        connection.close()


def accepted_import(curator):
    upload = imports.receive(SimpleUploadedFile("list.csv", ROWS.encode()), curator)
    imports.start(upload, USUAL)
    return upload.task


def assert_it_waits_and_then_finishes(task, admin):
    task.refresh_from_db()
    assert (task.state, task.error, task.attempts) == ("queued", Outage.DISK_FULL.label, 0)
    assert "disk is full" in browser_of(admin).get("/status/").text
    runner.run(task.pk)
    task.refresh_from_db()
    assert (task.state, task.error, task.result) == ("done", "", {"created": 250})
    assert Resource.objects.count() == 250


@on_sqlite
def test_on_a_full_disk_every_acknowledged_note_is_kept(committed_db, api, caplog):
    address, saved = f"/api/v1/resources/{video('Clay').pk}/notes/", []
    api.raise_request_exception = False

    def note(n):
        return api.post(address, {"start": n, "title": "Note", "description": "clay " * 190})

    with full_disk():
        while (reply := note(len(saved))).status_code == 201:
            saved.append(reply.json()["id"])
        assert (reply.status_code, reply.json()["code"]) == (503, "disk_full")
        assert "disk is full" in reply.json()["detail"]
        assert reply["Retry-After"]
        assert api.get(address).json()["count"] == len(saved)
    saved.append(note(len(saved)).json()["id"])
    assert sorted(Note.objects.values_list("pk", flat=True)) == saved
    assert "disk is full" in caplog.text
    assert "Traceback" not in caplog.text


@on_sqlite
def test_on_a_full_disk_a_page_says_so(committed_db, curator):
    desk = browser_of(curator)
    desk.raise_request_exception = False
    with full_disk():
        page = desk.post("/curate/imports/", {"file": SimpleUploadedFile("a.csv", ROWS.encode())})
    assert page.status_code == 503
    assert "<h1>The server's disk is full.</h1>" in page.text.replace("&#x27;", "'")


@on_sqlite
def test_on_a_full_disk_a_command_says_so_and_can_be_repeated(committed_db, tmp_path, monkeypatch):
    monkeypatch.setattr(SiteCommand, "prepare", lambda self: None)
    (file := tmp_path / "list.csv").write_text(ROWS)
    with full_disk(), pytest.raises(CommandError, match=r"the disk is full.*make room"):
        call_command("ingest", str(file))
    call_command("ingest", str(file))
    assert Resource.objects.count() == 250


@on_sqlite
def test_an_import_waits_for_room_in_the_database(committed_db, admin, sent):
    task = accepted_import(admin)
    with full_disk():
        runner.run(task.pk)
    assert_it_waits_and_then_finishes(task, admin)


def test_an_upload_is_not_blamed_and_dropped_for_a_full_temporary_folder(admin, monkeypatch):
    def refuse(*args):
        raise OSError(errno.ENOSPC, "No space left on device")

    task = accepted_import(admin)
    with monkeypatch.context() as patch:
        patch.setattr(spool.pickle, "dump", refuse)
        runner.run(task.pk)
    assert_it_waits_and_then_finishes(task, admin)


def test_waiting_work_is_tried_again_each_minute_and_no_sooner(db, declare, sent):
    def function(progress):
        raise OSError(errno.ENOSPC, "No space left on device")

    Task.objects.all().delete()
    task = declare(function).enqueue()
    runner.run(task.pk)
    pass_time(runner.LOST_AFTER)
    runner.take_up()
    assert sent == []
    pass_time(runner.STALLED_AFTER)
    runner.recover()
    assert sent == [(task.pk, task.queue)]


@pytest.fixture
def refusal():
    """What the driver raises when nothing listens at PostgreSQL's address."""
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        place = {"HOST": "127.0.0.1", "PORT": unused.getsockname()[1], "NAME": "site"}
        away = ConnectionHandler({"default": {"ENGINE": "django.db.backends.postgresql", **place}})
        with pytest.raises(OperationalError) as caught:
            away["default"].cursor()
    return caught.value


def test_without_its_database_the_site_answers_503(learner, refusal):
    def away(*args):
        raise refusal

    api, pages = api_of(learner), browser_of(learner)
    api.raise_request_exception = pages.raise_request_exception = False
    with connection.execute_wrapper(away):
        replies = [api.get("/api/v1/me/"), pages.get("/history/"), pages.get("/admin/")]
    for reply in replies:
        assert (reply.status_code, "database cannot be reached" in reply.text) == (503, True)
        assert "127.0.0.1" not in reply.text
    assert replies[0].json()["code"] == "database_unreachable"


def test_a_faulty_query_is_no_outage(db):
    with pytest.raises(Exception, match="nowhere") as caught, connection.cursor() as cursor:
        cursor.execute("SELECT * FROM nowhere")
    assert outage_behind(caught.value) is None


def test_only_an_admin_is_told_of_a_missing_worker_and_little_room(
    admin, pages, declare, monkeypatch
):
    def warnings(client):
        text = client.get("/status/").text
        return ["from the queue “bulk”" in text, "MB free" in text]

    monkeypatch.setattr(troubles, "LOW_ON_BYTES", 0)
    declare().enqueue()
    assert warnings(browser_of(admin)) == [False, False]
    monkeypatch.setattr(troubles, "LOW_ON_BYTES", 2**70)
    pass_time(troubles.UNATTENDED_AFTER)
    assert warnings(browser_of(admin)) == [True, True]
    assert warnings(pages) == [False, False]
