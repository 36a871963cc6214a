"""The Celery app: on Redis when there is one, else on a SQLite file of its own."""

import logging
import sqlite3
import time
from contextlib import closing
from math import inf
from typing import Any

from celery import Celery, bootsteps
from celery.signals import task_received
from django.conf import settings
from django.db import Error, connection

from oerdash.background import runner
from oerdash.background.locks import if_free
from oerdash.background.models import Queue
from oerdash.background.waking import REDIS_TIMEOUTS

logger = logging.getLogger(__name__)

SWEEP_SECONDS, RECONNECT_SECONDS = 15, 5

app = Celery("oerdash")
app.conf.update(
    task_ignore_result=True,
    task_default_queue=Queue.QUICK.value,
    worker_pool="solo",
    worker_prefetch_multiplier=1,
    worker_hijack_root_logger=False,
    worker_enable_remote_control=False,
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    beat_scheduler="celery.beat:Scheduler",
    beat_schedule={
        "sweep": {"task": "sweep", "schedule": SWEEP_SECONDS, "options": {"expires": SWEEP_SECONDS}}
    },
)

_last_page = -inf


def _polling_interval(_transport: object) -> float:
    """Brisk during a crawl, in which each page waits for the message that the last one sent."""
    return 0.01 if time.monotonic() - _last_page < 3 else 0.2


@task_received.connect
def _note_page(request: Any, **kwargs: Any) -> None:
    global _last_page
    if request.delivery_info.get("routing_key") == Queue.CRAWL:
        _last_page = time.monotonic()


if settings.REDIS_URL:
    app.conf.broker_url = settings.REDIS_URL
    # Nothing may hang on a Redis that is down, or that accepts connections and says nothing.
    app.conf.broker_transport_options = {**REDIS_TIMEOUTS, "max_retries": 0}
else:
    from kombu.transport.sqlalchemy import Transport

    app.conf.broker_url = f"sqla+sqlite:///{settings.BROKER_FILE}"
    # As an option it would be handed to SQLAlchemy, which rejects it.
    Transport.polling_interval = property(_polling_interval)  # type: ignore[assignment]


class TakeUp(bootsteps.StartStopStep):
    """Whenever a worker connects: it may replace one that was killed, or find Redis empty."""

    requires = ["celery.worker.consumer.tasks:Tasks"]

    connected_at = -inf

    def start(self, consumer: Any) -> None:
        # On a full disk the SQLite transport connects and fails again at once, without end.
        time.sleep(max(self.connected_at + RECONNECT_SECONDS - time.monotonic(), 0))
        self.connected_at = time.monotonic()
        queues = list(app.amqp.queues.consume_from)
        try:
            runner.take_up(queues, is_new_worker=True)
        except Error:
            logger.exception("Left earlier work to the scheduler")
        connection.close()


app.steps["consumer"].add(TakeUp)


def _task(function: Any) -> Any:
    return app.task(name=function.__name__)(function)


run = _task(runner.run)


@_task
def sweep() -> None:
    # Each machine with a quick worker has a scheduler, so that none is the only one.
    with if_free("sweep") as is_free:
        if is_free:
            runner.take_up()
            runner.recover()
            runner.enqueue_due()
            runner.forget_old()
    if not settings.REDIS_URL:
        # The SQLite transport never deletes the messages that it has delivered.
        with closing(sqlite3.connect(settings.BROKER_FILE)) as broker, broker:
            broker.execute("DELETE FROM kombu_message WHERE NOT visible")
