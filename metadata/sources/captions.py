"""Caption files as cues."""

import html
import re
from itertools import pairwise

from metadata.sources.record import Cue, Unreadable
from metadata.sources.text import decode

# Cues closer than this, in ms, follow each other without a break.
_TOUCHING = 100
_TIME = r"(?:\d{1,4}:)?\d\d?:\d\d[.,]\d{1,3}"
_TIMING = re.compile(rf"^[ \t]*({_TIME})[ \t]*-->[ \t]*({_TIME}).*$", re.M)
_CUE_NUMBER = re.compile(r"^[ \t]*\d+[ \t]*(?=\n.*-->)", re.M)
# WebVTT's comments, styles and cue identifiers.
_NOT_SPOKEN = re.compile(
    r"(?<=\n\n)(?:(?:NOTE|STYLE|REGION)\b.*(?:\n(?!.*-->).+)*|(?!.*-->).+(?=\n.*-->))"
)
# Only the formats' own tags, since a lecture may speak of "<div>" or "a <b".
_TAG = re.compile(
    rf"<{_TIME}>|<rt>[^<]*</rt>|</?(?:[biusc]|ruby|rt|v|lang|font)(?:\.[\w.-]*)?>"
    r"|<(?:v|lang|font)(?:\.[\w.-]*)?[ \t][^<>]{0,200}>|\{\\[^{}]{0,100}\}|[\ufeff\u200b]",
    re.I,
)

Shown = tuple[int, int, list[str]]  # a cue with its lines apart


def parse_captions(data: bytes) -> list[Cue]:
    """Reads SubRip, WebVTT and the other formats of pysubs2. Raises Unreadable."""
    text = re.sub(r"\r{1,2}\n|\r", "\n", decode(data))
    shown = _timed_blocks(text) or _other_format(text)
    return _said_once(sorted((cue for cue in shown if cue[2]), key=lambda cue: cue[0]))


def _timed_blocks(text: str) -> list[Shown]:
    """SubRip and WebVTT, which are often mixed up.

    pysubs2 would take comments and cue identifiers for speech, and drop "{...}" and a last "42".
    """
    between = _NOT_SPOKEN if text.lstrip().startswith("WEBVTT") else _CUE_NUMBER
    parts = _TIMING.split(between.sub("", text))[1:]
    return [
        (_ms(start), _ms(end), _lines(body.split("\n")))
        for start, end, body in zip(parts[::3], parts[1::3], parts[2::3], strict=True)
    ]


def _ms(time: str) -> int:
    *hours, minutes, seconds, fraction = re.split("[:.,]", time)
    whole = (int(hours[0]) if hours else 0) * 3600 + int(minutes) * 60 + int(seconds)
    return whole * 1000 + int(fraction.ljust(3, "0"))


def _other_format(text: str) -> list[Shown]:
    import pysubs2  # Here, since every web process would load it for nothing.

    try:
        events = pysubs2.SSAFile.from_string(text)
        return [(max(each.start, 0), each.end, _lines([each.plaintext])) for each in events]
    except (pysubs2.Pysubs2Error, ValueError, LookupError, TypeError):
        raise Unreadable("it is not a caption file (SubRip or WebVTT)") from None


def _lines(lines: list[str]) -> list[str]:
    return [text for line in lines if (text := " ".join(html.unescape(_TAG.sub("", line)).split()))]


def _said_once(shown: list[Shown]) -> list[Cue]:
    """Automatic captions roll: each cue shows again the end of the one before."""
    fresh = [_new_in(cue, before) for before, cue in pairwise([(0, 0, []), *shown])]
    repeats = sum(text != " ".join(cue[2]) for text, cue in zip(fresh, shown, strict=True))
    # In other captions, a repeat is what the speaker said.
    rolls = repeats >= max(2, len(shown) / 4)
    cues: list[Cue] = []
    for (start, end, lines), new in zip(shown, fresh, strict=True):
        text = new if rolls else " ".join(lines)
        if cues and (not text or (start, text) == (cues[-1][0], cues[-1][2])):
            cues[-1] = cues[-1][0], max(end, cues[-1][1]), cues[-1][2]
        else:
            cues.append((start, max(start, end), text))
    return cues


def _new_in(cue: Shown, before: Shown) -> str:
    text = " ".join(cue[2])
    if cue[0] - before[1] <= _TOUCHING:
        # Three lines are the most that are shown at once.
        for count in (3, 2, 1):
            if (old := " ".join(before[2][-count:])) and f"{text} ".startswith(f"{old} "):
                return text[len(old) + 1 :]
    return text
