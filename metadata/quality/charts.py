"""Where a chart's marks go. Positions are percentages, so text keeps its size on any screen."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from math import ceil, floor, log10
from typing import NamedTuple

from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.formats import date_format, number_format
from django.utils.translation import gettext as _

from metadata.quality.groups import Summary
from metadata.quality.history import Day
from metadata.quality.report import Band, Year
from metadata.quality.scores import FIELDS
from metadata.quality.wording import CLASS_NAMES, FEATURE_NAMES, FIELD_NAMES

MOST_TICKS = 6
# Any more would run together into a thick line.
MOST_DOTS = 40


class Series(NamedTuple):
    name: str
    values: Sequence[float]


class Mark(NamedTuple):
    series: int
    x: float
    y: float
    width: float = 0
    height: float = 0
    hint: str = ""


@dataclass
class Chart:
    """Its figures as a table, and the marks that draw them."""

    heading: str  # of the table's first column
    labels: list[str]
    series: list[Series]
    show: Callable[[float], str]
    top: float = 1
    bars: list[Mark] = field(default_factory=list)
    lines: list[tuple[int, str]] = field(default_factory=list)  # a series and its points
    dots: list[Mark] = field(default_factory=list)
    ticks: list[tuple[float, str]] = field(default_factory=list)
    breaks: list[float] = field(default_factory=list)

    @property
    def rows(self) -> list[tuple[str, list[tuple[str, float]]]]:
        """Each label, with each series' value as text and as a percentage of the scale."""
        columns = zip(*(each.values for each in self.series), strict=True)
        return [
            (label, [(self.show(value), 100 * value / self.top) for value in values])
            for label, values in zip(self.labels, columns, strict=True)
        ]

    @property
    def levels(self) -> list[tuple[int, str]]:
        return [(25 * step, self.show(self.top * (4 - step) / 4)) for step in range(5)]


def percent(share: float) -> str:
    """Only all is 100%, and only none is 0%."""
    return f"{min(max(round(share * 100), 1), 99) if 0 < share < 1 else round(share * 100)}%"


def distribution(bands: Sequence[Band]) -> Chart:
    series = [
        Series(_("Normal score"), [band.normal for band in bands]),
        Series(_("Availability score"), [band.availability for band in bands]),
    ]
    labels = [f"{number_format(band.least, 1)}–{number_format(band.most, 1)}" for band in bands]
    top = _round_up(max(value for each in series for value in each.values))
    chart = _columns(Chart(_("Score"), labels, series, lambda n: intcomma(round(n)), top))
    chart.ticks = [(20 * step, number_format(step / 5, 1)) for step in range(6)]
    return chart


def by_class(classes: Mapping[bool | None, Summary]) -> Chart:
    series = [
        Series(f"{CLASS_NAMES[kind]} ({intcomma(found.records)})", list(found.fields.values()))
        for kind, found in classes.items()
    ]
    return Chart(_("Field"), [str(FIELD_NAMES[name]) for name in FIELDS], series, percent)


def importances(shares: Mapping[str, float]) -> Chart:
    ranked = sorted(shares, key=lambda name: -shares[name])
    series = [Series(_("Importance"), [shares[name] for name in ranked])]
    labels = [str(FEATURE_NAMES[name]) for name in ranked]
    return Chart(_("Feature"), labels, series, _score, shares[ranked[0]] or 1)


def by_year(years: Sequence[Year]) -> Chart:
    labels = [f"{each.year} ({intcomma(each.records)})" for each in years]
    series = [Series(_("With control"), [each.share for each in years])]
    chart = _columns(Chart(_("Year (records)"), labels, series, percent))
    ticks = [(100 * (n + 0.5) / len(years), str(each.year)) for n, each in enumerate(years)]
    chart.ticks = ticks[:: ceil(len(years) / MOST_TICKS) or 1]
    return chart


def over_time(days: Sequence[Day]) -> Chart:
    series = [
        Series(_("Normal score"), [day.normal for day in days]),
        Series(_("Availability score"), [day.availability for day in days]),
    ]
    chart = Chart(_("Day"), [date_format(day.day) for day in days], series, _score)
    if not days:
        return chart
    first, length = days[0].day, days[-1].day - days[0].day
    places = [5 + 90 * (day.day - first) / length if length else 50.0 for day in days]
    for number, each in enumerate(series):
        points = [
            Mark(number, x, 100 * (1 - value), hint=f"{label}: {_score(value)}")
            for x, value, label in zip(places, each.values, chart.labels, strict=True)
        ]
        chart.lines.append((number, " ".join(f"{dot.x:.2f},{dot.y:.2f}" for dot in points)))
        chart.dots += points if len(points) <= MOST_DOTS else points[-1:]
    chart.breaks = [
        x for x, (a, b) in zip(places[1:], pairwise(days), strict=True) if a.refit != b.refit
    ]
    ends = {places[n]: date_format(days[n].day, "SHORT_DATE_FORMAT") for n in (0, -1)}
    chart.ticks = list(ends.items())
    return chart


def _columns(chart: Chart) -> Chart:
    slot = 100 / (len(chart.labels) or 1)
    width = min(0.8 * slot / len(chart.series), 12)
    margin = (slot - width * len(chart.series)) / 2
    for place, (label, values) in enumerate(chart.rows):
        for number, (text, height) in enumerate(values):
            x = place * slot + margin + number * width
            chart.bars.append(Mark(number, x, 100 - height, width, height, f"{label}: {text}"))
    return chart


def _score(value: float) -> str:
    return number_format(f"{value:.2f}")


def _round_up(most: float) -> float:
    """A top for the scale whose quarters are round numbers."""
    quarter = max(most / 4, 1)
    unit = 10 ** floor(log10(quarter))
    return 4 * unit * ceil(quarter / unit)
