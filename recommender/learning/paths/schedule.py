"""Spreading videos over sessions that fit a learner's week."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from math import ceil

# A week's time is split into sessions of up to this long, until there is one every day.
SESSION_MINUTES = 60


@dataclass(frozen=True)
class Piece:
    """A stretch of one video. A long one is spread over several sessions."""

    index: int
    start: int
    end: int


@dataclass(frozen=True)
class Session:
    day: date
    pieces: list[Piece]

    @property
    def seconds(self) -> int:
        return sum(piece.end - piece.start for piece in self.pieces)


@dataclass(frozen=True)
class Week:
    minutes: int
    first_day: date

    @property
    def sessions(self) -> int:
        return min(ceil(self.minutes / SESSION_MINUTES), 7)

    @property
    def session_seconds(self) -> int:
        return self.minutes // self.sessions * 60

    def day_of(self, session: int) -> date:
        return self.first_day + timedelta(days=session * 7 // self.sessions)

    def finish(self, seconds: int) -> date | None:
        """The day of the last session."""
        return self.day_of(ceil(seconds / self.session_seconds) - 1) if seconds else None

    def spread(self, lengths: Sequence[int]) -> list[Session]:
        sessions: list[Session] = []
        room = 0
        for index, length in enumerate(lengths):
            start = 0
            while start < length:
                if not room:
                    room = self.session_seconds
                    sessions.append(Session(self.day_of(len(sessions)), []))
                step = min(room, length - start)
                sessions[-1].pieces.append(Piece(index, start, start + step))
                start, room = start + step, room - step
        return sessions
