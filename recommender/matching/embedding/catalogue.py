"""Embedding the whole catalogue, a little at a time."""

from metadata.catalog.models import Resource
from oerdash.background.progress import Progress
from recommender.matching.embedding.encoder import Encoder
from recommender.matching.embedding.store import embed
from recommender.matching.reading import read

# About ten seconds' work, after which other tasks get their turn.
_EMBEDDED_AT_ONCE = 1000
_READ_AT_ONCE = 500


def embed_some(
    after: int, encoder: Encoder, progress: Progress, threads: int | None = None
) -> tuple[int, int | None]:
    """Embeds new and changed videos above this id. Gives their number, and where to go on from."""
    shown, count = Resource.objects.videos().order_by("pk"), 0
    done, total = shown.filter(pk__lte=after).count(), shown.count()
    while ids := list(shown.filter(pk__gt=after).values_list("pk", flat=True)[:_READ_AT_ONCE]):
        if count >= _EMBEDDED_AT_ONCE:
            return count, after
        progress("Reading what the videos are about", done, total)
        if due := [video for video in read(ids).values() if video.vectors is None]:
            embed(due, encoder, threads)
        after, done, count = ids[-1], done + len(ids), count + len(due)
    return count, None
