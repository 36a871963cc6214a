"""A goal's card on the learning tab. Drawing is most of that page's time, so each is kept."""

from dataclasses import dataclass
from hashlib import blake2b
from secrets import token_hex

from django.core.cache.backends.locmem import LocMemCache
from django.db.models import Model
from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from recommender.learning.models import SkipReason, Stage
from recommender.learning.paths.hours import Planner
from recommender.learning.recommend import Next
from recommender.matching.tasks import catalogue_is_growing

_DRAWN = LocMemCache("cards", {"TIMEOUT": 3600, "OPTIONS": {"MAX_ENTRIES": 2000}})
# Stands in for the CSRF token, which belongs to one request.
_TOKEN = token_hex()


@dataclass(frozen=True)
class Card:
    """All that its template may show."""

    step: Next
    seconds_left: int
    is_short: bool
    offers_placement: bool
    is_growing: bool

    @property
    def key(self) -> str:
        goal, video = self.step.goal, self.step.resource
        rows = [goal, goal.skill, video, video and video.series]
        shown = (get_language(), self, [_fields(row) for row in rows if row])
        return blake2b(repr(shown).encode()).hexdigest()


def _fields(row: Model) -> list[object]:
    return [value for name, value in vars(row).items() if not name.startswith("_")]


def draw_cards(request: HttpRequest, steps: list[Next], planner: Planner) -> SafeString:
    is_growing = any(not (s.resource or s.goal.reached) for s in steps) and catalogue_is_growing()
    html = "".join(_drawn(_card(step, planner, is_growing)) for step in steps)
    return mark_safe(html.replace(_TOKEN, get_token(request)))


def _card(step: Next, planner: Planner, is_growing: bool) -> Card:
    goal = step.goal
    if goal.reached:
        return Card(step, 0, False, False, is_growing)
    plan, has_topics = planner.plan(goal.skill), planner.shelf(goal.skill).has_topics
    is_new = goal.level == goal.start_level and not (goal.progress or planner.ticks[goal.skill_id])
    return Card(step, plan.seconds, plan.is_short, is_new and has_topics, is_growing)


def _drawn(card: Card) -> str:
    context = {"card": card, "stages": Stage, "skip_reasons": SkipReason, "csrf_token": _TOKEN}
    return str(
        _DRAWN.get_or_set(card.key, lambda: render_to_string("learning/_goal.html", context))
    )
