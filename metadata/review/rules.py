"""What is wrong with a record, judged by itself."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from metadata.catalog.derived import detector
from metadata.catalog.licences import is_known
from metadata.catalog.models import Resource
from metadata.quality.scores import Benchmark, Metadata
from metadata.review import placeholders
from metadata.review.fields import SCORED_AS, label_of
from metadata.review.models import Flag
from oerdash.accounts.languages import language_name

Kind = Flag.Kind

LOW_SCORE = 0.5
# To contradict a language other than English, which nobody states by accident.
CERTAIN, ENOUGH_TEXT = 0.99, 80


class Problem(NamedTuple):
    """A flag before it is stored."""

    kind: str
    subject: str
    reason: str
    other_id: int | None = None
    last_report: int | None = None
    witnesses: int = 1


def quoted(value: object) -> str:
    return Truncator(" ".join(str(value).split())).chars(80)


def missing(resource: Resource, gaps: list[str], lacking: Collection[str]) -> Iterator[Problem]:
    for name in gaps:
        # Few records can claim accessibility features, and a book has no length.
        is_optional = name == "accessibility" or (name == "duration" and not resource.is_video)
        if not (is_optional or name in lacking or name in resource.invalid):
            yield Problem(Kind.MISSING, name, _("It states no %s.") % label_of(name))


def placeholder(resource: Resource, lacking: Collection[str]) -> Iterator[Problem]:
    found = {
        name: text
        for name in ("description", "creator", "stated_level")
        if name not in lacking and placeholders.is_filler(text := getattr(resource, name))
    }
    if placeholders.is_no_title(resource.title):
        found["title"] = resource.title
    if resource.subjects and all(map(placeholders.is_filler, resource.subjects)):
        found["subjects"] = ", ".join(resource.subjects)
    for name, text in found.items():
        reason = _("“%(text)s” is a placeholder for its %(field)s.")
        yield Problem(Kind.MISSING, name, reason % {"text": quoted(text), "field": label_of(name)})
    text = resource.description
    if text and "description" not in found and placeholders.adds_nothing(text, resource.title):
        yield Problem(
            Kind.MISSING, "description", _("Its description is only its title or a link.")
        )


def invalid(resource: Resource) -> Iterator[Problem]:
    for name, text in resource.invalid.items():
        if name == "schema":
            reason = _("It breaks the metadata standard that it names: %s.")
            yield Problem(Kind.INVALID, name, reason % text.rstrip("."))
        else:
            reason = _("The source gave “%(text)s”, which is no valid %(field)s.")
            reason %= {"text": quoted(text), "field": label_of(name)}
            yield Problem(Kind.INVALID, name[:60], reason)
    licence = resource.licence
    if licence == "Creative Commons":
        reason = _("Its licence is “Creative Commons”, without saying which one.")
        yield Problem(Kind.INVALID, "licence", reason)
    elif licence and "licence" not in resource.invalid and not is_known(licence):
        yield Problem(Kind.INVALID, "licence", _("“%s” is no known licence.") % quoted(licence))


def language_of_text(resource: Resource) -> str:
    """Empty unless the text plainly shows one."""
    if resource.language in ("", "en"):
        return resource.likely_language
    text = resource.description[:300]
    if len(text) < ENOUGH_TEXT:
        return ""
    detected, chance = detector().classify(text)
    if detected == resource.language or chance < CERTAIN or resource.language not in _known():
        return ""
    # A conference prints its programme in English, whatever language each talk is given in.
    if detected == "en" and resource.series and not resource.series.is_course:
        return ""
    return detected if detector().classify(resource.title)[0] == detected else ""


def _known() -> Collection[str]:
    return detector().nb_classes


def language(resource: Resource) -> Iterator[Problem]:
    if resource.language and "language" not in resource.edited_fields:
        seen = language_of_text(resource)
        if seen not in ("", resource.language):
            reason = _("It is declared as %(stated)s, but its text reads as %(seen)s.")
            names = {"stated": language_name(resource.language), "seen": language_name(seen)}
            yield Problem(Kind.LANGUAGE, "", reason % names)


def low_score(
    metadata: Metadata, excused: Collection[str], benchmark: Benchmark
) -> Iterator[Problem]:
    """Judged on the fields that its source supplies."""
    weights = {
        name: benchmark.importance.get(scored, 0)
        for name, scored in SCORED_AS.items()
        if name not in excused
    }
    lost = {
        name: weight * (1 - benchmark.rate(SCORED_AS[name], getattr(metadata, SCORED_AS[name])))
        for name, weight in weights.items()
    }
    # With a title alone there is too little to go by.
    if len(weights) > 1 and sum(lost.values()) > (1 - LOW_SCORE) * sum(weights.values()):
        worst = sorted((name for name in lost if lost[name]), key=lambda name: -lost[name])[:3]
        faults = ", ".join(_fault(name, metadata, benchmark) for name in worst)
        reason = _("It earns under half of the score that its source allows: %s.")
        yield Problem(Kind.LOW_SCORE, "", reason % faults)


def _fault(name: str, metadata: Metadata, benchmark: Benchmark) -> str:
    if not (amount := getattr(metadata, SCORED_AS[name])):
        return _("no %s") % label_of(name)
    is_over = amount > benchmark.norms[name].mean
    if name == "subjects":
        return _("too many subjects") if is_over else _("too few subjects")
    return (_("%s too long") if is_over else _("%s too short")) % label_of(name)


def predicted(chance: float) -> Problem:
    reason = _("The quality model gives it a %d%% chance of passing quality control.")
    return Problem(Kind.PREDICTED, "", reason % int(chance * 100))
