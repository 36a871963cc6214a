"""Fields that follow from others, worked out in one place for imports and edits alike."""

from functools import cache
from typing import Any

from metadata.catalog.licences import licence_name, openness
from metadata.catalog.models import Resource

# Below this the detector mistakes speakers' names in short titles for a language.
SURE = 0.95
FAIRLY_SURE = 0.8
# Common in English, and no common word of another language.
_ENGLISH = frozenset(
    "the and with this that from how are you your what which their about these can it by they"
    " have using between through into its our".split()
)


def derive(resource: Resource) -> None:
    resource.licence = licence_name(resource.licence)
    resource.openness = openness(resource.licence)
    resource.likely_language = _likely_language(resource)


def _likely_language(resource: Resource) -> str:
    stated = resource.language
    # Sources write "English" by default, but nobody states another language by accident.
    if stated not in ("", "en") or "language" in resource.edited_fields:
        return stated
    text = f"{resource.title}. {resource.description[:300]}"
    if _is_plainly_english(text):
        return "en"
    detected, chance = detector().classify(text)
    return detected if chance >= (SURE if stated else FAIRLY_SURE) else stated


def _is_plainly_english(text: str) -> bool:
    """Settles most English records, in a twentieth of the detector's time."""
    words = text.lower().split()
    count = len(_ENGLISH.intersection(words))
    return count >= 3 and count * 12 >= len(words) and len(text.encode()) < 1.03 * len(text)


@cache
def detector() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    model = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
    # Close relatives such as Nigerian Pidgin or Wu would take a share of their parent's chance.
    model.set_languages([code for code in model.labels if len(code) == 2])
    return model
