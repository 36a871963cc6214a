from contextlib import nullcontext
from typing import Any, cast

from django.contrib import admin, messages
from django.core.exceptions import ValidationError
from django.db import models
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from metadata.catalog import search
from metadata.catalog.choosing import ChoosingAdmin
from metadata.catalog.forms import LinesField
from metadata.catalog.models import Resource, ResourceQuerySet
from metadata.catalog.source_names import YOUTUBE_API
from metadata.review import decisions
from metadata.review.checking import checked_transaction
from metadata.review.forms import VersionedForm
from metadata.review.history import MOST_RECORDS
from metadata.review.models import Change
from oerdash.accounts.models import User


@admin.register(Resource)
class ResourceAdmin(ChoosingAdmin):
    form = VersionedForm
    list_display = ["title", "series", "source", "likely_language", "licence", "hidden"]
    list_filter = ["hidden", "source", "likely_language", "duration_source"]
    list_select_related = ["series"]
    search_fields = ["title"]
    autocomplete_fields = ["series"]
    readonly_fields = ["duration_source", "edited_fields"]
    formfield_overrides = {
        models.JSONField: {"form_class": LinesField},
        models.URLField: {"assume_scheme": "https"},
    }
    actions = ["hide", "show"]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[Any]:
        # Under another source's name, YouTube's data would be neither renewed nor deleted.
        return [*self.readonly_fields, *(["source"] if obj and obj.source == YOUTUBE_API else [])]

    def get_search_results(
        self, request: HttpRequest, queryset: Any, search_term: str
    ) -> tuple[Any, bool]:
        return search.with_all_words(queryset, search_term) if search_term else queryset, False

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        # Django opens a transaction of its own before any of our code runs.
        with checked_transaction() if request.method == "POST" else nullcontext():
            return super().changeform_view(request, *args, **kwargs)

    def save_model(self, request: HttpRequest, obj: Resource, form: Any, change: bool) -> None:
        if change:
            form.commit(request.user)
        else:
            decisions.add(cast(User, request.user), obj, form.changed_data)

    @admin.action(description=_("Hide from learners"), permissions=["change"])
    def hide(self, request: HttpRequest, resources: ResourceQuerySet) -> None:
        self._decide(request, resources, Change.Action.HIDE, _("Hidden: %d"))

    @admin.action(description=_("Show to learners"), permissions=["change"])
    def show(self, request: HttpRequest, resources: ResourceQuerySet) -> None:
        self._decide(request, resources, Change.Action.SHOW, _("Shown: %d"))

    def _decide(
        self, request: HttpRequest, resources: ResourceQuerySet, action: str, done: Any
    ) -> None:
        ids = list(resources.filter(merge=None).values_list("pk", flat=True))
        user, count = cast(User, request.user), 0
        try:
            for start in range(0, len(ids), MOST_RECORDS):
                part = ids[start : start + MOST_RECORDS]
                change = decisions.decide(user, part, action, in_bulk=True)
                count += change.records if change else 0
        except ValidationError as error:
            self.message_user(request, " ".join(error.messages), messages.ERROR)
        self.message_user(request, done % count)
