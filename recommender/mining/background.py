"""How many employers, across all kinds of job, use a word or a run of words."""

import gzip
import json
from functools import cache
from pathlib import Path

from oerdash import model_files
from recommender.mining.tokens import Keys
from recommender.mining.wordlists import wordlist

FILE = Path(__file__).parent / "data" / "background.json.gz"
# A word that more employers use is ordinary.
RARE = 12


def employers_using(term: Keys) -> int:
    return _bundled().get(" ".join(term), 0)


def is_rare(word: str) -> bool:
    # The counts are of runs of words, which filler ends.
    return employers_using((word,)) < RARE and word not in wordlist("filler", "function words")


@cache
def _bundled() -> dict[str, int]:
    return json.loads(gzip.decompress(model_files.bundled(FILE)))
