"""Where this machine keeps the embedding model, and fetching it from the model hub."""

from contextlib import suppress
from functools import cache
from pathlib import Path

from django.conf import settings

from oerdash.background.progress import WorkError
from recommender.matching.embedding.encoder import FILES, REPOSITORY, REVISION, Encoder
from recommender.matching.models import Embedding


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
    with suppress(WorkError):
        # Once there are vectors, a worker on another machine must not match without them.
        if is_wanted() and (not _missing() or Embedding.objects.exists()):
            return fetch_encoder()
    return None


def fetch_encoder() -> Encoder:
    for name in _missing():
        if settings.EMBEDDINGS != "hub":
            raise WorkError(f"OERDASH_EMBEDDINGS: there is no {_folder() / name}")
        _download(name)
    return _load(_folder())


def _download(name: str) -> None:
    from huggingface_hub import hf_hub_download, utils

    utils.disable_progress_bars()
    try:
        hf_hub_download(REPOSITORY, name, revision=REVISION, local_dir=_folder())
    except Exception as error:  # The client raises its own errors, its HTTP library's and the OS's.
        cause = str(error).strip().partition("\n")[0]
        raise WorkError(f"cannot fetch {REPOSITORY} from the model hub: {cause}") from error


@cache
def _load(folder: Path) -> Encoder:
    try:
        return Encoder(folder)
    except Exception as error:  # Neither library's errors have a narrower base.
        raise WorkError(f"the embedding model in {folder} is damaged; delete it") from error
