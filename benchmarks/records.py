"""Scoring and storing a repository's CSV export, beside only parsing it.

    python -m benchmarks.records [ROWS ...]

Each figure is a whole command in a new site, start-up included. Times are CPU time.
"""

import csv
import os
import random
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.site import home

MANAGE = Path(__file__).parent.parent / "manage.py"
PARSE_ONLY = "import csv, sys\nfor row in csv.DictReader(open(sys.argv[1], newline='')): pass"
WORDS = """
the of and to in a is for with this that students course how are on learn data will an by from
introduction chapter lesson analysis design health systems energy history practice research method
theory model basic advanced module safety care business writing reading science network water
management process example problem function structure language culture review project skills using
covers explains provides includes understand describe apply develop measure between through first
""".split()


def main() -> None:
    for rows in map(int, sys.argv[1:] or ["100000"]):
        with TemporaryDirectory() as folder, home() as environment:
            path = str(write_records(Path(folder) / "records.csv", rows))
            measure(path, rows, os.environ | environment)


def measure(path: str, rows: int, environment: dict[str, str]) -> None:
    floor, _ = run(["-c", PARSE_ONLY, path], environment)
    print(f"{rows:,} records, {Path(path).stat().st_size >> 20} MB; parsing only: {floor:.1f} s")
    for name, *options in (["score", "--json"], ["ingest"], ["ingest"]):
        seconds, memory = run([str(MANAGE), name, path, *options], environment)
        print(
            f"  {name}: ours {seconds:.1f} s, {rows / seconds:,.0f} a second, {memory} MB;"
            f" ratio {seconds / floor:.1f}",
            flush=True,
        )
    print("  The second ingest finds nothing changed.")


def run(arguments: list[str], environment: dict[str, str]) -> tuple[float, int]:
    """CPU seconds, and the most memory in MB."""
    command = [sys.executable, *arguments]
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{' '.join(command)} failed")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss >> (
        20 if sys.platform == "darwin" else 10
    )


def write_records(path: Path, rows: int) -> Path:
    """Invented records with about the lengths and gaps of the published benchmark."""
    pick = random.Random(0)
    # Rare words too, which are what makes a text index grow.
    rare = ["".join(pick.choices("aeioutnrslcdm", k=7)) for _ in range(20_000)]

    def words(count: int) -> str:
        return " ".join([*pick.choices(WORDS, k=count), *pick.choices(rare, k=count // 8)])

    def mostly(share: float, *values: str) -> str:
        return pick.choice(values) if pick.random() < share else ""

    with path.open("w", newline="") as file:
        table = csv.writer(file)
        table.writerow(
            "url title description subjects level language duration accessibility"
            " creator licence date type".split()
        )
        table.writerows(
            [
                f"https://repository.example.org/items/{number}",
                words(pick.randint(3, 9)).capitalize(),
                mostly(0.9, words(pick.randint(5, 95)).capitalize() + "."),
                "; ".join(words(2) for _ in range(pick.randint(0, 7))),
                mostly(0.8, "Beginner", "Intermediate", "Advanced"),
                mostly(0.9, "en", "eng", "English"),
                mostly(0.6, f"PT{pick.randint(1, 59)}M{pick.randint(0, 59)}S", "1:05:00", "65 min"),
                mostly(0.5, "captions", "alternativeText; transcript"),
                f"{pick.choice(rare)} {pick.choice(rare)}".title(),
                mostly(0.9, "CC BY 4.0", "https://creativecommons.org/licenses/by-sa/4.0/"),
                f"{pick.randint(2010, 2025)}-{pick.randint(1, 12):02}-{pick.randint(1, 28):02}",
                pick.choice(["Video", "Textbook", "Slides"]),
            ]
            for number in range(rows)
        )
    return path


if __name__ == "__main__":
    main()
