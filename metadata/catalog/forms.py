from typing import Any

from django import forms
from django.core.validators import ProhibitNullCharactersValidator
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from metadata.catalog.editing import checked_url
from oerdash.accounts.countries import country_code
from oerdash.accounts.languages import language_code


class LinesField(forms.CharField):
    """A list of texts, edited one to a line."""

    widget = forms.Textarea(attrs={"rows": 4, "cols": 40})

    def __init__(self, *, encoder: Any = None, decoder: Any = None, **kwargs: Any) -> None:
        super().__init__(**kwargs)

    def prepare_value(self, value: Any) -> Any:
        return "\n".join(value) if isinstance(value, list) else value

    def to_python(self, value: Any) -> Any:
        lines = (super().to_python(self.prepare_value(value)) or "").splitlines()
        return [line.strip() for line in lines if line.strip()]

    def validate(self, value: Any) -> None:
        super().validate(value)
        # Django's own check sees only the list's repr.
        ProhibitNullCharactersValidator()("".join(value))

    def has_changed(self, initial: Any, data: Any) -> bool:
        return self.to_python(initial) != self.to_python(data)


def typed_language(text: str) -> str:
    if text and not language_code(text):
        raise forms.ValidationError(_("This is not a language's code or name."))
    return language_code(text)


def typed_country(text: str) -> str:
    if text and not country_code(text):
        raise forms.ValidationError(_("This is not a country's code or name."))
    return country_code(text)


class OriginField(forms.CharField):
    def __init__(self) -> None:
        hint = gettext_lazy("A name or a code, if the source states it")
        label = gettext_lazy("Country of origin")
        super().__init__(label=label, required=False, max_length=100, help_text=hint)

    def clean(self, value: Any) -> str:
        return typed_country(super().clean(value))


class ResourceForm(forms.ModelForm):
    language = forms.CharField(required=False, max_length=50)
    origin = OriginField()

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # Imports and players change a video while its form is open. With the values that were
        # shown sent back too, "changed" means changed by the curator.
        for name, field in self.fields.items():
            field.show_hidden_initial = (
                not self.is_bound or self.add_initial_prefix(name) in self.data
            )

    def clean(self) -> dict[str, Any]:
        if not self.instance.pk:
            return self.cleaned_data
        return {name: new for name, new in self.cleaned_data.items() if name in self.changed_data}

    def clean_url(self) -> str:
        return checked_url(self.cleaned_data["url"], self.instance)

    def clean_language(self) -> str:
        return typed_language(self.cleaned_data["language"])
