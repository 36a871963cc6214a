"""What is wrong with records, judged by other records, by learners and by the quality model."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import datetime

from django.db.models import F, Window
from django.db.models.functions import RowNumber
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from metadata.catalog.models import Resource
from metadata.quality.models import Label
from metadata.quality.prediction import chances
from metadata.quality.predictor import EVEN
from metadata.review import rules
from metadata.review.duplicates import Likeness, Traits, likeness
from metadata.review.fields import SCORED_AS
from metadata.review.models import Case, Flag, Report
from metadata.review.quoting import quoted
from metadata.review.rules import Problem

Found = Iterator[tuple[int, Problem]]

# Thousands of records can share a title, and comparing all their pairs would never end.
NAMESAKES = 12
NOTES_SHOWN = 3

# Apps add theirs: further problems, and when each record was last shown to play.
OTHERS: list[Callable[[Sequence[Resource]], Found]] = []
PLAYED: list[Callable[[Sequence[int]], Mapping[int, datetime]]] = []


def duplicates(resources: Sequence[Resource], prints: Mapping[int, int]) -> Found:
    """The later record of a pair is the one flagged, so that a pair is reviewed once."""
    groups = defaultdict(set)
    for pk, fingerprint in prints.items():
        groups[fingerprint].add(pk)
    stored = (
        Case.objects.filter(fingerprint__in=groups)
        .exclude(status=Case.Status.HIDDEN)
        .alias(place=Window(RowNumber(), partition_by=F("fingerprint"), order_by="pk"))
        .filter(place__lte=NAMESAKES)
    )
    others = {pk: key for pk, key in stored.values_list("pk", "fingerprint") if pk not in prints}
    for pk, fingerprint in others.items():
        groups[fingerprint].add(pk)
    rows = Resource.objects.filter(pk__in=others).values_list(*Traits._fields)
    traits = {row[0]: Traits(*row) for row in rows}
    traits |= {r.pk: Traits(*(getattr(r, name) for name in Traits._fields)) for r in resources}
    for resource in resources:
        earlier = (pk for pk in groups[prints[resource.pk]] if pk < resource.pk and pk in traits)
        for pk in sorted(earlier)[:NAMESAKES]:
            if shared := likeness(traits[pk], traits[resource.pk]):
                yield resource.pk, Problem(Flag.Kind.DUPLICATE, str(pk), _same(shared), pk)
                break


def _same(shared: Likeness) -> str:
    return {
        Likeness.LENGTH: _("Another record has the same title and length."),
        Likeness.DESCRIPTION: _("Another record has the same title and description."),
        Likeness.CREATOR: _("Another record has the same title and creator."),
    }[shared]


def reports(ids: Sequence[int], flags: Sequence[Flag]) -> Found:
    """One flag for each problem. It says how many learners, and never who."""
    answered: defaultdict[tuple[int, str], int] = defaultdict(int)
    for flag in flags:
        if flag.last_report and not flag.is_open:
            key = flag.resource_id, flag.subject.partition(":")[0]
            answered[key] = max(answered[key], flag.last_report)
    waiting = defaultdict(list)
    for report in _unrefuted(list(Report.objects.filter(resource__in=ids).order_by("pk"))):
        if report.pk > answered[report.resource_id, report.problem]:
            waiting[report.resource_id, report.problem].append(report)
    for (pk, problem), made in waiting.items():
        count = len(made)
        reason = ngettext(
            "%(count)d learner reports: %(problem)s.",
            "%(count)d learners report: %(problem)s.",
            count,
        ) % {"count": count, "problem": Report.Problem(problem).label.lower()}
        notes = quoted(report.note for report in made)[-NOTES_SHOWN:]
        kind = Flag.Kind.WILL_NOT_PLAY if problem == Flag.Kind.WILL_NOT_PLAY else Flag.Kind.REPORT
        subject, reason = f"{problem}:{made[0].pk}", " ".join([reason, *notes])
        yield pk, Problem(kind, subject, reason, last_report=made[-1].pk, witnesses=count)


def _unrefuted(made: list[Report]) -> list[Report]:
    """A play answers a bare "will not play". What a learner has written still needs reading."""
    bare = [each for each in made if each.problem == Flag.Kind.WILL_NOT_PLAY and not each.note]
    ids = list({each.resource_id for each in bare})
    played = {pk: when for source in PLAYED for pk, when in source(ids).items()}
    refuted = {
        r.pk for r in bare if r.resource_id in played and r.created_at <= played[r.resource_id]
    }
    return [each for each in made if each.pk not in refuted]


def predictions(resources: Sequence[Resource], lacking: Mapping[str, set[str]]) -> Found:
    """Those that would be predicted poor even if their source supplied every field."""
    doubtful = [each for each in resources if _is_low(getattr(each, "score", None))]
    if not doubtful:
        return
    approved = Label.objects.filter(resource__in=doubtful, good=True).values_list("pk", flat=True)
    spared, by_source = set(approved), defaultdict(list)
    for resource in doubtful:
        if resource.pk not in spared:
            by_source[resource.source].append(resource)
    for source, records in by_source.items():
        excused = [SCORED_AS[name] for name in lacking[source] if name in SCORED_AS]
        for record, chance in zip(records, chances(records, excused), strict=True):
            if chance is not None and chance < EVEN:
                yield record.pk, rules.predicted(chance)


def _is_low(score: object) -> bool:
    chance = getattr(score, "predicted", None)
    return chance is not None and chance < EVEN
