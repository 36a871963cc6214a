"""Keeping the site's processes running, and stopping them together."""

import logging
import os
import signal
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from oerdash.background.progress import WorkError

logger = logging.getLogger(__name__)

# Work that is cut off is run again at the next start, so stopping need not wait for it.
GRACE_SECONDS = 3
# A part that fails this soon is likely to fail again.
TOO_SOON_SECONDS = 10

# Each saves a web process a few megabytes: no heap for each thread, large blocks given back when
# they are freed, and no carets in tracebacks.
_LEAN = {
    "MALLOC_ARENA_MAX": "1",
    "MALLOC_MMAP_THRESHOLD_": "1000000",
    "MALLOC_TRIM_THRESHOLD_": "4000000",
    "PYTHONNODEBUGRANGES": "1",
}


class Part:
    def __init__(self, name: str, *arguments: str, keep_fds: Sequence[int] = ()) -> None:
        self.name, self.arguments = name, arguments
        self.fds = keep_fds
        self.has_run = False
        self.start()

    def start(self) -> None:
        self.started = time.monotonic()
        self.process = subprocess.Popen(
            [sys.executable, "-m", "oerdash.server.parts", self.name, *self.arguments],
            # So that this very copy of the package is the one that is imported.
            cwd=Path(__file__).parents[2],
            env=(_LEAN if self.name == "web" else {}) | os.environ | {"OPENBLAS_NUM_THREADS": "1"},
            stdin=subprocess.PIPE,
            pass_fds=self.fds,
            # Ctrl-C then reaches only the supervisor, which stops the parts in good order.
            process_group=0,
        )

    def send(self, number: signal.Signals) -> None:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self.process.pid, number)

    def revive(self) -> None:
        status = self.process.poll()
        if status is None:
            return
        if self.process.stdin and not self.process.stdin.closed:
            self.send(signal.SIGKILL)
            self.process.stdin.close()
        if status >= 0 and time.monotonic() - self.started < TOO_SOON_SECONDS:
            if not self.has_run:
                raise WorkError(f"the {self.name} process stopped with status {status}")
            return  # The cause, such as a full disk, may pass. The other parts go on meanwhile.
        self.has_run = True
        logger.warning("The %s process stopped with status %s; restarting it", self.name, status)
        self.start()


class Supervisor:
    def __init__(self, grace: int = GRACE_SECONDS) -> None:
        self.grace = grace
        self.parts: list[Part] = []
        # Not an Event: a signal that came while its lock was held would wait for it for ever.
        self.is_stopping = False

    def __enter__(self) -> "Supervisor":
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # nohup
                signal.signal(number, self._stop)
        return self

    def _stop(self, *_signal: object) -> None:
        self.is_stopping = True

    def watch(self, seconds: float) -> bool:
        """Wait a moment, and say whether to go on."""
        time.sleep(seconds)
        if self.is_stopping:
            return False
        for part in self.parts:
            part.revive()
        return True

    def __exit__(self, *_error: object) -> None:
        for part in self.parts:
            part.process.terminate()
        deadline = time.monotonic() + self.grace
        for part in self.parts:
            with suppress(subprocess.TimeoutExpired):
                part.process.wait(max(deadline - time.monotonic(), 0))
            part.send(signal.SIGKILL)
            part.process.wait()
