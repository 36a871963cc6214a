"""Every page and endpoint that can be read, as the least role that may open it."""

import json
import re
import subprocess
from collections import defaultdict
from statistics import median

from benchmarks.scale.learning import Learner
from benchmarks.scale.sites import Site, step
from benchmarks.site import Client, Refused

MOST_TIMES, ENOUGH_SECONDS = 9, 2
QUERIES = {
    "/api/v1/passages/": "?q=gradient",
    "/goals/new/": "?skill=Physics",
    "/search/": "?length=medium",
    "/skills/": "?q=data",
}


class Walker:
    def __init__(self, site: Site, port: int) -> None:
        learner, admin = (Learner(port, 0, defaultdict(list)) for _ in range(2))
        for _ in range(10):
            learner.learn()
        self.clients = {"learner": learner.client, "staff": admin.client}
        self.routes = json.loads(step(site, f"describe({admin.email!r})", stdout=subprocess.PIPE))
        goal = learner.client.api("GET", "/api/v1/goals/")[0]
        job = learner.client.api("GET", "/api/v1/jobs/")
        video = learner.client.api("GET", "/api/v1/resources/?captions=any")["results"][0]
        exercise = {"resource": video["id"], "title": "An exercise"}
        self.code = admin.client.api("POST", "/api/v1/exercises/", **exercise)["code"]
        self.ids = {
            **dict.fromkeys(["watch", "resources", "records", "review"], video["id"]),
            **dict.fromkeys(["skills", "paths"], goal["skill"]["id"]),
            "goals": goal["id"],
            "jobs": job[0]["id"],
        }

    def time(self, route: str) -> tuple[str, float] | None:
        path = re.sub(r"(\w+)/ID", lambda at: f"{at[1]}/{self.ids.get(at[1], 1)}", route)
        path = path.replace("<slug:code>", self.code).replace("<slug:language>", "en")
        if re.search(r"[<(]", path):
            return None
        for role, client in self.clients.items():
            try:
                return role, _median(client, path + QUERIES.get(path, ""))
            except Refused as error:
                if re.search(r": 5\d\d ", str(error)):
                    raise
        return None


def _median(client: Client, path: str) -> float:
    times: list[float] = []
    while len(times) < MOST_TIMES and sum(times) < ENOUGH_SECONDS:
        client.page(path)
        times.append(client.seconds)
    return median(times)


def measure(sites: dict[str, Site], ports: dict[str, int]) -> None:
    small, large = (Walker(sites[size], ports[size]) for size in ("small", "large"))
    rows = [
        (one[0], route, one[1], other[1])
        for route in small.routes
        if (one := small.time(route)) and (other := large.time(route))
    ]
    print(f"{len(rows)} of {len(small.routes)} routes answer a GET. Medians, small and large:")
    for role, route, one, other in sorted(rows, key=lambda row: (row[0], -row[3])):
        print(f"{role:8}{route:60}{one * 1e3:9.1f}{other * 1e3:9.1f} ms{other / one:6.1f}")
