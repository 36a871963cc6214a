"""Fields, values and advice in a reader's words."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from metadata.catalog.templatetags.catalog import clock, language
from metadata.quality.predictor import WORDING
from metadata.quality.scores import MEASURED, Edit, Metadata

FIELD_NAMES = {
    "title": gettext_lazy("Title"),
    "description": gettext_lazy("Description"),
    "subjects": gettext_lazy("Subjects"),
    "level": gettext_lazy("Level"),
    "language": gettext_lazy("Language"),
    "time_required": gettext_lazy("Time required"),
    "accessibility": gettext_lazy("Accessibility"),
}
FEATURE_NAMES = {
    "availability": gettext_lazy("Availability score"),
    "normal": gettext_lazy("Normal score"),
    "level": gettext_lazy("Level present"),
    "description": gettext_lazy("Description length"),
    "title": gettext_lazy("Title length"),
    "subjects": gettext_lazy("Number of subjects"),
    WORDING: gettext_lazy("Choice of words"),
}
ORIGIN_NAMES = {
    "authors": gettext_lazy("The study's SkillsCommons records"),
    "repositories": gettext_lazy("Stated by repositories"),
    "curators": gettext_lazy("Curators' decisions"),
}
CLASS_NAMES = {
    True: gettext_lazy("With control"),
    False: gettext_lazy("Without control"),
    None: gettext_lazy("Not stated"),
}

_ADD = {
    "title": gettext_lazy("Add a title"),
    "description": gettext_lazy("Add a description"),
    "subjects": gettext_lazy("Add subjects"),
    "level": gettext_lazy("Add a level"),
    "language": gettext_lazy("State the language"),
    "time_required": gettext_lazy("State the time required"),
    "accessibility": gettext_lazy("Add captions or accessibility features"),
}
_ADD_SO_MUCH = {
    "title": gettext_lazy("Add a title of %s"),
    "description": gettext_lazy("Add a description of %s"),
    "subjects": gettext_lazy("Add %s"),
}
_LENGTHEN = {
    "title": gettext_lazy("Lengthen the title to %s"),
    "description": gettext_lazy("Lengthen the description to %s"),
    "subjects": gettext_lazy("Add more, to have %s"),
}
_SHORTEN = {
    "title": gettext_lazy("Shorten the title to %s"),
    "description": gettext_lazy("Shorten the description to %s"),
    "subjects": gettext_lazy("Keep only %s"),
}


def advice(edit: Edit) -> str:
    if not edit.best:
        return str(_ADD[edit.field])
    change = _LENGTHEN if edit.amount < edit.best[0] else _SHORTEN
    return (change if edit.amount else _ADD_SO_MUCH)[edit.field] % span(edit.field, edit.best)


def size(name: str, amount: int) -> str:
    if name not in MEASURED or not amount:
        return ""
    if name == "subjects":
        return ngettext("%d subject", "%d subjects", amount) % amount
    return ngettext("%d word", "%d words", amount) % amount


def span(name: str, amounts: range) -> str:
    most = size(name, amounts[-1])
    if len(amounts) == 1:
        return most
    return _("%(least)d to %(most)s") % {"least": amounts[0], "most": most}


def values_of(record: Any, metadata: Metadata) -> dict[str, str]:
    """What is scored in each field; nothing for a value that does not count."""
    captions = ", ".join(map(language, record.caption_languages))
    features = [_("Captions (%s)") % captions] if captions else []
    return {
        "title": record.title,
        "description": record.description,
        "subjects": ", ".join(record.subjects),
        "level": record.stated_level,
        "language": language(record.language),
        "time_required": clock(record.duration) if metadata.time_required else "",
        "accessibility": ", ".join([*features, *record.accessibility]),
    }
