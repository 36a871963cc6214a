from datetime import timedelta
from typing import Any

from django.utils import timezone

from metadata.exchange.models import Import
from oerdash.background.models import Queue
from oerdash.background.progress import Progress
from oerdash.background.work import work

UNCONFIRMED_FOR = timedelta(days=7)


@work(Queue.BULK)
def load_import(progress: Progress, import_id: int) -> dict[str, Any]:
    # Imported late: every process imports every task, and few need the readers.
    from metadata.exchange.imports import load

    return load(Import.objects.get(pk=import_id), progress)


# The same work, for a small file, which need not wait behind packs and training.
@work(Queue.QUICK)
def load_small_import(progress: Progress, import_id: int) -> dict[str, Any] | None:
    return load_import.function(progress, import_id)


@work(Queue.BULK, every=timedelta(days=1))
def forget_unconfirmed_imports(progress: Progress) -> None:
    Import.objects.filter(task=None, created_at__lt=timezone.now() - UNCONFIRMED_FOR).delete()
