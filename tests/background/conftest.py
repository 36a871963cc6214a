import pytest
from django.db.models import F

from oerdash.background import broker, waking
from oerdash.background.models import Queue, Task
from oerdash.background.work import Work, registry


@pytest.fixture
def declare(monkeypatch):
    def declare(function=lambda progress: None, every=None):
        monkeypatch.setitem(registry, "chore", Work("chore", Queue.BULK, function, every))
        return registry["chore"]

    return declare


@pytest.fixture
def sent(monkeypatch):
    """The messages, sent at once where there is a Redis too."""
    messages = []
    waking._sender.submit(int).result()
    monkeypatch.setattr(waking._sender, "submit", lambda send, *message: send(*message))
    monkeypatch.setattr(
        broker.run, "apply_async", lambda ids, queue, **_: messages.append((*ids, queue))
    )
    return messages


def pass_time(span):
    Task.objects.update(touched_at=F("touched_at") - span, created_at=F("created_at") - span)
