from collections.abc import Iterator
from contextlib import contextmanager

from metadata.catalog.links import BadLink
from metadata.sources.record import Unreadable
from oerdash.background.outages import outage_behind
from oerdash.background.progress import WorkError


@contextmanager
def reading(name: object) -> Iterator[None]:
    """Says which input could not be used, and why."""
    try:
        yield
    except (Unreadable, BadLink, OSError) as error:
        # Not the input's fault, and an upload that is found unreadable is dropped.
        if outage_behind(error):
            raise
        cause = (error.strerror or str(error)).lower() if isinstance(error, OSError) else error
        raise WorkError(f"{name}: {cause}") from error
