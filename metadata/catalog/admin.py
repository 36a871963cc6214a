from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from metadata.catalog.models import Series
from metadata.catalog.signals import catalog_changed


@admin.register(Series)
class SeriesAdmin(admin.ModelAdmin):
    list_display = ["title", "source", "kind"]
    list_filter = ["kind", "source"]
    search_fields = ["title"]
    ordering = ["title"]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        # Imports find a series by these two.
        return ["source", "title"] if obj else []

    def save_model(self, request: HttpRequest, obj: Series, form: Any, change: bool) -> None:
        obj.save()
        catalog_changed.send(Series)
