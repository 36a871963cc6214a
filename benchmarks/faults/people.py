"""Learners and a curator at work, and the ledger of what the site told them was saved."""

import csv
import io
import threading
import time
from dataclasses import dataclass, field
from itertools import count
from random import Random
from typing import Any

import httpx

SKILLS = ["Linear algebra", "Statistics", "Python", "Calculus"]
JOB = "Fault Analyst"
ROWS, ADVERTS = 450, 20  # in a file; the rows take three transactions
_WORDS = "vectors matrices series limits loops graphs proofs samples models errors".split()
_PLACES = "harbour orchard museum meadow bakery railway garden valley market canal".split()


@dataclass
class Ledger:
    # In order. A later rating of the same video replaces the earlier.
    ratings: list[tuple[int, int, int]] = field(default_factory=list)  # learner, video, stars
    tags: list[tuple[int, int, str]] = field(default_factory=list)  # learner, video, title
    edits: list[tuple[int, str]] = field(default_factory=list)  # video, title
    goals: list[tuple[int, int]] = field(default_factory=list)  # learner, goal
    imports: list[tuple[int, list[str]]] = field(default_factory=list)  # id, links
    uploads: list[tuple[int, list[str]]] = field(default_factory=list)  # id, employers
    cut_off: list[str] = field(default_factory=list)  # requests that got no answer
    errors: list[str] = field(default_factory=list)


class Person(threading.Thread):
    """Sends an unanswered request again, as people do, but never one that was acknowledged."""

    pause = 0.25

    def __init__(
        self, url: str, account: Any, videos: list[int], ledger: Ledger, seed: int
    ) -> None:
        super().__init__(daemon=True)
        self.user, token = account
        self.videos, self.ledger = videos, ledger
        self.random, self.leaving = Random(f"{seed} {self.user}"), threading.Event()
        headers = {"Authorization": f"Token {token}", "Connection": "close"}
        self.client = httpx.Client(
            base_url=f"{url}/api/v1/", headers=headers, trust_env=False, timeout=120
        )

    def run(self) -> None:
        with self.client:
            for turn in count():
                try:
                    self.act(turn)
                except Exception as error:  # A thread's end would otherwise go unnoticed.
                    self.ledger.errors.append(repr(error))
                if self.leaving.wait(self.random.uniform(0, 2 * self.pause)):
                    return

    def act(self, turn: int) -> None:
        raise NotImplementedError

    def send(self, method: str, path: str, **content: Any) -> Any:
        while True:
            try:
                reply = self.client.request(method, path, **content)
            except httpx.ConnectError:
                pass
            except httpx.TransportError:
                self.ledger.cut_off.append(path)
            else:
                if reply.status_code != httpx.codes.TOO_MANY_REQUESTS:
                    return reply.raise_for_status().json()
            time.sleep(0.3)


class Learner(Person):
    def act(self, turn: int) -> None:
        if turn % 100 == 0:
            self.add_goal(SKILLS[(self.user + turn // 100) % len(SKILLS)])
        elif turn % 100 == 2:
            self.add_goal(f"{self.random.choice(_WORDS)} {self.user} {turn}")
        elif turn % 3 == 0:
            self.tag(f"Moment {turn}")
        else:
            self.rate()

    def add_goal(self, skill: str) -> None:
        goal = self.send("POST", "goals/", json={"skill": skill})
        self.ledger.goals.append((self.user, goal["id"]))

    def tag(self, title: str) -> None:
        # On few videos, so that learners agree, which a worker counts.
        video = self.random.choice(self.videos[:20])
        self.send("POST", f"resources/{video}/tags/", json={"start": 0, "title": title})
        self.ledger.tags.append((self.user, video, title))

    def rate(self) -> None:
        video, stars = self.random.choice(self.videos), self.random.randint(1, 5)
        self.send("PUT", f"resources/{video}/rating/", json={"stars": stars, "finished": True})
        self.ledger.ratings.append((self.user, video, stars))


class Curator(Person):
    pause = 0.4

    def act(self, turn: int) -> None:
        if turn % 16 == 1:
            self.import_videos(turn)
        elif turn % 16 == 3:
            self.upload_adverts(turn)
        else:
            self.edit(self.videos[turn % len(self.videos)], turn)

    def edit(self, video: int, turn: int) -> None:
        address = f"review/records/{video}/"
        while True:
            record = self.send("GET", address)
            title = f"{record['title'].partition(' [')[0]} [{turn}]"
            try:
                self.send("PATCH", address, json={"title": title, "version": record["version"]})
            except httpx.HTTPStatusError as error:
                # The try that got no answer was saved.
                if error.response.status_code != httpx.codes.CONFLICT:
                    raise
            else:
                return self.ledger.edits.append((video, title))

    def import_videos(self, turn: int) -> None:
        links = [f"https://example.org/faults/{turn}-{n}.mp4" for n in range(ROWS)]
        rows = [(link, f"Knots {turn} {n}", "en") for n, link in enumerate(links)]
        made = self.send("POST", "imports/", files=_file(["url", "title", "language"], rows))
        self.ledger.imports.append((made["id"], links))

    def upload_adverts(self, turn: int) -> None:
        employers = [f"Employer {turn}-{n}" for n in range(ADVERTS)]
        rows = [(JOB, employer, self.advert()) for employer in employers]
        file = _file(["title", "company", "description"], rows)
        made = self.send("POST", "uploads/", files=file, data={"job": JOB})
        self.ledger.uploads.append((made["id"], employers))

    def advert(self) -> str:
        about = " ".join(self.random.choices(_PLACES + _WORDS, k=60))
        return f"About us:\nWe look after the {about}.\nRequirements:\nStrong SQL skills"


def _file(header: list[str], rows: list[Any]) -> dict[str, tuple[str, str]]:
    csv.writer(text := io.StringIO()).writerows([header, *rows])
    return {"file": ("list.csv", text.getvalue())}
