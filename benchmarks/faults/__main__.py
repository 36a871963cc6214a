"""`python -m benchmarks.faults [--kills N] [--seed N]`. Exits non-zero on any loss.

With DATABASE_URL set it runs on a new database there, and starts a Redis of its own to kill.
"""

import sys
from argparse import ArgumentParser
from functools import partial

from benchmarks.faults.stage import staged
from benchmarks.faults.trial import run

parser = ArgumentParser(description=__doc__)
parser.add_argument("--kills", type=int, default=100)
parser.add_argument("--seed", type=int, default=1)
options = parser.parse_args()

with staged() as stage:
    print("PostgreSQL and Redis" if stage.redis else "SQLite", flush=True)
    trial = run(stage, options.kills, options.seed, partial(print, file=sys.stderr))
    for name, count in trial.counts.items():
        print(f"  {name}: {count:,}")
    print(f"  lost, doubled or left undone: {len(trial.problems)}")
    for problem in trial.problems[:50]:
        print(f"    {problem}")
    if trial.problems:
        print(stage.output[-5000:], file=sys.stderr)
        sys.exit(1)
