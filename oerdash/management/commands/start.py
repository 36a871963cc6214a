import errno
import os
import socket
from contextlib import nullcontext, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import CommandError, CommandParser
from django.db import DatabaseError, connection

from oerdash.accounts.first_admin import setup_path
from oerdash.background.waking import open_relay
from oerdash.bootstrap import collect_static
from oerdash.management.base import SiteCommand
from oerdash.server import roles
from oerdash.server.supervisor import GRACE_SECONDS, Part, Supervisor

# Within the 30 seconds that Kubernetes waits by default.
SHARED_GRACE_SECONDS = 25


class Command(SiteCommand):
    help = "Set the site up, and run its web server, workers and scheduler until Ctrl-C."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--port", type=int, default=8000, help="default 8000")
        parser.add_argument("--host", default="127.0.0.1", help="default 127.0.0.1")
        parser.add_argument("--workers", type=int, default=2, help="web processes (default 2)")
        parser.add_argument(
            "--only",
            nargs="+",
            action="extend",
            choices=roles.CHOICES,
            help="run only these, as one of several machines; worker means every queue",
        )
        parser.add_argument(
            "--grace",
            type=int,
            metavar="SECONDS",
            help=f"how long a stop waits for requests and tasks (default {GRACE_SECONDS},"
            f" with --only {SHARED_GRACE_SECONDS})",
        )
        packs = parser.add_mutually_exclusive_group()
        packs.add_argument("--packs", type=Path, metavar="DIR", help="read packs from this folder")
        packs.add_argument("--no-packs", action="store_true", help="load no packs")

    def handle(self, *args: Any, **options: Any) -> None:
        folder = options["packs"] and options["packs"].expanduser().resolve()
        if folder and not folder.is_dir():
            raise CommandError(f"there is no folder {options['packs']}")
        if options["workers"] < 1:
            raise CommandError("--workers must be 1 or more")
        # The parts run in another folder, where a relative path would mean another home.
        os.environ["OERDASH_HOME"] = str(settings.HOME)
        only, grace = options["only"] or [], options["grace"]
        if grace is None:
            grace = SHARED_GRACE_SECONDS if only else GRACE_SECONDS
        if not 0 <= grace <= 86_400:
            raise CommandError("--grace must be between 0 and 86400")
        if only:
            roles.require_shared_site()
        parts = roles.parts_of(only)
        queues = [part for part in parts if part != roles.WEB]
        serves = roles.WEB in parts
        with _listen(options["host"], options["port"]) if serves else nullcontext() as listener:
            self.prepare()
            if listener:
                collect_static()
            with Supervisor(grace) as site:
                if listener:
                    fds = (listener.fileno(), open_relay())
                    numbers = map(str, (*fds, options["workers"], grace))
                    site.parts.append(Part(roles.WEB, *numbers, keep_fds=fds))
                roles.queue_work(only, folder, options["no_packs"])
                address = _when_ready(listener, site) if listener else ""
                if site.is_stopping:
                    return
                site.parts += map(Part, queues)
                self._announce(address, queues)
                while site.watch(0.5):
                    _stay_connected()
                if listener:
                    # So that a balancer is refused at once, and tries another machine.
                    listener.close()
        self.stdout.write("OERdash has stopped.")

    def _announce(self, address: str, queues: list[str]) -> None:
        if address:
            self.stdout.write(f"OERdash is running at {address}/")
        else:
            self.stdout.write(f"OERdash is working on these queues: {', '.join(queues)}")
        if address and (path := setup_path()):
            self.stdout.write(f"To become its first admin, open this link once: {address}{path}")
        place = "PostgreSQL" if connection.vendor == "postgresql" else settings.HOME
        self.stdout.write(f"Its data is in {place}. Stop it with Ctrl-C.")
        self.stdout.flush()


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), backlog=2048)
    except OverflowError:
        raise CommandError("--port must be between 0 and 65535") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            advice = f"choose another with --port {port + 1} (or make run PORT={port + 1})"
            raise CommandError(f"port {port} is already in use; {advice}") from None
        raise CommandError(f"cannot listen on {host}:{port}: {error.strerror}") from None


def _when_ready(listener: socket.socket, site: Supervisor) -> str:
    host, port = listener.getsockname()[:2]
    host = "127.0.0.1" if host == "0.0.0.0" else host
    while not _answers(host, port) and site.watch(0.05):
        pass
    return settings.SITE_URL or f"http://{host}:{port}"


def _stay_connected() -> None:
    """By this connection `restore` sees that the site is running, however idle it is."""
    with suppress(DatabaseError):
        if connection.connection and not connection.is_usable():
            connection.close()
        connection.ensure_connection()


def _answers(host: str, port: int) -> bool:
    client = HTTPConnection(host, port, timeout=1)
    try:
        client.request("GET", "/healthz", headers={"Host": "localhost"})
        return client.getresponse().status == 200
    except (OSError, HTTPException):
        return False
    finally:
        client.close()
