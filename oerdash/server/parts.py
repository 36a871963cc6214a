"""The processes that `start` runs: `python -m oerdash.server.parts web|quick|bulk|crawl`."""

import logging
import os
import signal
import sys
import threading
import time
import warnings

from oerdash.background import CRAWL_THREADS


def web(socket_fd: str, relay_fd: str, workers: str, grace: str) -> None:
    from django.conf import settings
    from gunicorn.app.wsgiapp import run

    from oerdash.background.waking import use_relay

    # REST framework imports these if it can, for 14 MB in every process.
    needed = {
        "psycopg": "postgres" in settings.DATABASES["default"]["ENGINE"],
        "requests": settings.OIDC,
    }
    sys.modules.update({name: None for name in needed if not needed[name]})  # type: ignore[misc]
    use_relay(int(relay_fd))
    sys.argv = [
        "gunicorn",
        "oerdash.wsgi",
        f"--bind=fd://{socket_fd}",
        f"--workers={workers}",
        "--threads=4",
        "--preload",
        f"--graceful-timeout={max(int(grace) - 1, 1)}",
        "--no-control-socket",
        "--log-level=warning",
        # Otherwise a gunicorn.conf.py in the current folder would be run.
        "--config=python:oerdash.server",
    ]
    run()


def worker(queue: str, *options: str) -> None:
    from celery.exceptions import CPendingDeprecationWarning, SecurityWarning

    from oerdash.celery import app

    # It warns of pickled messages under root; ours are JSON and hold only a row's number.
    warnings.simplefilter("ignore", SecurityWarning)
    # At each lost connection, about late acknowledgement, which we do not use.
    warnings.filterwarnings("ignore", r"\s*In Celery 5\.1", CPendingDeprecationWarning)
    quiet = ["--without-gossip", "--without-mingle", "--without-heartbeat"]
    app.start(["--quiet", "worker", f"--queues={queue}", f"-n{queue}@%h", *quiet, *options])


def _schedule() -> None:
    """Celery's scheduler. As a child of the worker it could be killed with nobody noticing."""
    from celery.beat import Service

    from oerdash.celery import app

    while True:
        try:
            Service(app, scheduler_cls=app.conf.beat_scheduler).start()
        except Exception:  # Of any broker.
            logging.exception("The scheduler stopped; restarting it")
        time.sleep(5)


def _end_with_parent() -> None:
    def wait() -> None:
        # The parent holds our standard input open, so it ends however the parent does.
        os.read(0, 1)
        # At once: the next `start` needs the port, and takes running work to be cut off.
        os.killpg(0, signal.SIGKILL)

    threading.Thread(target=wait, daemon=True).start()


def main(part: str, *arguments: str) -> None:
    _end_with_parent()
    if part == "web":
        # Gunicorn's workers hold the port too, and their master may be killed with the parent.
        os.register_at_fork(after_in_child=_end_with_parent)
        web(*arguments)
    elif part == "quick":
        from celery.signals import worker_ready

        scheduler = threading.Thread(target=_schedule, daemon=True)
        worker_ready.connect(lambda **_: scheduler.start(), weak=False)
        worker("quick")
    elif part == "crawl":
        os.nice(5)
        # With room for more messages than threads, a busy pool never stops the worker's polling.
        worker(
            "crawl", "--pool=threads", f"--concurrency={CRAWL_THREADS}", "--prefetch-multiplier=64"
        )
    else:
        os.nice(10)
        worker("bulk")


if __name__ == "__main__":
    main(*sys.argv[1:])
