from typing import Any

from django import forms
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from oerdash.accounts.languages import language_choices
from oerdash.accounts.models import PROFILE_FIELDS, User

# Offered first, so that most people need not open the full list.
COMMON_LANGUAGES = {"ar", "de", "en", "es", "fr", "hi", "it", "ja", "ko", "pl", "pt", "ru", "zh"}


def _languages() -> list[tuple[str, str]]:
    return language_choices(get_language())


class ProfileForm(forms.ModelForm):
    mother_tongue = forms.ChoiceField(
        label=_("Mother tongue"), choices=lambda: [("", "---------"), *_languages()], required=False
    )
    other_languages = forms.MultipleChoiceField(
        label=_("Other languages that you understand"),
        choices=_languages,
        widget=forms.CheckboxSelectMultiple,
        required=False,
    )

    class Meta:
        model = User
        fields = PROFILE_FIELDS

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["other_languages"] = self.instance.languages_to_keep
        for field in self.fields.values():
            if isinstance(field, forms.ChoiceField):
                choices: Any = field.choices
                field.choices = [(key, name if key else _("Not stated")) for key, name in choices]

    def language_boxes(self) -> dict[str, list[Any]]:
        boxes: dict[str, list[Any]] = {"first": [], "rest": []}
        for box in self["other_languages"].subwidgets:
            is_first = box.data["selected"] or box.data["value"] in COMMON_LANGUAGES
            boxes["first" if is_first else "rest"].append(box.data)
        return boxes


class WeeklyTimeForm(forms.ModelForm):
    class Meta:
        model = User
        fields = ["weekly_minutes"]
