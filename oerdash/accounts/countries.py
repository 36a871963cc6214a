"""One code per country, so that `FI`, `fin`, `Finland` and `Suomi` are the same."""

import unicodedata
from functools import cache, lru_cache
from typing import Any

from babel import Locale
from django_countries import countries

# Written far more often than their ISO codes.
_USUAL = {"UK": "GB", "UAE": "AE"}
# Shorter words are the name of some country in one language or another.
_SHORTEST_NAME = 4


@lru_cache(maxsize=4096)
def country_code(text: str) -> str:
    """The two-letter code of one country given by code or whole name; empty when it is none."""
    text = " ".join(unicodedata.normalize("NFC", text).split())
    if not (text and text.isprintable()):
        return ""
    letters = text.replace(".", "").upper()
    if letters.isascii() and len(letters) < _SHORTEST_NAME:
        return _USUAL.get(letters) or (countries.alpha2(letters) if letters.isalpha() else "")
    name = text[4:] if text.lower().startswith("the ") else text
    return countries.by_name(name) or countries.alpha2(_in_any_language(name))


@lru_cache(maxsize=4096)
def country_name(code: str, reader: str = "en") -> str:
    return Locale.parse(reader, sep="-").territories.get(code, code)


def _in_any_language(name: str) -> str:
    from language_data.names import normalize_name

    # The library's own search also takes a name's beginning, and finds Georgia in "Georgia Tech".
    found = _names().get(normalize_name(name), [b""])[0].decode()
    return found if found.isalpha() else ""  # A number is a region, such as Europe.


@cache
def _names() -> Any:
    from language_data.names import load_trie
    from language_data.util import data_filename

    return load_trie(data_filename("trie/und/name_to_territory.marisa"))
