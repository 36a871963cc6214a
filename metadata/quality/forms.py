"""A record typed in to be scored. The page and the API both check it here."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from metadata.catalog.forms import typed_language
from metadata.catalog.models import LengthSource, Resource
from metadata.quality.wording import FIELD_NAMES
from metadata.sources.record import Unreadable
from metadata.sources.tables import values

LONGEST = 20_000
_SEPARATORS = "\n;|,"


class ListField(forms.CharField):
    def clean(self, value: Any) -> list[str]:
        items = value if isinstance(value, list) else super().clean(value)
        return list(dict.fromkeys(values.items(items, _SEPARATORS)))


class CheckForm(forms.Form):
    title = forms.CharField(required=False, max_length=500)
    description = forms.CharField(
        required=False, max_length=LONGEST, widget=forms.Textarea(attrs={"rows": 5})
    )
    subjects = ListField(
        required=False, max_length=LONGEST, help_text=_("Separate them with commas or semicolons.")
    )
    level = forms.CharField(
        required=False, max_length=100, help_text=_("Such as Beginner or Undergraduate.")
    )
    language = forms.CharField(
        required=False, max_length=50, help_text=_("A name or a code, such as English or en.")
    )
    time_required = forms.CharField(
        required=False, max_length=40, help_text=_("For a video, its length: 65 min or 1:05:00.")
    )
    accessibility = ListField(
        required=False, max_length=LONGEST, help_text=_("Such as captions or a transcript.")
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, field in self.fields.items():
            field.label = FIELD_NAMES[name]

    def clean_language(self) -> str:
        return typed_language(self.cleaned_data["language"])

    def clean_time_required(self) -> int | None:
        text = self.cleaned_data["time_required"]
        try:
            return values.seconds(text) if text else None
        except Unreadable:
            raise forms.ValidationError(_("Write a length such as 65 min or 1:05:00.")) from None

    def record(self) -> Resource:
        """Never saved. A field with an error counts as missing."""
        self.is_valid()
        given = getattr(self, "cleaned_data", {})
        return Resource(
            title=given.get("title", ""),
            description=given.get("description", ""),
            subjects=given.get("subjects", []),
            stated_level=given.get("level", ""),
            language=given.get("language", ""),
            duration=given.get("time_required"),
            duration_source=LengthSource.STATED,
            accessibility=given.get("accessibility", []),
        )
