"""One run: load, kills at seeded moments, then the audit."""

import json
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass
from random import Random

import psutil

from benchmarks.faults.people import Curator, Learner, Ledger
from benchmarks.faults.stage import Stage, until

LEARNERS = 5
LONGEST_PAUSE = 4  # seconds from the site's being whole again to the next kill
LONGEST_LURK = 6  # seconds that a worker's kill waits for it to be in a task
# The crawl worker has nothing to do here, and dies only with the rest.
QUEUES = ["quick", "bulk"]
WHOLE_SITE = ["start", "start and web", "everything"]


@dataclass
class Trial:
    counts: dict[str, int]
    problems: list[str]


def run(stage: Stage, kills: int, seed: int, say: Callable[[str], None] = lambda _: None) -> Trial:
    random, ledger = Random(seed), Ledger()
    cast = json.loads(stage.call("set_up", LEARNERS))
    stage.start()
    people = [Learner(stage.url, each, cast["videos"], ledger, seed) for each in cast["learners"]]
    people.append(Curator(stage.url, cast["curator"], cast["videos"], ledger, seed))
    for person in people:
        person.start()
    try:
        for number, victim in enumerate(victims := _victims(stage, kills, random), 1):
            time.sleep(random.uniform(0, LONGEST_PAUSE))
            say(f"kill {number}: {victim}")
            _kill(stage, victim, random)
            until(stage.is_whole, f"the site after the kill of {victim}")
    finally:
        for person in people:
            person.leaving.set()
    for person in people:
        person.join()
    began = time.monotonic()
    with suppress(TimeoutError):  # The audit names what is left.
        until(lambda: not stage.open_tasks(), "the workers")
    counts = {f"kills of {name}": count for name, count in sorted(Counter(victims).items())}
    counts["seconds until all work was done"] = round(time.monotonic() - began)
    counts |= {name: len(entries) for name, entries in vars(ledger).items()}
    (stage.folder / "ledger.json").write_text(json.dumps(asdict(ledger)))
    found = audit(stage)
    return Trial(counts | found.counts, ledger.errors + found.problems)


def audit(stage: Stage) -> Trial:
    return Trial(**json.loads(stage.call("audit", str(stage.folder / "ledger.json"))))


def _victims(stage: Stage, kills: int, random: Random) -> list[str]:
    """In shuffled rounds, so that even a short run meets every kind."""
    victims: list[str] = []
    while len(victims) < kills:
        kinds = ["web server", "web process", *QUEUES, random.choice(WHOLE_SITE)]
        kinds += ["Redis"] * bool(stage.redis)
        victims += random.sample(kinds, len(kinds))
    return victims[:kills]


def _kill(stage: Stage, victim: str, random: Random) -> None:
    assert stage.process
    if victim in QUEUES:
        with suppress(TimeoutError):
            until(lambda: (victim, "running") in stage.open_tasks(), "a task", LONGEST_LURK)
    parts, start = stage.parts(), psutil.Process(stage.process.pid)
    family = start.children(recursive=True)
    chosen = {
        "web server": [parts["web"]],
        "web process": [random.choice(parts["web"].children())],
        "start": [start],
        "start and web": [parts["web"], start],
        "everything": [start, *family],
        **{queue: [parts[queue]] for queue in QUEUES},
    }.get(victim, [])
    for process in chosen:
        with suppress(psutil.NoSuchProcess):
            process.kill()
    if stage.redis and victim in ("Redis", "everything"):
        stage.redis.kill()
        time.sleep(random.uniform(0, LONGEST_PAUSE))
        stage.redis.start()
    if start in chosen:
        stage.process.wait()
        stage.start()
        chosen = family
    until(lambda: not any(map(_is_alive, chosen)), f"the processes of {victim} to end")


def _is_alive(process: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False
