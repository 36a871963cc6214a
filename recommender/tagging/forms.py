from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from recommender.tagging import limits
from recommender.tagging.entries import Entry
from recommender.tagging.models import QUESTIONS, Exercise, Tagger
from recommender.tagging.times import parse_time

_SCALES = {
    "interest": (_("How interested are you in this course?"), _("1 is not at all, 5 is very")),
    "importance": (_("How important is this course to you?"), _("1 is not at all, 5 is very")),
    "difficulty": (
        _("How difficult do you find this course?"),
        _("1 is very easy, 5 is very hard"),
    ),
    "ease": (
        _("How easy is it to find the part of a recording that you need?"),
        _("1 is very hard, 5 is very easy"),
    ),
}


def entry_in(data: Any) -> Entry:
    start, end = data.get("start", "").strip(), data.get("end", "").strip()
    if not start:
        raise ValidationError(_("Type the time that the player shows."))
    title, description = data.get("title", ""), data.get("description", "")
    return Entry(parse_time(start), title, description, parse_time(end) if end else None)


def check_import(file: Any) -> None:
    if file.size > limits.IMPORTED_BYTES:
        raise ValidationError(
            _("A file of tags can have up to %d MB.") % (limits.IMPORTED_BYTES >> 20)
        )


class ImportForm(forms.Form):
    file = forms.FileField(
        label=_("CSV or Excel file"),
        validators=[check_import],
        widget=forms.FileInput({"data-max-bytes": limits.IMPORTED_BYTES}),
    )


class ExerciseForm(forms.ModelForm):
    class Meta:
        model = Exercise
        fields = ["title", "instructions", "has_questionnaire"]
        help_texts = {
            "instructions": _("Optional. Students read this before they start."),
            "has_questionnaire": _(
                "Six optional questions about the course, asked on handing in. The report sets"
                " the answers against how well students tagged."
            ),
        }
        widgets = {"instructions": forms.Textarea({"rows": 4})}


class AnswersForm(forms.ModelForm):
    class Meta:
        model = Tagger
        fields = QUESTIONS
        labels = {
            "attended": _("How many of its lectures have you attended?"),
            "viewed": _("How many of its recordings have you viewed?"),
            **{name: label for name, (label, _ends) in _SCALES.items()},
        }
        help_texts = {name: ends for name, (_label, ends) in _SCALES.items()}
