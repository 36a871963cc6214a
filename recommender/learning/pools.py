"""Each skill's videos as arrays, kept in memory so that a request does only arithmetic.

The worker stores them, since making a large skill's takes seconds.
"""

import time
from contextlib import suppress
from datetime import datetime
from threading import Lock
from typing import Any, NamedTuple
from zipfile import BadZipFile

from cachetools import LRUCache
from django.db import IntegrityError
from django.db.models import QuerySet

from oerdash.prepared import prepared
from recommender.learning import pool_files
from recommender.learning.models import StoredPool
from recommender.learning.pooling import make_pool
from recommender.learning.situation import Pool
from recommender.skills.models import Skill

# Popularity and players' lengths change without a new match.
FRESH_SECONDS = 300
# Of all the pools in one process, at about 0.7 kB a video.
MOST_VIDEOS = 40_000
# Raise it when a pool's contents change, so that no earlier release's is read.
_FORMAT = 1


class _Kept(NamedTuple):
    version: str
    period: int
    stored_at: datetime | None
    pool: Pool


_kept: LRUCache[int, _Kept] = LRUCache(
    MOST_VIDEOS, lambda kept: min(len(kept.pool.ids) + 20, MOST_VIDEOS)
)
_lock = Lock()


def _version(skill: Skill) -> str:
    return f"{_FORMAT} {skill.matched_at and skill.matched_at.timestamp()} {skill.video_count}"


def pool_of(skill: Skill) -> Pool:
    # The offset keeps all skills from going stale in the same request.
    period, version = int((time.monotonic() + skill.pk * 37) // FRESH_SECONDS), _version(skill)
    with _lock:
        kept = _kept.get(skill.pk)
    if kept and kept[:2] == (version, period):
        return kept.pool
    stored_at = next((when for (when,) in _stored_at(skill.pk, version)), None)
    if kept and stored_at and (kept.version, kept.stored_at) == (version, stored_at):
        pool = kept.pool
    else:
        pool = (stored_at and _stored(skill)) or make_pool(skill)
    with _lock:
        _kept[skill.pk] = _Kept(version, period, stored_at, pool)
    return pool


def _current(skill: int, version: str) -> QuerySet[StoredPool]:
    return StoredPool.objects.filter(skill=skill, version=version)


@prepared
def _stored_at(skill: int, version: str) -> QuerySet[StoredPool, Any]:
    return _current(skill, version).values_list("stored_at")


@prepared
def _data(skill: int, version: str) -> QuerySet[StoredPool, Any]:
    return _current(skill, version).values_list("data")


def _stored(skill: Skill) -> Pool | None:
    for (data,) in _data(skill.pk, _version(skill)):
        # A damaged one is as good as none, since it can be made again.
        with suppress(BadZipFile, ValueError, EOFError, KeyError):
            return pool_files.from_bytes(data)
    return None


def without_pool() -> list[Skill]:
    versions = dict(StoredPool.objects.values_list("skill", "version"))
    skills = Skill.objects.filter(video_count__gt=0).order_by("-video_count")
    return [skill for skill in skills if versions.get(skill.pk) != _version(skill)]


def store_pool(skill: Skill) -> None:
    version, before = _version(skill), _stored(skill)
    data = pool_files.to_bytes(make_pool(skill, before))
    if before is None or data != pool_files.to_bytes(before):
        # The skill may have been deleted meanwhile.
        with suppress(IntegrityError):
            StoredPool.objects.bulk_create(
                [StoredPool(skill=skill, version=version, data=data)],
                update_conflicts=True,
                unique_fields=["skill"],
                update_fields=["version", "stored_at", "data"],
            )
