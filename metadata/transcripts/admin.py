from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest

from metadata.catalog.choosing import ChoosingAdmin
from metadata.catalog.models import Caption
from metadata.transcripts import tracks
from metadata.transcripts.forms import CuesField, languages


class CaptionForm(forms.ModelForm):
    file = CuesField()

    class Meta:
        model = Caption
        fields = ["resource", "language", "by_machine"]

    def clean(self) -> dict[str, Any] | None:
        if {"resource", "language"} <= self.cleaned_data.keys():
            tracks.check_room(self.cleaned_data["resource"], self.cleaned_data["language"])
        return super().clean()


@admin.register(Caption)
class CaptionAdmin(ChoosingAdmin):
    form = CaptionForm
    list_display = ["resource", "language", "origin", "by_machine", "credit"]
    list_filter = ["origin", "by_machine", "language"]
    search_fields = ["resource__title"]
    autocomplete_fields = ["resource"]

    def get_queryset(self, request: HttpRequest) -> Any:
        return super().get_queryset(request).select_related("resource").defer("cues")

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return ["resource", "language", "origin", "credit"] if obj else []

    def formfield_for_dbfield(self, db_field: Any, request: Any, **kwargs: Any) -> Any:
        if db_field.name == "language":
            return forms.ChoiceField(choices=languages)
        return super().formfield_for_dbfield(db_field, request, **kwargs)

    def save_model(self, request: HttpRequest, obj: Caption, form: Any, change: bool) -> None:
        cues = form.cleaned_data["file"]
        obj.pk = tracks.upload(obj.resource_id, obj.language, cues, obj.by_machine).pk

    def delete_model(self, request: HttpRequest, obj: Caption) -> None:
        tracks.remove(obj)

    def delete_queryset(self, request: HttpRequest, queryset: Any) -> None:
        for track in queryset:
            tracks.remove(track)
