import threading
from datetime import timedelta

import pytest
from django.db import transaction

from oerdash.background import broker, runner, waking
from oerdash.background.models import Queue, Task
from oerdash.background.progress import WorkError
from oerdash.background.work import retry
from tests.background.conftest import pass_time

State = Task.State
pytestmark = pytest.mark.django_db


def chores():
    return Task.objects.filter(name="chore")


def test_asking_again_while_it_waits_adds_nothing_but_keeps_the_latest_arguments(declare):
    chore = declare()
    assert chore.enqueue("a", size=1) == chore.enqueue("a", size=2) != chore.enqueue("b")
    assert chores().get(key="a").arguments == {"size": 2}


def test_asking_while_it_runs_queues_it_again(declare):
    chore = declare(lambda progress: {"next": chore.enqueue().pk})
    runner.run(chore.enqueue().pk)
    assert [task.state for task in chores().order_by("pk")] == [State.DONE, State.QUEUED]


def test_a_worker_is_woken_only_for_committed_work(committed_db, declare, sent):
    chore = declare()
    with transaction.atomic():
        chore.enqueue("undone")
        transaction.set_rollback(True)
    with transaction.atomic():
        task = chore.enqueue("kept")
        assert sent == []
    assert sent == [(task.pk, Queue.BULK)]


def test_a_message_delivered_again_does_not_run_the_work_again(declare):
    runs = []

    def function(progress):
        runs.append(1)
        runner.run(task.pk)
        return {"videos": 3}

    task = declare(function).enqueue()
    runner.run(task.pk)
    runner.run(task.pk)
    task.refresh_from_db()
    assert (len(runs), task.state, task.result) == (1, State.DONE, {"videos": 3})


def test_progress_is_visible_while_the_work_runs(declare):
    def function(progress):
        progress("Reading", 2, 5)
        return chores().values("state", "note", "done", "total").get()

    runner.run(declare(function).enqueue().pk)
    assert chores().get().result == {"state": "running", "note": "Reading", "done": 2, "total": 5}


@pytest.mark.parametrize("error", [WorkError("no clay"), KeyError("no clay")])
def test_a_failure_keeps_its_cause_and_can_be_retried(declare, error):
    errors = [error]

    def function(progress):
        if errors:
            raise errors.pop()

    task = declare(function).enqueue()
    runner.run(task.pk)
    task.refresh_from_db()
    assert task.state == State.FAILED
    assert "no clay" in task.error
    assert (retry(task), retry(task)) == (True, False)
    runner.run(task.pk)
    assert chores().values_list("state", "error").get() == (State.DONE, "")


def test_a_cause_that_the_database_would_refuse_still_fails_the_task(declare):
    def function(progress):
        raise WorkError("cannot read a\0b\udcff.json")

    runner.run(declare(function).enqueue().pk)
    assert chores().get().state == State.FAILED


@pytest.mark.parametrize("state", Task.OPEN)
def test_work_whose_worker_or_message_was_lost_is_sent_again(declare, sent, state):
    task = declare().enqueue()
    chores().update(state=state)
    runner.recover()
    assert sent == []
    pass_time(runner.STALLED_AFTER)
    runner.recover()
    runner.recover()
    assert (sent, chores().get().state) == ([(task.pk, Queue.BULK)], State.QUEUED)


def test_a_worker_that_was_given_up_on_does_not_overwrite_its_successor(declare, sent):
    def function(progress):
        if chores().get().attempts == 1:
            runner.recover(silent_for=timedelta(0))
            runner.run(task.pk)
            raise WorkError("too late")

    task = declare(function).enqueue()
    runner.run(task.pk)
    assert chores().get().state == State.DONE


def test_work_that_always_kills_its_worker_is_given_up(declare, sent):
    def function(progress):
        raise SystemExit

    task = declare(function).enqueue()
    for _ in range(runner.MAX_ATTEMPTS):
        with pytest.raises(SystemExit):
            runner.run(task.pk)
        runner.recover(silent_for=timedelta(0))
    assert chores().get().state == State.FAILED


def test_a_broker_that_is_down_does_not_fail_the_request(committed_db, api, monkeypatch, caplog):
    def refuse(*args, **kwargs):
        raise ConnectionRefusedError

    monkeypatch.setattr(broker.run, "apply_async", refuse)
    assert api.post("/api/v1/goals/", {"skill": "Pottery"}).status_code == 201
    waking._sender.submit(int).result()
    assert list(Task.objects.values_list("queue", "state")) == [(Queue.QUICK, State.QUEUED)]
    assert "Could not reach the broker" in caplog.text


def test_no_request_waits_for_a_redis_that_hangs(committed_db, api, monkeypatch, settings):
    settings.REDIS_URL, answered, tried = "redis://127.0.0.1", threading.Event(), []

    def hang(*args, **kwargs):
        tried.append(answered.wait(30))
        raise TimeoutError

    monkeypatch.setattr(broker.run, "apply_async", hang)
    for name in ("Pottery", "Weaving"):
        assert api.post("/api/v1/goals/", {"skill": name}).status_code == 201
    answered.set()
    waking._sender.submit(int).result()
    # The second message did not wait out a timeout of its own.
    assert tried == [True]


def test_periodic_work_is_queued_once_in_each_period(declare, run_tasks):
    runs = []
    declare(lambda progress: runs.append(1), every=timedelta(hours=1))
    for minutes, expected in [(0, 1), (59, 1), (2, 2)]:
        pass_time(timedelta(minutes=minutes))
        runner.enqueue_due()
        run_tasks()
        assert len(runs) == expected


def test_old_rows_are_forgotten_unless_they_still_tell_something(declare):
    chore = declare()
    for key in ("plain", "loaded", "failed"):
        runner.run(chore.enqueue(key).pk)
    chores().filter(key="loaded").update(result={"videos": 1})
    chores().filter(key="failed").update(state=State.FAILED)
    pass_time(runner.KEPT_FOR * 2)
    runner.forget_old()
    assert {task.key for task in chores()} == {"loaded", "failed"}
