"""The folder that holds all of a site's state."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path


def open_home() -> Path:
    home = Path(os.environ.get("OERDASH_HOME") or user_data_path("oerdash")).expanduser().resolve()
    try:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        (home / "static").mkdir(exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(f"cannot use {home} as OERDASH_HOME: {error.strerror}") from None
    return home


def secret_key(home: Path) -> str:
    path = home / "secret-key"
    try:
        if not path.exists():
            # Linking a finished file means that processes which start together agree on one key.
            with tempfile.NamedTemporaryFile("w", dir=home) as draft, suppress(FileExistsError):
                draft.write(secrets.token_urlsafe(50))
                draft.flush()
                os.link(draft.name, path)
        return path.read_text().strip()
    except OSError as error:
        raise ImproperlyConfigured(f"cannot keep the key in {path}: {error.strerror}") from None
