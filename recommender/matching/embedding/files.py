"""Where this machine keeps the embedding model, and fetching it from the model hub."""

import logging
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from django.conf import settings

from oerdash import model_files
from oerdash.background.progress import Damaged, WorkError
from recommender.matching.embedding.encoder import FILES, REPOSITORY, REVISION, SHA256, Encoder
from recommender.matching.models import Embedding

logger = logging.getLogger(__name__)


def is_wanted() -> bool:
    return settings.EMBEDDINGS != "off"


def _folder() -> Path:
    if settings.EMBEDDINGS == "hub":
        return settings.HOME / "models" / REVISION
    return Path(settings.EMBEDDINGS)


def _missing() -> list[str]:
    return [name for name in FILES if not (_folder() / name).is_file()]


def encoder_at_hand() -> Encoder | None:
    """Matching goes on by words alone without one. The embedding task reports why there is none."""
    try:
        # Once there are vectors, a worker on another machine must not match without them.
        if is_wanted() and (not _missing() or Embedding.objects.exists()):
            return fetch_encoder()
    except WorkError as error:
        if must_wait(error):
            raise
    return None


def must_wait(error: WorkError) -> bool:
    """Matches that were made with the model must not give way to poorer ones."""
    return isinstance(error, Damaged) and Embedding.objects.exists()


def fetch_encoder() -> Encoder:
    for name in _missing():
        if settings.EMBEDDINGS != "hub":
            raise WorkError(f"OERDASH_EMBEDDINGS: there is no {_folder() / name}")
        _download(name)
    return _load(_folder())


def complaints() -> Iterator[str]:
    for name in set(FILES).difference(_missing()) if is_wanted() else ():
        try:
            _check(name)
        except Damaged as error:
            yield str(error)


def _check(name: str) -> None:
    remedy = f"replace it with that of {REPOSITORY} at revision {REVISION[:7]}"
    model_files.checked(_folder() / name, SHA256[name], remedy)


def _download(name: str) -> None:
    from huggingface_hub import hf_hub_download, utils

    utils.disable_progress_bars()
    try:
        hf_hub_download(
            REPOSITORY, name, revision=REVISION, local_dir=_folder(), force_download=True
        )
    except Exception as error:  # The client raises its own errors, its HTTP library's and the OS's.
        cause = str(error).strip().partition("\n")[0]
        raise WorkError(f"cannot fetch {REPOSITORY} from the model hub: {cause}") from error


@cache
def _load(folder: Path) -> Encoder:
    for name in FILES:
        try:
            _check(name)
        except Damaged as error:
            if settings.EMBEDDINGS != "hub":
                raise
            logger.warning("Fetching it again: %s", error)
            with suppress(WorkError):
                _download(name)
            _check(name)
    return Encoder(folder)
