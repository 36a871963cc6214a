"""One code per language, so that `en`, `en-GB`, `eng` and `English` are the same."""

from functools import cache, lru_cache

import langcodes
from babel import Locale
from django.conf.locale import LANG_INFO
from langcodes.data_dicts import LANGUAGE_ALPHA3


@lru_cache(maxsize=4096)
def language_code(text: str) -> str:
    """The short code of a language given by code or name; empty when it is none."""
    text = text.strip()
    if not (text and text.isprintable()):
        return ""
    if langcodes.tag_is_valid(text):
        language = langcodes.get(text)
    else:
        try:
            language = langcodes.find(text)
        except LookupError:
            return ""
    code = language.prefer_macrolanguage().language or ""
    # Bokmål and Nynorsk are ways to write Norwegian, not to speak it.
    return "no" if code in ("nb", "nn") else code if len(code) <= 3 else ""


@lru_cache(maxsize=4096)
def language_name(code: str, reader: str = "en") -> str:
    # Babel loads the common names in one language, and langcodes 20 MB of all names in all.
    common = Locale.parse(reader, sep="-").languages
    return common.get(code) or langcodes.get(code).display_name(reader) if code else ""


@cache
def language_choices(reader: str = "en") -> list[tuple[str, str]]:
    """Every language with a two-letter code, and those that Django is translated into."""
    codes = {code for code in LANGUAGE_ALPHA3 if len(code) == 2}
    known = {language_code(code) for code in codes | set(LANG_INFO)} - {""}
    return sorted(((code, language_name(code, reader)) for code in known), key=lambda c: c[1])
