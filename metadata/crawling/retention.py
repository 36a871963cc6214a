"""YouTube's data is renewed or deleted within 30 days. What learners did stays."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from metadata.catalog.editing import one_writer_at_a_time, save_all
from metadata.catalog.models import Resource, Unavailable
from metadata.catalog.signals import availability_changed
from metadata.catalog.source_names import YOUTUBE_API
from metadata.crawling import runs
from metadata.crawling.models import Hit, Item, Run, Source
from metadata.crawling.services.youtube import REFRESH_AFTER
from metadata.review.models import Step
from metadata.sources.borrowed import blank, erase, plain_title

# This is looked at four times a day, and so a day early.
KEPT_FOR = timedelta(days=29)
_BATCH = 100


def refresh() -> None:
    """For a source that is on, whatever its schedule."""
    old = Item.objects.filter(source=OuterRef("pk"), seen_at__lt=timezone.now() - REFRESH_AFTER)
    for source in Source.objects.filter(Exists(old), kind="youtube", enabled=True):
        is_recent = source.runs.filter(
            request={"refresh": True}, created_at__gt=timezone.now() - timedelta(hours=23)
        ).exists()
        if not (is_recent or source.service.fault()):
            runs.start(source, {"refresh": True})


def expire() -> int:
    """Needs neither a key nor a source, so it also holds once they are gone."""
    old = timezone.now() - KEPT_FOR
    Hit.objects.filter(source__kind="youtube", seen_at__lt=old).delete()
    Item.objects.filter(source__kind="youtube", seen_at__lt=old).delete()
    Run.objects.filter(source__kind="youtube", finished_at__lt=old).delete()
    renewed = Item.objects.filter(resource=OuterRef("pk"), source__kind="youtube")
    due = Resource.objects.filter(~Exists(renewed), source=YOUTUBE_API, created_at__lt=old)
    due, count = due.exclude(unavailable=Unavailable.EXPIRED).select_related("series"), 0
    while due.exists():
        with transaction.atomic():
            one_writer_at_a_time()
            resources = list(due[:_BATCH])
            for resource in resources:
                erase(resource)
                resource.title = resource.title or plain_title(resource)
                resource.unavailable = Unavailable.EXPIRED
            save_all(resources)
            availability_changed.send(Resource, ids=[each.pk for each in resources])
        count += len(resources)
    _clear_history(old)
    return count


def _clear_history(old: datetime) -> None:
    """The values that curators' changes replaced are never renewed, and an undo would use them."""
    is_due = Q(change__created_at__lt=old) | Q(resource__unavailable=Unavailable.EXPIRED)
    is_due |= ~Q(resource__source=YOUTUBE_API)
    steps = Step.objects.filter(is_due, Q(before__borrowed=True) | Q(after__borrowed=True))
    for step in list(steps.select_related("resource")):
        name = step.slot.removeprefix("field:")
        value = plain_title(step.resource) if name == "title" else blank(name)
        for state in (step.before, step.after):
            if state and state.pop("borrowed", False):
                state.update(value=value, invalid=None)
                if name == "duration":
                    state["origin"] = ""
        step.save(update_fields=["before", "after"])
