"""Work that lost its worker or its message."""

import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection

from metadata.catalog.models import Resource
from metadata.exchange import imports
from metadata.sources import writer
from metadata.sources.lists.options import USUAL
from oerdash.background import runner
from oerdash.background.locks import shows_life
from oerdash.background.models import Queue, Task
from oerdash.background.progress import WorkError
from oerdash.server import supervisor
from tests.background.conftest import pass_time

State = Task.State
pytestmark = pytest.mark.django_db


def test_a_new_worker_takes_up_its_own_queue_at_once(declare, sent):
    cut_off, waiting = declare().enqueue("a"), declare().enqueue("b")
    Task.objects.filter(pk=cut_off.pk).update(state=State.RUNNING, attempts=1)
    runner.take_up([Queue.QUICK], is_new_worker=True)
    assert sent == []
    runner.take_up([Queue.BULK], is_new_worker=True)
    assert set(sent) == {(cut_off.pk, Queue.BULK), (waiting.pk, Queue.BULK)}


def test_work_that_keeps_killing_its_worker_lets_the_rest_go_first(declare, sent):
    task = declare().enqueue()
    Task.objects.update(state=State.RUNNING, attempts=runner.PROMPT_ATTEMPTS)
    runner.take_up(is_new_worker=True)
    assert (task.pk, Queue.BULK) not in sent


def test_a_message_that_an_idle_queue_has_not_answered_is_sent_again(declare, sent):
    task, other = declare().enqueue("a"), declare().enqueue("b")
    long_running = Task.objects.filter(pk=other.pk)
    long_running.update(state=State.RUNNING, attempts=runner.PROMPT_ATTEMPTS)
    pass_time(runner.LOST_AFTER)
    runner.take_up([Queue.BULK])
    assert (task.pk, Queue.BULK) not in sent
    long_running.delete()
    runner.take_up([Queue.BULK])
    runner.take_up([Queue.BULK])
    assert sent.count((task.pk, Queue.BULK)) == 1


@pytest.mark.skipif(not shows_life(), reason="needs PostgreSQL and Redis")
def test_a_new_worker_leaves_a_living_workers_task_alone(committed_db, declare, sent):
    begun, may_end = threading.Event(), threading.Event()

    def slow(progress):
        begun.set()
        may_end.wait(30)

    task = declare(slow).enqueue()
    with ThreadPoolExecutor() as pool:
        pool.submit(lambda: (runner.run(task.pk), connection.close()))
        assert begun.wait(30)
        runner.take_up(is_new_worker=True)
        state = Task.objects.get(pk=task.pk).state
        may_end.set()
    assert state == State.RUNNING


def test_an_import_killed_after_its_last_row_is_still_counted_and_matched(
    curator, sent, monkeypatch
):
    def be_killed(added):
        raise SystemExit

    rows = b"url,title\nhttps://example.org/1.mp4,Clay\nhttps://example.org/2.mp4,Glaze\n"
    upload = imports.receive(SimpleUploadedFile("list.csv", rows), curator)
    imports.start(upload, USUAL)
    with monkeypatch.context() as patch:
        patch.setattr(writer.search, "note_growth", be_killed)
        with pytest.raises(SystemExit):
            runner.run(upload.task.pk)
    Task.objects.exclude(pk=upload.task.pk).delete()
    runner.recover(silent_for=timedelta(0))
    runner.run(upload.task.pk)
    upload.refresh_from_db()
    assert (Resource.objects.count(), upload.result["created"]) == (2, 2)
    assert Task.objects.filter(name="match_all", state=State.QUEUED).exists()


def test_a_part_that_cannot_come_back_yet_does_not_stop_the_site(monkeypatch):
    # Without its arguments, the web part fails at once.
    part = supervisor.Part("web")
    assert part.process.wait() > 0
    with pytest.raises(WorkError, match="the web process stopped"):
        part.revive()
    part.has_run, failed = True, part.process
    part.revive()
    assert part.process is failed
    monkeypatch.setattr(supervisor, "TOO_SOON_SECONDS", 0)
    part.revive()
    assert part.process is not failed
    part.process.communicate()
