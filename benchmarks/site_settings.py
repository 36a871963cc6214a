"""The product's settings, with the floor endpoint added and the rate limits lifted."""

from oerdash.settings import *  # noqa: F403

ROOT_URLCONF = "benchmarks.floor"
RATE_LIMITS: dict[str, dict[str, str]] = {}
