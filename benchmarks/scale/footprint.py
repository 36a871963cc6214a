"""The memory of each web process, and the weight of a learner's pages."""

import re

import psutil

from benchmarks.site import Client


def web_megabytes(port: int) -> list[int]:
    """Resident, with the pages that they share. The first only starts the others."""
    return [
        round(process.memory_info().rss / 1e6)
        for process in psutil.Process().children(recursive=True)
        if any(each.laddr.port == port for each in process.net_connections("tcp"))
        and "web" in process.cmdline()
    ]


def open_every_skill(client: Client) -> None:
    """This fills each process's store of skills' videos."""
    page = {"next": "/api/v1/skills/?page_size=200"}
    while page["next"]:
        page = client.api("GET", page["next"])
        for skill in page["results"]:
            for _ in range(4 if skill["video_count"] else 0):
                client.page(f"/skills/{skill['id']}/")


def kilobytes(client: Client, path: str) -> int:
    """The page and each file of ours that it names, as they are sent."""
    page = client.page(path)
    files = set(re.findall(rb'"(/static/[^"#]+)', page))
    sent = (client.send("GET", name.decode(), Accept_Encoding="gzip") for name in files)
    return round((len(page) + sum(map(len, sent))) / 1e3)
