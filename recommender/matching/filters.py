"""Searching and filtering videos, for the page and the API alike."""

from typing import Any

import django_filters as filters
from django import forms
from django.db.models import Case, Exists, F, OuterRef, Q, QuerySet, Subquery, When
from django.db.models.functions import Coalesce
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema_field

from metadata.catalog import moments, search
from metadata.catalog.distinct import present
from metadata.catalog.licences import Openness
from metadata.catalog.models import Level, Resource, Series
from metadata.catalog.source_names import source_name
from metadata.catalog.text import phrases_in
from oerdash.accounts.languages import language_code, language_name
from oerdash.prepared import prepared
from recommender.matching import hitlists
from recommender.matching.hitlists import Listed, word_key
from recommender.matching.models import Match
from recommender.matching.results import MANY, Results, best_first
from recommender.skills.models import Skill

LENGTHS = {
    "short": (_("Under 10 minutes"), Q(duration__lt=600)),
    "medium": (_("10 to 30 minutes"), Q(duration__range=(600, 1800))),
    "long": (_("Over 30 minutes"), Q(duration__gt=1800)),
}
LICENCES = {
    "open": (_("Any open licence"), Q(openness__gte=Openness.LIMITED)),
    "free": (_("Free for any use"), Q(openness=Openness.OPEN)),
    "closed": (_("Not open"), Q(openness=Openness.CLOSED)),
    "unstated": (_("Not stated"), Q(openness=Openness.UNSTATED)),
}
# Among equally relevant videos, a lesson beats a talk and an open licence a closed one.
_BOOST = Case(When(series__kind=Series.Kind.COURSE, then=1.25), default=1.0) + F("openness") * 0.01
# `travel` is a resource's travel-well standing, if it has one.
TRAVELS = {
    "well": (_("Travels well"), Q(travel__shown=True, travel__value__gt=0)),
    "likely": (_("Likely to travel"), Q(travel__shown=True, travel__likely=True)),
}
TRAVEL_VALUE = Coalesce("travel__value", 0)
# It multiplies relevance by less than 1.2, which reorders close results and leaves a passing
# mention below a title. A value of 30 earns half of that.
_TRAVEL_BOOST = 1.2 - 0.2 * 30 / (TRAVEL_VALUE + 30.0)
WEIGHT = _BOOST * _TRAVEL_BOOST


def _choice(
    label: Any, options: dict[str, tuple[Any, Q]], method: Any = None
) -> filters.ChoiceFilter:
    return filters.ChoiceFilter(
        label=label,
        empty_label=_("Any"),
        choices=[(value, text) for value, (text, _condition) in options.items()],
        method=method or (lambda videos, _name, value: videos.filter(options[value][1])),
    )


def _later(videos: QuerySet[Resource], *_arguments: Any) -> QuerySet[Resource]:
    """Words, skill, level, travel and order depend on each other: see `filter_queryset`."""
    return videos


def _of_each_hit(condition: Q) -> Q:
    """PostgreSQL expects a thousand hits for any word, and would read the whole other table."""
    return Q(pk=Subquery(Resource.objects.filter(condition, pk=OuterRef("pk")).values("pk")[:1]))


def _caption_choice(text: str) -> str:
    known = {"any": "any", "true": "any", "none": "none", "false": "none"}
    return known.get(text.lower()) or language_code(text)


def _with_captions(videos: QuerySet[Resource], _name: str, text: str) -> Any:
    if (choice := _caption_choice(text)) == "any":
        return videos.exclude(caption_codes="")
    if choice == "none":
        return videos.filter(caption_codes="")
    return videos.filter(caption_codes__contains=f" {choice} ")


@prepared
def _skill_menu(user: Any, chosen: int) -> QuerySet[Skill, Any]:
    """A skill with no videos is on it only when a link has chosen it."""
    skills = Skill.objects.visible_to(user)
    return (skills.worth_browsing() | skills.filter(pk=chosen)).values_list("pk", "name")


class VideoFilter(filters.FilterSet):
    _form_class: Any = None

    q = filters.CharFilter(
        label=_("Words to find"),
        max_length=500,
        method=_later,
    )
    skill = filters.ModelChoiceFilter(
        label=_("Skill"), empty_label=_("Any"), queryset=Skill.objects.all(), method=_later
    )
    level = filters.ChoiceFilter(
        label=_("Level"),
        empty_label=_("Any"),
        choices=[(level.name.lower(), level.label) for level in Level],
        method=_later,
    )
    extend_schema_field(OpenApiTypes.INT)(skill)
    language = filters.CharFilter(
        label=_("Language"),
        max_length=50,
        method=lambda videos, _name, text: videos.filter(
            likely_language=language_code(text) or "?"
        ),
        widget=forms.Select,
    )
    length = _choice(_("Length"), LENGTHS)
    licence = _choice(_("Licence"), LICENCES)
    source = filters.CharFilter(label=_("Source"), widget=forms.Select)
    captions = filters.CharFilter(
        label=_("Captions"),
        help_text="A language; `any` or `true` for any; `none` or `false` for videos without.",
        max_length=50,
        method=_with_captions,
        widget=forms.Select,
    )
    travels = _choice(_("Travel"), TRAVELS, _later)
    sort = filters.ChoiceFilter(
        label=_("Order"),
        empty_label=_("Best match"),
        choices=[("travel", _("Travels best"))],
        method=_later,
    )
    series = filters.ModelChoiceFilter(queryset=Series.objects.all(), widget=forms.HiddenInput)

    def __init__(self, data: Any = None, queryset: Any = None, request: Any = None) -> None:
        # django-filter would copy its filters and make a form class, for a fifth of a search.
        self.is_bound, self.data, self.form_prefix = data is not None, data or {}, None
        self.queryset, self.request, self.filters = queryset, request, self.base_filters
        if request and self.data.get("skill"):
            self.form.fields["skill"].queryset = Skill.objects.visible_to(request.user)

    def get_form_class(self) -> type[forms.Form]:
        if not VideoFilter._form_class:
            VideoFilter._form_class = super().get_form_class()
        return VideoFilter._form_class

    def filter_queryset(self, queryset: QuerySet[Resource]) -> QuerySet[Resource]:
        videos = super().filter_queryset(queryset)
        data = self.form.cleaned_data
        level = {"level": Level[data["level"].upper()]} if data.get("level") else {}
        order: list[Any] = ["position", "pk"] if data.get("series") else ["pk"]
        beside_words = _of_each_hit if data.get("q") else Q
        if skill := data.get("skill"):
            # One filter call, so that skill and level describe the same match.
            same_match = {f"matches__{k}": v for k, v in (level | {"skill": skill}).items()}
            videos = videos.filter(**same_match).annotate(level=F("matches__level"))
            order = ["-matches__fit", "level", "-openness", "series", "position", "pk"]
        elif level:
            matches = Match.objects.filter(resource=OuterRef("pk"), skill__listed=True, **level)
            videos = videos.filter(beside_words(Q(Exists(matches))))
        if data.get("travels"):
            videos = videos.filter(beside_words(TRAVELS[data["travels"]][1]))
        if text := data.get("q"):
            order, self.before_words = best_first(WEIGHT), videos
            videos = search.with_all_words(videos, text, search.Scope.QUICK)
        if data.get("sort"):
            order.insert(0, TRAVEL_VALUE.desc())
        return videos.order_by(*order)

    def results(self) -> Any:
        """To be counted and cut into pages. The form must be valid."""
        if (listed := self._listed()) is not None:
            return listed
        videos, data = self.qs, self.form.cleaned_data
        if not data.get("q") or data.get("sort"):
            return videos
        return Results(videos, self.before_words, data["q"], WEIGHT)

    def list_keys(self) -> list[str]:
        """The hit lists of all but the words. The skill's comes last."""
        data = {name: value for name, value in self.form.cleaned_data.items() if value}
        data.pop("q", None)
        if "language" in data:
            data["language"] = language_code(data["language"])
        if "captions" in data:
            data["captions"] = _caption_choice(data["captions"])
        if skill := data.pop("skill", None):
            matched = skill.matched_at and skill.matched_at.timestamp()
            data["skill"] = f"{skill.pk} {matched} {data.pop('level', '')}"
        return ["shown", *(f"{name}={value}" for name, value in data.items())]

    def _listed(self) -> Listed | None:
        data, keys = self.form.cleaned_data, self.list_keys()
        phrases = phrases_in(data["q"])
        if data["series"] or (data["q"] and {len(phrase) for phrase in phrases} != {1}):
            return None
        best = [word_key(word) for (word,) in phrases] or (keys[-1:] if data["skill"] else [])
        found = hitlists.find(keys, ["sort=travel"] if data["sort"] else [], best)
        if found and phrases and len(found) <= MANY and not data["sort"]:
            found.lift(moments.lifts_for(data["q"]))
        return found

    def offer_choices(self) -> None:
        """Fill the page's menus with what the catalogue holds."""

        def named(codes: Any) -> list[tuple[str, str]]:
            names = {language_name(code, get_language()): code for code in codes}
            return [(names[name], name) for name in sorted(names)]

        menus: dict[str, list[Any]] = {
            "language": named(present("likely_language")),
            "source": [(source, source_name(source)) for source in present("source")],
            "captions": [
                ("any", _("In any language")),
                *named(" ".join(present("caption_codes")).split()),
            ],
        }
        chosen = None if "skill" in self.errors else self.form.cleaned_data["skill"]
        menus["skill"] = _skill_menu(self.request.user, chosen.pk if chosen else 0)
        for name, choices in menus.items():
            nothing = _("Not needed") if name == "captions" else _("Any")
            self.form.fields[name].widget.choices = [("", nothing), *choices]
