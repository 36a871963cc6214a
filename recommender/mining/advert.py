"""What every source of vacancies hands to the miner."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

FIRST_YEAR = 1990  # an earlier date is a placeholder or a slip


class Origin(NamedTuple):
    name: str
    collected: int | None = None  # the year, for adverts that carry no date
    link: str = ""  # to a board, which is then credited beside its sentences


@dataclass(frozen=True, slots=True)
class Advert:
    text: str  # plain text, with a line for each paragraph or list item
    title: str = ""
    employer: str = ""
    posted: date | None = None
    url: str = ""
    origin: Origin = Origin("")  # noqa: RUF009 - immutable
    listing: str = ""  # its identifier at a board

    @property
    def credit(self) -> dict[str, str]:
        """What must stand beside a sentence of it."""
        origin = self.origin
        # A file may have supplied the address, and it could be a script.
        url = self.url if self.url.startswith(("https://", "http://")) else origin.link
        return {"source": origin.name, "url": url} if origin.link else {}
