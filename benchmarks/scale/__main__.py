"""A university's site beside one a tenth its size, over HTTP.

With DATABASE_URL and REDIS_URL set, on those servers; else on SQLite.
"""

import argparse
import os
import tempfile
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path

from benchmarks.scale import crowd, footprint, learning, routes
from benchmarks.scale.sites import SIZES, Site, command, on_postgresql, on_sqlite, step
from benchmarks.site import DATA, running

PARTS = ["learning", "routes", "footprint", "commands", "crowd"]


def time_commands(sites: dict[str, Site], folder: Path) -> None:
    (folder / "adverts.csv").write_text("title,description\nAnalyst,You must know Python and SQL.")
    for line in [
        ["match", "Python"],
        ["match", "gradient descent"],
        ["mine", folder / "adverts.csv"],
        ["recount_travel_well"],
        ["export", folder / "{}.csv"],
        ["score", folder / "{}.csv"],
        ["ingest", folder / "{}.csv"],
    ]:
        figures = [
            command(site, *(str(a).format(size) for a in line)) for size, site in sites.items()
        ]
        print(
            f"{line[0]:20}{' '.join(Path(each).name for each in line[1:]):20}",
            *(f"{each:6.1f} s" for each in figures),
            flush=True,
        )


def measure(folder: Path, parts: list[str], seed: int) -> None:
    made = on_postgresql if os.environ.get("DATABASE_URL") else on_sqlite
    sites = {size: made(folder, size) for size in SIZES}
    with ExitStack() as stack:
        ports = {size: stack.enter_context(running(site, None))[0] for size, site in sites.items()}
        for site in sites.values():
            step(site, "wait_for_workers()")
        if "learning" in parts:
            learning.measure(ports, learners=4, rounds=50, seed=seed)
            print("web processes:", *map(footprint.web_megabytes, ports.values()), "MB")
        if "routes" in parts:
            routes.measure(sites, ports)
        if "footprint" in parts:
            for size, port in ports.items():
                client = learning.Learner(port, 0, defaultdict(list)).client
                footprint.open_every_skill(client)
                print(f"web processes, {size}: {footprint.web_megabytes(port)} MB")
            for path in ("/learn/", "/search/?q=python", "/watch/1/"):
                print(f"{path}: {footprint.kilobytes(client, path)} kB")
        if "commands" in parts:
            time_commands(sites, Path(stack.enter_context(tempfile.TemporaryDirectory())))
        if "crowd" in parts:
            crowd.measure(sites["large"], ports["large"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--keep", type=Path, help="make the sites here, or use those made before")
    parser.add_argument("--seed", type=int, default=0, help="of the ratings and searches")
    options = parser.parse_args()
    if not (DATA / "packs").is_dir():
        print(f"scale: skipped, since {DATA / 'packs'} is absent; set OERDASH_TEST_DATA")
        return
    with tempfile.TemporaryDirectory() as folder:
        measure((options.keep or Path(folder)).resolve(), options.only, options.seed)


main()
