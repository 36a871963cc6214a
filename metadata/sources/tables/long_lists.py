"""The items of a JSON list that is too long to hold in memory."""

import json
import re
from collections.abc import Iterator
from typing import IO, Any

from metadata.sources.packs.files import MB
from metadata.sources.record import Unreadable
from metadata.sources.tables.streams import MAX_LINE
from metadata.sources.text import TOO_DEEP, check_depth

# The document is the list, or JSON-LD with the list as its graph.
LIST_START = re.compile(r'\s*(?:\{[^\0]{0,5000}?"@graph"\s*:\s*)?\[')
_BETWEEN = re.compile(r"[\s,]*")
_DECODER = json.JSONDecoder(strict=False)


def listed(text: IO[str], start: int) -> Iterator[Any]:
    """`start` is the number of characters up to and including the list's bracket."""
    text.seek(0)
    text.read(start)
    held, at, number = "", 0, 1
    while True:
        at = _BETWEEN.match(held, at).end()  # type: ignore[union-attr]
        if held.startswith("]", at):
            return
        try:
            item, at = _DECODER.raw_decode(held, at)
        except RecursionError:
            raise Unreadable(TOO_DEEP) from None
        except ValueError:
            if len(held) - at > MAX_LINE or not (more := text.read(MB)):
                cause = f"is not valid JSON, or is longer than {MAX_LINE // MB} MB"
                raise Unreadable(f"item {number} {cause}") from None
            held, at = held[at:] + more, 0
        else:
            check_depth(item)
            number += 1
            yield item
