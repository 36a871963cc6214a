"""Matching on all the packs: the first ten videos of 20 skills, and how long a new skill takes."""

import csv
import json
import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path

from benchmarks.site import DATA, home

JUDGED = Path(__file__).parent.parent / "tests" / "matching" / "regression.csv"
# None is a bundled skill. The first few are in many videos, and the last in none.
NEW_SKILLS = ["Software", "Asynchronous programming", "Celery", "Quantum computing", "Bee keeping"]
_WORK = "from tests.builders import run_tasks; run_tasks()"


def main() -> None:
    if not (DATA / "packs").exists():
        print(f"catalogue: skipped, since {DATA / 'packs'} is absent; set OERDASH_TEST_DATA")
        return
    with home(embeddings="hub") as site:
        command(site, "ingest", str(DATA / "packs"))
        command(site, "match", "Pottery")  # Fetches the model.
        floor = min(command(site, "match", "Zzzz", OERDASH_EMBEDDINGS="off")[1] for _ in range(3))
        print(f"catalogue: `match` takes {floor:.1f} s to start and find nothing by words")
        time_new_skills(site, "before the catalogue is embedded", floor)
        seconds = command(site, "shell", "-c", _WORK)[1]
        print(f"  matching all skills, embedding on one core, and matching again: {seconds:.0f} s")
        time_new_skills(site, "after", floor)
        for title, method in [
            ("ours", {}),
            ("by words alone", {"OERDASH_EMBEDDINGS": "off"}),
            ("the published model", {"OERDASH_FIT_MODEL": "published"}),
        ]:
            count_fitting(site | method, title)


def command(site: dict[str, str], *arguments: str, **more: str) -> tuple[str, float]:
    began, line = time.perf_counter(), [sys.executable, "manage.py", *arguments]
    output = subprocess.check_output(line, env=site | more, text=True)
    return output, time.perf_counter() - began


def time_new_skills(site: dict[str, str], when: str, floor: float) -> None:
    times = sorted(command(site, "match", name)[1] for name in NEW_SKILLS)
    print(f"  a new skill, {when}: {times[0]:.1f} to {times[-1]:.1f} s,", end=" ")
    print(f"at most {times[-1] / floor:.1f} times that")


def count_fitting(site: dict[str, str], title: str) -> None:
    judged: dict[str, dict[str, bool]] = defaultdict(dict)
    with JUDGED.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            judged[row["skill"]][row["url"]] = row["fit"] == "yes"
    counts, unjudged = {}, 0
    for skill, fits in judged.items():
        rows = json.loads(command(site, "match", skill, "--limit", "10", "--json")[0])
        counts[skill] = sum(fits.get(row["url"], False) for row in rows)
        unjudged += sum(row["url"] not in fits for row in rows)
    short = {skill: count for skill, count in counts.items() if count < 9}
    print(f"  {title}: {sum(counts.values())} of {10 * len(counts)} fit,", end=" ")
    print(f"and {unjudged} are not judged; under nine: {short}")


if __name__ == "__main__":
    main()
