"""Curators' decisions, as labels for the quality model."""

from metadata.catalog.models import Resource
from metadata.quality.models import Label
from metadata.quality.predictor import case_of
from oerdash.accounts.models import User


def set_label(resource: Resource, good: bool | None, user: User | None) -> None:
    """Records that a curator found this one record good or poor; None takes that back.

    A decision made in bulk or by rule must not come here. Its records were picked by their scores
    or flags, and a model trained on it would only learn its own opinion.
    """
    if good is None:
        Label.objects.filter(resource=resource).delete()
    else:
        metadata, text = case_of(resource)
        judged = {"good": good, "metadata": list(metadata), "text": text, "user": user}
        Label.objects.update_or_create(resource=resource, defaults=judged)
