from typing import Any

from django import forms
from django.conf import settings
from django.forms.fields import InvalidJSONInput
from django.utils.text import capfirst
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from metadata.catalog.links import BadLink, split_web_address
from metadata.catalog.source_names import YOUTUBE_API
from metadata.crawling.models import Source, service_class
from metadata.sources.record import is_local


def kinds() -> list[tuple[str, str]]:
    return sorted((kind, service_class(kind).label) for kind in settings.CRAWL_SERVICES)


class OptionsField(forms.JSONField):
    """Django lets through the error of a number with thousands of digits."""

    def to_python(self, value: Any) -> Any:
        try:
            return super().to_python(value)
        except ValueError:
            raise forms.ValidationError(self.error_messages["invalid"]) from None

    def bound_data(self, data: Any, initial: Any) -> Any:
        try:
            return super().bound_data(data, initial)
        except ValueError:
            return InvalidJSONInput(data)


class SourceForm(forms.ModelForm):
    class Meta:
        model = Source
        fields = ["kind", "name", "address", "scope", "options"]
        field_classes = {"options": OptionsField}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if "kind" in self.fields:
            self.fields["kind"] = forms.ChoiceField(label=_("Kind"), choices=kinds)
        if self.instance.pk:
            self._explain(self.instance)

    def _explain(self, source: Source) -> None:
        service = service_class(source.kind)
        limits = service.usual_limits
        usual = {"address": service.usual_address, "per_minute": limits.per_minute}
        usual["per_day"] = limits.per_day
        for name, field in self.fields.items():
            field.help_text = service.settings.get(name) or field.help_text
            if usual.get(name):
                field.widget.attrs["placeholder"] = usual[name]
        if "address" in self.fields:
            self.fields["address"].widget.attrs["class"] = "vLargeTextField"
        if "options" in self.fields:
            self.fields["options"].widget.attrs["rows"] = 2

    def clean_name(self) -> str:
        name = " ".join(self.cleaned_data["name"].split())
        # A source may change, and withdraw, the resources that carry its name.
        is_reserved = is_local(name) or name == YOUTUBE_API
        if is_reserved or Source.objects.filter(name__iexact=name).exists():
            raise forms.ValidationError(gettext("There is already a source with this name."))
        return name

    def clean_address(self) -> str:
        text = self.cleaned_data["address"]
        try:
            return text and split_web_address(text if "//" in text else f"https://{text}").geturl()
        except BadLink as error:
            raise forms.ValidationError(f"{capfirst(str(error))}.") from None

    def clean_options(self) -> Any:
        options = self.cleaned_data["options"] or {}
        if not isinstance(options, dict):
            raise forms.ValidationError(gettext('Write a JSON object, such as {"name": "value"}.'))
        return options

    def _post_clean(self) -> None:
        super()._post_clean()  # type: ignore[misc]
        if not self.errors and self.instance.enabled and (fault := self.instance.service.fault()):
            self.add_error(None, gettext("It cannot be turned on: %s.") % fault)
