"""The product's settings, with a throw-away home and no slow steps."""

import atexit
import os
import shutil
import tempfile

from tests.shares import OWN_REDIS_DATABASE, with_database

os.environ["OERDASH_HOME"] = tempfile.mkdtemp(prefix="oerdash-test-")
os.environ["OERDASH_EMBEDDINGS"] = "off"
if os.environ.get("REDIS_URL"):
    os.environ["REDIS_URL"] = with_database(os.environ["REDIS_URL"], OWN_REDIS_DATABASE)
atexit.register(shutil.rmtree, os.environ["OERDASH_HOME"], ignore_errors=True)

from oerdash.settings import *  # noqa: E402, F403
from oerdash.settings import DATABASES, HOME, STORAGES  # noqa: E402

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, so that threads get their own connections and lock as they do in production.
    DATABASES["default"]["TEST"] = {"NAME": HOME / "test.sqlite3"}
DATABASES["default"]["CONN_MAX_AGE"] = 0
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
WHITENOISE_USE_FINDERS = WHITENOISE_AUTOREFRESH = True
