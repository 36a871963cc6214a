"""Licences as sources write them, reduced to one short name each."""

import re
from enum import IntEnum
from functools import lru_cache

RESERVED = "All rights reserved"
YOUTUBE = "Standard YouTube licence"

_TERMS = {
    "NC": r"\bnc\b|non ?commercial",
    "SA": r"\bsa\b|share ?alike",
    "ND": r"\bnd\b|no ?deriv",
}
_OTHERS = [
    (r"\bcc ?0\b|publicdomain zero|^no rights reserved", "CC0"),
    (r"public ?domain", "Public domain"),
    (r"youtube", YOUTUBE),
    (r"all rights reserved|^copyright", RESERVED),
    (r"\bapache\b.*\b2\b", "Apache-2.0"),
    (r"^mit( licen[cs]e)?$|\blicenses mit\b", "MIT"),
]
_FREE = {"CC0", "Public domain", "Apache-2.0", "MIT"}
# Real licences and statements of rights, which are kept as they are written.
_OTHER_KNOWN = re.compile(
    r"(?i)\b([al]?gpl|g?fdl|gnu|bsd|mpl|mozilla public|epl|odbl|odc|ogl|open government|unlicense"
    r"|artistic|proprietary|in copyright)|©|(spdx|opensource|rightsstatements)\.org/"
)


class Openness(IntEnum):
    UNSTATED = 0
    CLOSED = 1  # stated, but not one that we know to be open
    LIMITED = 2  # may be shared, but not for every use
    OPEN = 3


@lru_cache(maxsize=4096)
def licence_name(text: str) -> str:
    """Such as "CC BY-SA 4.0". Text that names no known licence is kept as it is."""
    text = " ".join(text.split())
    words = re.sub(r"[^a-z0-9.]+", " ", text.lower()).strip()
    if words in ("", "none", "unknown", "not stated", "n a"):
        return ""
    creative = re.search(r"\bcc\b|creative ?common|^by( nc| sa| nd)", words)
    # Libraries often leave out the words "Creative Commons".
    creative = creative or re.match(r"attribution( non| share| no ?deriv| [1-4]\.|$)", words)
    # "creativeCommon" is YouTube's name for CC BY.
    if creative and re.search(r"\bby\b|attribution|^creativecommon$", words):
        terms = ["BY", *(term for term, pattern in _TERMS.items() if re.search(pattern, words))]
        words = re.sub(r"\b([1-4])([05])$", r"\1.\2", words)  # Dutch LOM writes cc-by-40
        version = re.search(r"\b([1-4]\.[05])\b(?: (us|au|ca|de|uk|nl|fr|es)a?\b)?", words)
        suffix = " ".join(filter(None, version.groups())).upper() if version else ""
        return f"CC {'-'.join(terms)} {suffix}".strip()
    for pattern, name in _OTHERS:
        if re.search(pattern, words):
            return name
    return "Creative Commons" if creative else text[:100].rstrip()


def openness(name: str) -> Openness:
    if not name:
        return Openness.UNSTATED
    if name in _FREE or re.match(r"CC BY(-SA)?( |$)", name):
        return Openness.OPEN
    return Openness.LIMITED if name.startswith(("CC BY", "Creative Commons")) else Openness.CLOSED


@lru_cache(maxsize=4096)
def is_known(name: str) -> bool:
    """Whether this result of `licence_name` is a licence or a statement of rights."""
    is_named = openness(name) > Openness.CLOSED or name in (RESERVED, YOUTUBE)
    return is_named or bool(_OTHER_KNOWN.search(name))


def licence_url(name: str) -> str:
    """Empty when the source gave no version, since the terms differ between versions."""
    if found := re.fullmatch(r"CC (BY\S*) (\d\.\d)(?: (\w\w))?", name):
        path = "/".join(filter(None, found.groups())).lower()
        return f"https://creativecommons.org/licenses/{path}/"
    return {
        "CC0": "https://creativecommons.org/publicdomain/zero/1.0/",
        "Apache-2.0": "https://www.apache.org/licenses/LICENSE-2.0",
    }.get(name, "")
