"""Remakes the word counts that discovery weighs terms against.

python -m tools.background VACANCY_FILE...
"""

import gzip
import json
import sys
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from oerdash import model_files
from recommender.mining import background
from recommender.mining.advert import Advert
from recommender.mining.asking import Asking
from recommender.mining.discovery.runs import MAX_WORDS, runs
from recommender.mining.discovery.sightings import Sightings
from recommender.mining.reading import read_adverts
from recommender.mining.reposts import distinct
from recommender.mining.sentences.splitting import split
from recommender.mining.tokens import Tokens, grams

_FEWEST_EMPLOYERS = 3


def counted(adverts: Iterable[Advert]) -> bytes:
    """From every sentence, so that neither the model nor the vocabulary has a say."""
    sightings = Sightings(max_runs=sys.maxsize)
    for advert in adverts:
        asked = (Asking(0, Tokens(each.text), [], set()) for each in split(advert.text))
        sightings.add(advert, [run for asking in asked for run in runs(asking)])
    users: defaultdict[str, set[int]] = defaultdict(set)
    for run, seen in sightings.runs.items():
        employers = {sightings.employers[advert] for advert, _ in seen}
        for _, gram in grams(run, MAX_WORDS):
            users[" ".join(gram)] |= employers
    counts = {term: len(each) for term, each in users.items() if len(each) >= _FEWEST_EMPLOYERS}
    return gzip.compress(json.dumps(counts, sort_keys=True).encode(), mtime=0)


if __name__ == "__main__":
    rows = (row for path in sys.argv[1:] for row in read_adverts(Path(path)))
    background.FILE.write_bytes(counted(distinct(row for row in rows if isinstance(row, Advert))))
    model_files.record(background.FILE)
