"""What an admin should put right, for the status page."""

import shutil
from collections.abc import Iterator
from datetime import timedelta

from django.conf import settings
from django.db.models import Count
from django.utils import timezone
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from metadata.quality import prediction
from oerdash import model_files
from oerdash.background.models import Task
from oerdash.background.progress import Damaged
from oerdash.background.waking import redis_trouble
from recommender.jobs import classifier
from recommender.matching import in_use
from recommender.matching.embedding import files
from recommender.matching.subject import DATA
from recommender.mining.sentences.model import FILE

LOW_ON_BYTES = 200 * 10**6
UNATTENDED_AFTER = timedelta(minutes=2)


def troubles() -> list[str]:
    found = [*_of_work(), *_of_disk(), *_of_models()]
    return list(dict.fromkeys(f"{capfirst(each).rstrip('.')}." for each in found))


def _of_work() -> Iterator[str]:
    queued = Task.objects.filter(state=Task.State.QUEUED)
    if cause := redis_trouble():
        yield _(
            "Redis cannot be reached. Learning goes on, and background work is kept until it is"
            " back. Tasks waiting: %(count)d. (%(cause)s)"
        ) % {"count": queued.count(), "cause": cause.rstrip(".")}
    else:
        since = timezone.now() - UNATTENDED_AFTER
        attended = Task.objects.filter(touched_at__gt=since).exclude(state=Task.State.QUEUED)
        left = queued.filter(error="", created_at__lt=since)
        left = left.exclude(queue__in=attended.values("queue"))
        for queue, count in left.values_list("queue").annotate(Count("pk")):
            yield _(
                "No worker is taking work from the queue “%(queue)s”. Tasks waiting: %(count)d."
            ) % {"queue": queue, "count": count}
    yield from queued.exclude(error="").values_list("error", flat=True).distinct()


def _of_disk() -> Iterator[str]:
    if (free := shutil.disk_usage(settings.HOME).free) < LOW_ON_BYTES:
        yield _("The disk that holds %(folder)s has only %(size)d MB free.") % {
            "folder": settings.HOME,
            "size": free // 10**6,
        }


def _of_models() -> Iterator[str]:
    for folder in (DATA, FILE.parent):
        try:
            for name in model_files.recorded(folder):
                model_files.bundled(folder / name)
        except Damaged as error:
            yield str(error)
    for source in (files, in_use, classifier, prediction):
        yield from source.complaints()
