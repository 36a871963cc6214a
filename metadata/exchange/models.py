from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from oerdash.background.models import Task


class ImportQuerySet(models.QuerySet["Import"]):
    def listed(self) -> "ImportQuerySet":
        return self.defer("data").select_related("task", "author").order_by("-pk")


class Import(models.Model):
    """A curator's file of records. It has no task until they have confirmed its columns."""

    name = models.CharField(_("file"), max_length=200)
    # In the database, since a worker may be on another machine. Dropped once it has been read.
    data = models.BinaryField()
    is_small = models.BooleanField(default=False)
    # Its first rows as JSON, which in a text field may hold what PostgreSQL's own JSON may not.
    sample = models.TextField(default="[]")
    options = models.JSONField(default=dict)  # a `lists.options.Options`
    task = models.ForeignKey(Task, models.PROTECT, null=True, related_name="+")
    result = models.JSONField(default=dict)
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    created_at = models.DateTimeField(_("uploaded"), auto_now_add=True)

    objects = ImportQuerySet.as_manager()

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("import", args=[self.pk])
