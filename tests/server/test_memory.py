"""What keeps a web process small."""

import queue
import threading
from types import SimpleNamespace

from oerdash import server
from oerdash.background import waking
from oerdash.background.models import Task


def serve(worker):
    server.pre_request(worker, None)
    server.post_request(worker, None, None, None)
    return worker.alive


def test_a_process_that_has_grown_is_replaced_once_it_is_idle(monkeypatch):
    monkeypatch.setattr(server, "_busy", set())
    server.post_fork(None, worker := SimpleNamespace(alive=True))
    monkeypatch.setattr(server, "MOST_MEGABYTES", 1)
    assert serve(worker), "it has only just started"
    worker.born -= server.LEAST_SECONDS
    monkeypatch.setattr(server, "MOST_MEGABYTES", 10**6)
    assert serve(worker), "it is small enough"

    monkeypatch.setattr(server, "MOST_MEGABYTES", 1)
    download = threading.Thread(target=server.pre_request, args=(worker, None))
    download.start()
    download.join()
    assert serve(worker), "it is in the middle of another request"
    server._busy.clear()
    assert not serve(worker)


def test_a_web_process_wakes_workers_through_its_supervisor(monkeypatch):
    sent = queue.Queue()
    monkeypatch.setattr(waking, "_send", lambda *what: sent.put((threading.get_ident(), what[:2])))
    monkeypatch.setattr(waking, "_relay", waking.open_relay())
    waking.wake(Task(pk=7, queue="bulk"))
    sender, message = sent.get(timeout=60)
    assert message == (7, "bulk")
    assert sender != threading.get_ident()
