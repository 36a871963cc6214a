"""Test processes run side by side on one Redis, each in databases of its own."""

import os
from urllib.parse import urlsplit

_PROCESS = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
_PROCESSES = int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", 1))

# Redis has 16 by default. The first is for this process, the others for the sites that it starts.
OWN_REDIS_DATABASE, *free_redis_databases = range(_PROCESS, 16, _PROCESSES)


def with_database(url: str, name: str | int) -> str:
    return urlsplit(url)._replace(path=f"/{name}").geturl()
