"""What a resource's source is stored as, and what learners read."""

# Not "YouTube", which any file may give as its source: only what the API lent is erased.
YOUTUBE_API = "YouTube Data API"


def source_name(source: str) -> str:
    return "YouTube" if source == YOUTUBE_API else source
