"""Taking a curator's file, and reading it in the worker."""

import io
from dataclasses import asdict
from typing import IO, Any

from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.utils.text import capfirst

from metadata.sources.record import Rejection
from oerdash.accounts.limits import check_upload
from oerdash.background.progress import Progress, WorkError
from recommender.jobs.files import VacancyFile, named_columns
from recommender.jobs.models import MAX_TITLE, Upload
from recommender.jobs.tasks import import_upload, mine_jobs
from recommender.jobs.taxonomies import import_taxonomy
from recommender.jobs.training import store_labels
from recommender.jobs.vacancies import check_options, save_vacancies
from recommender.mining.advert import Origin

KEPT_REJECTIONS = 20


@transaction.atomic
def queue_upload(kind: str, file: UploadedFile, **options: Any) -> Upload:
    """`options` are for vacancies: source, collected, job and columns."""
    check_upload(file)
    try:
        check_options(options.get("collected"), options.get("job", ""))
        options["columns"] = named_columns(filter(str.strip, options.get("columns", "").split(",")))
    except WorkError as error:
        raise ValidationError(capfirst(f"{error}.")) from error
    name = (file.name or "")[:MAX_TITLE]
    upload = Upload.objects.create(kind=kind, name=name, data=file.read(), options=options)
    upload.task = import_upload.enqueue(str(upload.pk), upload_id=upload.pk)
    upload.save(update_fields=["task"])
    return upload


def read_upload(upload: Upload, progress: Progress) -> dict[str, Any]:
    """The file is dropped once it has been read, or has proved unreadable."""
    if upload.result:
        return upload.result
    row = Upload.objects.filter(pk=upload.pk)
    try:
        result = _read(upload, progress)
    except WorkError:
        row.update(data=b"")
        raise
    finally:
        # Adverts before a damaged part of the file are stored too.
        if upload.kind != Upload.Kind.LABELS:
            mine_jobs.enqueue()
    row.update(data=b"", result=result)
    return result


def _read(upload: Upload, progress: Progress) -> dict[str, Any]:
    file = io.BytesIO(upload.data)
    if upload.kind == Upload.Kind.LABELS:
        return {"sentences": store_labels(file, upload.name).size}
    if upload.kind == Upload.Kind.TAXONOMY:
        found = import_taxonomy(file, upload.name, progress)
        return {"terms": found.terms, "titles": found.titles} | _some(found.rejected)
    progress("Storing adverts")
    return _vacancies(file, upload.name, **upload.options)


def _vacancies(
    content: IO[bytes],
    name: str,
    columns: dict[str, str],
    source: str = "",
    collected: int | None = None,
    job: str = "",
) -> dict[str, Any]:
    file = VacancyFile(content, name, columns)
    stored = save_vacancies(file.adverts(), Origin(source or name, collected), job)
    return {"created": stored.created, "known": stored.known} | _some(file.rejected)


def _some(rejected: list[Rejection]) -> dict[str, Any]:
    shown = list(map(asdict, rejected[:KEPT_REJECTIONS]))
    return {"rejected": shown, "rejected_count": len(rejected)}
