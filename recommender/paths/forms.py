from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from metadata.catalog.forms import LinesField
from metadata.catalog.models import Level
from recommender.paths.editing import MOST_TOPICS
from recommender.paths.models import Question
from recommender.skills.topics import Draft

MOST_WRONG = 5


class TopicForm(forms.Form):
    id = forms.IntegerField(widget=forms.HiddenInput, required=False)
    name = forms.CharField(label=_("Topic"), max_length=100)
    level = forms.TypedChoiceField(
        label=_("Level"), choices=Level, coerce=int, initial=Level.BEGINNER.value
    )
    terms = forms.CharField(label=_("Terms"), max_length=2000, required=False)

    def clean_terms(self) -> list[str]:
        return [term for part in self.cleaned_data["terms"].split(",") if (term := part.strip())]


class BaseTopicFormSet(forms.BaseFormSet):
    def drafts(self, move: str = "") -> list[Draft]:
        """`move` is the name of a pressed arrow, such as "form-3-up"."""
        kept = [f for f in self.forms if f.cleaned_data and f not in self.deleted_forms]
        drafts = [Draft(**{n: f.cleaned_data[n] for n in TopicForm.base_fields}) for f in kept]
        for here, form in enumerate(kept):
            there = here + {f"{form.prefix}-up": -1, f"{form.prefix}-down": 1}.get(move, 0)
            if there in range(len(drafts)):
                drafts[here], drafts[there] = drafts[there], drafts[here]
        return drafts


TopicFormSet = forms.formset_factory(
    TopicForm, BaseTopicFormSet, extra=2, can_delete=True, max_num=2 * MOST_TOPICS
)


class QuestionForm(forms.ModelForm):
    wrong = LinesField(
        label=_("Wrong answers"),
        help_text=_("One on each line. Make them as long and as likely as the right one."),
    )

    class Meta:
        model = Question
        fields = ["level", "topic", "text", "answer", "wrong", "explanation"]
        widgets = {name: forms.Textarea({"rows": 2}) for name in ("text", "explanation")}
        help_texts = {
            "level": _("It is asked before a learner leaves this level."),
            "topic": _("Learners who get it wrong are pointed here."),
            "text": _("Put code between backticks."),
            "explanation": _("Shown once the check is answered."),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["topic"].queryset = self.instance.skill.topics.all()  # type: ignore[attr-defined]

    def clean_wrong(self) -> list[str]:
        wrong = self.cleaned_data["wrong"]
        if not 1 <= len(wrong) <= MOST_WRONG or max(map(len, wrong)) > 200:
            text = _("Give from 1 to %d wrong answers, each of up to 200 characters.")
            raise forms.ValidationError(text % MOST_WRONG)
        if len({*wrong, self.cleaned_data.get("answer")}) <= len(wrong):
            raise forms.ValidationError(_("Each answer must differ from the others."))
        return wrong
