"""What the quality model learns from: what repositories state, and what curators decide."""

from collections.abc import Callable

from django.db.models import Count, Q, QuerySet

from metadata.catalog.models import Resource
from metadata.catalog.source_names import YOUTUBE_API
from metadata.quality.judging import Example
from metadata.quality.models import Label, Run, Score
from metadata.quality.predictor import Case, case_of
from metadata.quality.scores import Metadata
from metadata.quality.signals import labelled
from oerdash.accounts.models import User

# More would only make training slow and the forest large.
MOST_STATED = 50_000
# Each gives records whose `edited_fields` are no curator's repairs. Later apps add theirs.
NOT_REPAIRED: list[Callable[[], list[int]]] = []

# By origin, how many labels say good and how many poor.
Census = dict[str, list[int]]


def set_label(resource: Resource, good: bool | None, user: User | None) -> None:
    """Records that a curator found this one record good or poor; None takes that back.

    A decision made in bulk or by rule must not come here. Its records were picked by their scores
    or flags, and a model trained on it would only learn its own opinion.
    """
    if good is None:
        Label.objects.filter(resource=resource).delete()
    else:
        metadata, text = case_of(resource)
        text = "" if resource.source == YOUTUBE_API else text  # which is only lent
        judged = {"good": good, "metadata": list(metadata), "text": text, "user": user}
        Label.objects.update_or_create(resource=resource, defaults=judged)
    labelled.send(Label)


def site_examples() -> list[Example]:
    newest = _stated().order_by("-pk").values("pk")[:MOST_STATED]
    stated = Resource.objects.filter(pk__in=newest).order_by("pk").iterator()
    return [
        *(Example(case_of(resource), bool(resource.controlled)) for resource in stated),
        *(
            Example(Case(Metadata(*label.metadata), label.text), label.good)
            for label in Label.objects.order_by("pk")
        ),
    ]


def census() -> Census:
    counts = {
        "repositories": dict(_stated().values_list("controlled").annotate(Count("pk"))),
        "curators": dict(Label.objects.values_list("good").annotate(Count("pk"))),
    }
    return {origin: [found.get(True, 0), found.get(False, 0)] for origin, found in counts.items()}


def changed_since(run: Run | None) -> int:
    """About how many of the site's labels this run did not have."""
    before = run.labels if run else {}
    return sum(
        abs(now - then)
        for origin, counts in census().items()
        for now, then in zip(counts, before.get(origin, [0, 0]), strict=True)
    )


def _stated() -> QuerySet[Score]:
    # An edited record is no longer the one that its repository judged, and edits follow the scores.
    spared = [pk for find in NOT_REPAIRED for pk in find()]
    unedited = Q(resource__edited_fields=[]) | Q(pk__in=spared)
    return Score.objects.filter(unedited, controlled__isnull=False).exclude(
        pk__in=Label.objects.values("pk")
    )
