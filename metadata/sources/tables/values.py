"""Lengths, dates and lists, as people write them."""

import ast
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from functools import lru_cache
from typing import Any

import pytimeparse2  # type: ignore[import-untyped]
from dateutil import parser as dates

from metadata.sources.packs.fields import texts
from metadata.sources.record import Unreadable

LISTS = (";", "|", " * ", "\n", ",")  # what separates items, the surest first

_NUMERIC_DATE = re.compile(r"(\d{1,2})([/.-])(\d{1,2})\2(?:\d{4}|\d\d)\b")
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d(?!\d)")
_UNIX_TIME = re.compile(r"(1\d{9})(?:\d{3})?(?:[.,]\d+)?")  # seconds or milliseconds
_SPREADSHEET_EPOCH = date(1899, 12, 30)
_PLAIN_LIST = re.compile(r"\['[^'\\]*'(?:, '[^'\\]*')*\]")
_ISO_LENGTH = re.compile(
    "(?i)P?(?:#Y)?(?:#M)?(?:#W)?(?:#D)?(?:T(?:#H)?(?:#M)?(?:#S)?)?".replace(
        "#", r"(\d{1,9}(?:\.\d+)?)"
    )
)
_DAY = 24 * 3600
_ISO_UNITS = (365 * _DAY, 30 * _DAY, 7 * _DAY, _DAY, 3600, 60, 1)
_CLOCK = re.compile(r"(?:(\d{1,3}):)?(\d{1,2}):([0-5]\d)")
_SURELY_TIME = re.compile(r"(?i)^P?T|^P\d+[YMWD]|\d:\d\d|\d\s*(?:h|min|sec|day|week|m\s*\d+\s*s)")
_ANSWERS = {
    **dict.fromkeys(["yes", "y", "true", "1", "1.0", "available", "with control"], True),
    **dict.fromkeys(["no", "n", "false", "0", "0.0", "unavailable", "without control"], False),
}


@lru_cache(maxsize=16384)
def seconds(text: str, unit: int = 1) -> int:
    """`unit` is the seconds in a bare number."""
    if clock := _CLOCK.fullmatch(text):
        return int(clock[1] or 0) * 3600 + int(clock[2]) * 60 + int(clock[3])
    if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", text):
        raise Unreadable(f"the length {text!r} is ambiguous; write it without a separator")
    plain = re.sub(r"(?<=\d)[\s'’](?=\d{3}\b)", "", text).replace(",", ".", text.count(",") == 1)
    if re.fullmatch(r"\d{1,9}(\.\d+)?|\d(\.\d+)?[eE][+-]?0?[0-7]", plain):
        return round(float(plain) * unit)
    if plain.startswith(tuple("PpTt")) and (iso := _ISO_LENGTH.fullmatch(plain)) and iso.lastindex:
        parts = zip(iso.groups("0"), _ISO_UNITS, strict=True)
        found: Any = sum(float(amount) * size for amount, size in parts)
    else:
        spelled = re.sub(r"(?i)(?<=[a-z])\.", "", plain)
        found = pytimeparse2.parse(spelled) if len(spelled) < 50 else None
    if not isinstance(found, int | float) or not 0 <= found < 10**9:
        raise Unreadable(f"{text[:40]!r} is not a length; write seconds, 1:05:00 or 65 min")
    return round(found)


def is_length(text: str) -> bool:
    """For a field that holds other things too, where "250" or "250 S." may count pages."""
    with suppress(Unreadable):
        return bool(_SURELY_TIME.search(text)) and seconds(text) > 0
    return False


class DateOrder:
    """One date such as 25/03/2024 shows how to read a file's others."""

    def __init__(self) -> None:
        self._shown: set[bool] = set()

    def learn(self, written: Iterable[str]) -> None:
        self._shown.update(first for first in map(day_comes_first, written) if first is not None)

    @property
    def day_first(self) -> bool | None:
        return next(iter(self._shown)) if len(self._shown) == 1 else None


def day_comes_first(text: str) -> bool | None:
    """None when this date does not show it."""
    found = _NUMERIC_DATE.match(text)
    if not found:
        return None
    if int(found[3]) > 12:
        return False
    return True if int(found[1]) > 12 or found[2] == "." else None


def is_ambiguous(text: str) -> bool:
    found = _NUMERIC_DATE.match(text)
    return bool(found and day_comes_first(text) is None and int(found[1]) != int(found[3]))


def day(text: str, day_first: bool | None = None) -> date:
    if re.fullmatch(r"[2-6]\d{4}(\.\d+)?", text):
        return _SPREADSHEET_EPOCH + timedelta(days=int(text[:5]))
    if since_1970 := _UNIX_TIME.fullmatch(text):
        return datetime.fromtimestamp(int(since_1970[1]), UTC).date()
    if _ISO_DATE.match(text):  # much quicker than the general parser
        with suppress(ValueError):
            return date.fromisoformat(text[:10])
    if re.fullmatch(r"[12]\d{3}", text):
        return date(int(text), 1, 1)
    numeric = _NUMERIC_DATE.match(text)
    if (shown := day_comes_first(text)) is not None:
        day_first = shown
    if day_first is None and is_ambiguous(text):
        raise Unreadable(f"the date {text!r} is ambiguous; write it as YYYY-MM-DD")
    with suppress(ValueError, OverflowError):
        unset = datetime.min.replace(tzinfo=UTC)
        found = dates.parse(
            text, default=unset, dayfirst=bool(numeric and day_first), ignoretz=True
        )
        if found.year != unset.year:
            return found.date()
    raise Unreadable(f"{text[:40]!r} is not a date; write it as YYYY-MM-DD")


def items(value: Any, separators: Sequence[str]) -> list[str]:
    """A list, a list as Python or JSON prints it, or text split at the first separator found."""
    if isinstance(value, str) and value.lstrip().startswith("["):
        value = _unbracketed(value.strip(), "," in separators)
    if not isinstance(value, str):
        return texts(value)
    for mark in separators:
        if mark in value:
            return list(filter(None, map(str.strip, value.split(mark))))
    return [value] if (value := value.strip()) else []


def _unbracketed(text: str, may_be_bare: bool) -> Any:
    if _PLAIN_LIST.fullmatch(text):  # much quicker than Python's parser
        return text[2:-2].split("', '")
    with suppress(ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
        return ast.literal_eval(text)
    return text[1:-1] if may_be_bare and re.fullmatch(r"\[[^\[\]]*\]", text) else text


def yes_or_no(text: str) -> bool | None:
    return _ANSWERS.get(text.lower())
