"""What learners do, on both sites in turn, so that both meet the same conditions."""

import re
from collections import defaultdict
from random import Random
from urllib.parse import urlencode
from uuid import uuid4

import numpy as np

from benchmarks.loop import FLOOR, GOALS
from benchmarks.scale.sites import RESOURCES
from benchmarks.site import Client

FILTERS = {
    "language": ["en", "en", "es"],
    "length": ["short", "medium", "long"],
    "licence": ["open", "free"],
    "level": ["beginner", "intermediate"],
    "captions": ["any"],
    "travels": ["well"],
}
Times = dict[str, list[float]]


class Learner:
    """With a profile and ten of the skills that have most videos."""

    def __init__(self, port: int, seed: int, times: Times) -> None:
        self.client, self.random, self.times = Client(port), Random(seed), times
        self.email = f"{uuid4().hex}@example.org"
        self.client.sign_up(self.email)
        profile = {"occupation": "Student", "country": "DE", "mother_tongue": "de"}
        self.client.api("PATCH", "/api/v1/me/", other_languages=["en"], **profile)
        for skill in GOALS:
            self.api("add a goal", "POST", "goals/", skill=skill, target="mastered")

    def api(self, name: str, method: str, path: str, **data: object) -> dict:
        answer = self.client.api(method, f"/api/v1/{path}", **data)
        self.times[f"{name} (API)"].append(self.client.seconds)
        return answer

    def page(self, name: str, path: str, **form: object) -> None:
        self.client.page(path, **form)
        self.times[f"{name} (page)"].append(self.client.seconds)

    def learn(self) -> None:
        random = self.random
        goals = self.api("learning tab", "GET", "goals/")
        first, second, third = random.sample([goal for goal in goals if goal["next"]], 3)
        self.client.api("POST", "/floor/", stars=4)
        self.times[FLOOR].append(self.client.seconds)
        video = f"resources/{first['next']['id']}"
        self.api("report a position", "PUT", f"{video}/viewing/", position=40)
        rating = {"stars": random.randint(1, 5), "finished": random.random() < 0.3}
        self.api("rate and get next", "PUT", f"{video}/rating/", **rating)
        watch = f"/watch/{second['next']['id']}/"
        self.page("watch", watch)
        self.page("rate and get next", f"{watch}rate/", stars=random.randint(1, 5))
        self.page("learning tab", "/learn/")
        if random.random() < 0.25:
            self.api("skip", "POST", f"goals/{third['id']}/skips/", resource=third["next"]["id"])
            self.api("bookmark", "PUT", f"{video}/bookmark/")
            self.api("tag", "POST", f"{video}/tags/", start=5, title=uuid4().hex)
            self.page("path", f"/goals/{third['id']}/path/")
            self.page("skill", f"/skills/{third['skill']['id']}/")

    def search(self, title: str) -> None:
        """For a word or two of a real title, so that common words are sought most."""
        words = re.findall(r"[^\W\d_]{3,}", title) or ["python"]
        for by_api in (True, False):
            at = self.random.randrange(len(words))
            names = self.random.sample(sorted(FILTERS), self.random.randint(1, 2))
            query = {name: self.random.choice(FILTERS[name]) for name in names}
            query["q"] = " ".join(words[at : at + self.random.randint(1, 2)])
            if by_api:
                self.api("search with filters", "GET", f"resources/?{urlencode(query)}")
            else:
                self.page("search with filters", f"/search/?{urlencode(query)}")


def titles(port: int, count: int, random: Random) -> list[str]:
    pages = random.sample(range(1, RESOURCES), count)
    found = (Client(port).api("GET", f"/api/v1/resources/?page_size=1&page={n}") for n in pages)
    return [page["results"][0]["title"] for page in found]


def measure(ports: dict[str, int], learners: int, rounds: int, seed: int) -> None:
    times: dict[str, Times] = {size: defaultdict(list) for size in ports}
    sought = iter(titles(ports["small"], (learners + 1) * rounds, Random(seed)))
    for number in range(learners + 1):
        # The first only warms the web processes up.
        pair = [
            Learner(port, seed + number, times[size] if number else defaultdict(list))
            for size, port in ports.items()
        ]
        for _ in range(rounds if number else 8):
            title = next(sought)
            for learner in pair:
                learner.learn()
                learner.search(title)
    report(times["small"], times["large"])


def report(small: Times, large: Times) -> None:
    print(f"{'':40}{'small: p50   p95 /floor':>24}{'large: p50   p95 /floor':>26}  large/small")
    for name in sorted(small):
        line, figures = f"{name:40}", []
        for times in (small, large):
            figures.append(np.percentile(times[name], [50, 95]))
            floor = np.percentile(times[FLOOR], 95)
            line += f"{figures[-1][0] * 1e3:12.1f}{figures[-1][1] * 1e3:6.1f}"
            line += f"{figures[-1][1] / floor:7.1f} "
        print(line, *(f"{ratio:5.2f}" for ratio in figures[1] / figures[0]), flush=True)
