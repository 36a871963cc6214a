import json
import signal
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import DatabaseError, OperationalError
from tqdm import tqdm

from metadata.sources.record import Rejection
from oerdash.background.outages import Outage, outage_behind
from oerdash.background.progress import Progress, WorkError
from oerdash.bootstrap import prepare

SHOWN_REJECTIONS = 20


@contextmanager
def one_line_failures() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        cause = " ".join(str(error).split())
        if outage_behind(error) in (Outage.DISK_FULL, Outage.DISK_FAULT):
            advice = "make room, and run the command again"
            raise CommandError(f"the disk is full or faulty; {advice} ({cause})") from error
        if isinstance(error, WorkError | OSError):
            raise CommandError(str(error)) from error
        # The plain kind is a damaged file. The other kinds are faults of ours.
        if type(error) in (DatabaseError, OperationalError) or outage_behind(error):
            raise CommandError(f"cannot use the database: {cause}") from error
        raise
    except KeyboardInterrupt:
        raise CommandError("interrupted", returncode=130) from None


@contextmanager
def stopping_tidily() -> Iterator[None]:
    """Takes a service manager's signal as Ctrl-C, so that drafts are removed."""
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


class SiteCommand(BaseCommand):
    """Sets the site up on first use, and turns an expected failure into one line."""

    # The checks import every view, which would double the time to start.
    requires_system_checks: list[str] = []

    def execute(self, *args: Any, **options: Any) -> Any:
        with one_line_failures():
            return super().execute(*args, **options)

    def prepare(self) -> None:
        with self.progress() as progress:
            prepare(progress)

    def print_json(self, value: Any) -> None:
        self.stdout.write(json.dumps(value, indent=2))

    def print_rejections(self, rejected: Sequence[Rejection]) -> None:
        for rejection in rejected[:SHOWN_REJECTIONS]:
            self.stdout.write(f"  {rejection.where}: {rejection.reason}")
        if (more := len(rejected) - SHOWN_REJECTIONS) > 0:
            self.stdout.write(f"  and {more:,} more; --json lists them all")

    @contextmanager
    def progress(self) -> Iterator[Progress]:
        """A bar on standard error, drawn only on a terminal."""
        with tqdm(disable=None, leave=False, unit="", unit_scale=True, delay=0.2) as bar:

            def report(note: str, done: int = 0, total: int = 0) -> None:
                bar.total = total or None
                bar.set_description_str(note, refresh=False)
                bar.update(done - bar.n)

            yield report
