"""The sentence classifier of Tavakoli, Hakimov, Ewerth and Kismihók (2020): our baseline."""

import io
import re
import tempfile
import zipfile
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from recommender.mining.advert import Advert
from recommender.mining.sentences.holding_out import hold_out
from recommender.mining.sentences.labels import Labelled, require_both_answers
from recommender.mining.sentences.scoring import evaluate
from recommender.mining.sentences.splitting import split
from recommender.mining.sentences.words import fingerprint

# Everything else is noise, as published, which makes one word of C, C++ and C#.
_WORD = re.compile(r"[^\W\d_]{1,40}")
_YES, _NO = "__label__1", "__label__0"
_MEMBER = "model.bin"
# How fastText's own file begins. Releases before 0.4.0 stored it so.
BARE = (793712314).to_bytes(4, "little")


def preprocess(text: str) -> list[str]:
    """Lower-case lemmas, without stop words and noise characters."""
    return [lemma for word in _WORD.findall(text.lower()) if (lemma := _lemma(word))]


@lru_cache(maxsize=100_000)
def _lemma(word: str) -> str:
    # Both are slow to import, and the web process needs neither.
    from simplemma import lemmatize
    from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

    lemma = lemmatize(word, lang="en").lower()
    return "" if word in ENGLISH_STOP_WORDS or lemma in ENGLISH_STOP_WORDS else lemma


def section_labels(adverts: Iterable[Advert]) -> list[Labelled]:
    """Yes under a skills or requirements heading, and no in the rest of such an advert.

    Headings are left out, and a sentence counts only where it first appears.
    """
    rows: dict[str, Labelled] = {}
    for number, advert in enumerate(adverts):
        sentences = split(advert.text)
        if any(sentence.section == "requirements" for sentence in sentences):
            for _, _, text, section in sentences:
                row = Labelled(text, section == "requirements", str(number), "sections")
                rows.setdefault(fingerprint(text), row)
    return list(rows.values())


@dataclass
class PublishedClassifier:
    fasttext: Any
    threshold: float = 0.5
    scores: dict[str, float] = field(default_factory=dict)

    @classmethod
    def load(cls, data: bytes) -> "PublishedClassifier":
        import fasttext

        if not data.startswith(BARE):
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                data = archive.read(_MEMBER)
        with tempfile.NamedTemporaryFile() as file:
            file.write(data)
            file.flush()
            return cls(fasttext.load_model(file.name))

    def dump(self) -> bytes:
        """In a ZIP archive, for the checksum that fastText's own file lacks."""
        packed = io.BytesIO()
        with tempfile.NamedTemporaryFile() as file, zipfile.ZipFile(packed, "w") as archive:
            self.fasttext.save_model(file.name)
            archive.writestr(zipfile.ZipInfo(_MEMBER), file.read())
        return packed.getvalue()

    def __reduce__(self) -> tuple[Any, ...]:
        return self.load, (self.dump(),)

    def compressed(self) -> "PublishedClassifier":
        """From 100 MB to about 2, by keeping the strongest n-grams at low precision."""
        self.fasttext.quantize(cutoff=50_000, qnorm=True, thread=1, verbose=0)
        return self

    def chances(self, sentences: Sequence[str]) -> np.ndarray:
        if not sentences:
            return np.zeros(0)
        labels, chances = self.fasttext.predict([_line(text) for text in sentences])
        likeliest = np.array(chances)[:, 0].clip(0, 1)
        return np.where(np.array(labels)[:, 0] == _YES, likeliest, 1 - likeliest)


def train_published(adverts: Iterable[Advert]) -> PublishedClassifier:
    """Trains on 80% of the adverts and scores on the rest. ValueError if too few have headings."""
    training, held_out = hold_out(section_labels(adverts))
    if not training:
        raise ValueError("too few of these adverts have a skills or requirements heading")
    classifier = train_fasttext(training)
    classifier.scores = evaluate(classifier, held_out)
    return classifier


def train_fasttext(rows: Sequence[Labelled]) -> PublishedClassifier:
    import fasttext

    require_both_answers(rows)
    # The default five passes leave a small set untrained.
    epochs = min(max(5, 100_000 // len(rows)), 200)
    order = np.random.default_rng(0).permutation(len(rows))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "sentences.txt"
        with path.open("w", encoding="utf-8") as file:
            for row in (rows[at] for at in order):
                print(_YES if row.label else _NO, _line(row.text), file=file)
        # One thread makes it repeatable. The default table of n-grams would take 800 MB.
        trained = fasttext.train_supervised(
            str(path), wordNgrams=2, epoch=epochs, dim=50, bucket=500_000, thread=1, verbose=0
        )
    return PublishedClassifier(trained)


def _line(text: str) -> str:
    return " ".join(preprocess(text))
