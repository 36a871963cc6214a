"""Taking a curator's file of records, and loading it in the worker."""

import io
import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from heapq import nsmallest
from typing import Any

from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from metadata.catalog.models import Resource
from metadata.exchange import preview
from metadata.exchange.models import Import
from metadata.exchange.tasks import load_import, load_small_import
from metadata.quality.models import Score
from metadata.sources.ingest import ingest_file, require_records
from metadata.sources.lists.options import Options
from metadata.sources.packs.archives import GZIP
from metadata.sources.record import Rejection, Unreadable
from metadata.sources.writer import Outcome
from oerdash.accounts.limits import check_upload
from oerdash.accounts.models import User
from oerdash.background.progress import Progress, WorkError, is_resumed, printable

KEPT_REJECTIONS = 1000
WEAKEST = 10
_SMALL = 3 * 2**20  # a larger file would hold up the learners who wait on the quick queue
_SOURCES = 20
_CHUNK = 900  # ids in one query


def receive(file: UploadedFile, author: User) -> Import:
    """Keeps the file, once its first rows have proved readable."""
    check_upload(file)
    data = file.read()
    try:
        sample = preview.sample_of(io.BytesIO(data))
    except Unreadable as error:
        raise ValidationError(capfirst(printable(f"{error}."))) from error
    name = printable(file.name or "")[:200]
    is_small = len(data) <= (_SMALL // 10 if data.startswith((GZIP, b"PK")) else _SMALL)
    return Import.objects.create(
        name=name, data=data, is_small=is_small, sample=json.dumps(sample), author=author
    )


def sample_of(upload: Import) -> preview.Sample:
    return json.loads(upload.sample)


@transaction.atomic
def start(upload: Import, options: Options) -> None:
    if lacking := preview.lacking(sample_of(upload), options):
        needs = {"link": _("Choose the column that holds the link.")}
        raise ValidationError(needs.get(lacking[0], _("Choose the column that holds the title.")))
    waiting = Import.objects.filter(pk=upload.pk, task=None)
    if not waiting.select_for_update().values("pk"):
        raise ValidationError(_("This file has been imported already."))
    upload.options = asdict(options)
    loader = load_small_import if upload.is_small else load_import
    upload.task = loader.enqueue(str(upload.pk), import_id=upload.pk)
    upload.save(update_fields=["options", "task"])


def load(upload: Import, progress: Progress) -> dict[str, Any]:
    """The file is dropped once it has been read, or has proved unreadable."""
    if upload.result:
        return {"created": upload.result["created"]}
    row, ids = Import.objects.filter(pk=upload.pk), set[int]()
    try:
        file, options = io.BytesIO(upload.data), Options(**upload.options)
        outcome = ingest_file(file, upload.name, progress, options, ids)
        require_records(outcome)
    except WorkError:
        row.update(data=b"", sample="[]")
        raise
    if is_resumed.get():
        _count_earlier_run(upload, outcome, ids)
    counts = vars(outcome) | {
        "rejected": _listed(outcome.rejected),
        "rejected_count": len(outcome.rejected),
        "joined": _listed(outcome.joined),
    }
    row.update(data=b"", sample="[]", result=counts | _summary(ids))
    return {"created": outcome.created}


def _count_earlier_run(upload: Import, outcome: Outcome, ids: set[int]) -> None:
    """What it added before it was cut off has now been found unchanged."""
    since = Resource.objects.filter(created_at__gte=(upload.task or upload).created_at)
    added = len(ids.intersection(since.values_list("pk", flat=True)))
    earlier = min(max(added - outcome.created, 0), outcome.unchanged)
    outcome.created += earlier
    outcome.unchanged -= earlier


def _listed(rows: list[Rejection]) -> list[dict[str, str]]:
    return [
        {"where": printable(each.where), "reason": printable(each.reason)}
        for each in rows[:KEPT_REJECTIONS]
    ]


def _summary(ids: set[int]) -> dict[str, Any]:
    scores = list(_scores(sorted(ids)))
    sources = Counter(source for _, _, source in scores).most_common(_SOURCES)
    return {
        "mean_score": sum(score for score, _, _ in scores) / max(len(scores), 1),
        "weakest": [pk for _, pk, _ in nsmallest(WEAKEST, scores)],
        "sources": [{"name": name, "records": count} for name, count in sources],
    }


def _scores(ids: list[int]) -> Iterator[tuple[float, int, str]]:
    for first in range(0, len(ids), _CHUNK):
        some = Score.objects.filter(pk__in=ids[first : first + _CHUNK])
        yield from some.values_list("normal", "pk", "source")
