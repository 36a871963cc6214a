"""Splitting text into words, the same way for the index, queries and matching."""

import re
import unicodedata

_SYMBOL_NAMES = {"c++": "cpp", "c#": "csharp", "f#": "fsharp", ".net": "dotnet"}
_WRITTEN = {word: name.upper() for name, word in _SYMBOL_NAMES.items()}
_SYMBOLS = re.compile(r"(?<![\w.])(?:c\+\+|[cf]#|\.net\b)|(?<=asp)\.net\b")
# Chinese and Japanese have no spaces: index each character, and search for runs of them.
_UNSPACED = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]")
_ACCENTS = re.compile(r"[\u0300-\u036f]")
_WORD = re.compile(r"[^\W_]+")
_FILLER = frozenset("a an and for from how in is of on or the to what with".split())

MAX_QUERY_WORDS = 32


def words(text: str) -> list[str]:
    """Lower-case words without accents, in which C++, C# and .NET stay apart from C and net."""
    text = text.lower()
    if not text.isascii():
        text = unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFKD", text)))
        text = _UNSPACED.sub(r" \g<0> ", text)
    if "+" in text or "#" in text or ".net" in text:
        text = _SYMBOLS.sub(lambda found: f" {_SYMBOL_NAMES[found[0]]} ", text)
    return _WORD.findall(text)


def as_written(word: str) -> str:
    """One of `words` for people to read: C++, not cpp."""
    return _WRITTEN.get(word, word)


def phrases_in(query: str) -> list[list[str]]:
    """Each word and "quoted phrase", without filler words unless there is nothing else."""
    pieces = [words(quoted or bare) for quoted, bare in re.findall(r'"([^"]*)"|(\S+)', query)]
    phrases = [piece for piece in pieces if piece][:MAX_QUERY_WORDS]
    return [phrase for phrase in phrases if not _FILLER.issuperset(phrase)] or phrases


def is_filler(query: str) -> bool:
    return " ".join(words(query)) in _FILLER
