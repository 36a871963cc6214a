"""Suggesting a video, and deciding on it. No request leaves the server from here."""

from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from metadata.catalog.links import BadLink, Link, parse_link
from metadata.catalog.models import Resource
from metadata.review.reports import CURATORS_TAKE
from metadata.sources.described import one_line
from oerdash.accounts import rates
from oerdash.accounts.models import User
from recommender.learning.credits import take_turn
from recommender.skills.models import Skill
from recommender.suggesting import lookup
from recommender.suggesting.models import Suggestion
from recommender.suggesting.tasks import read_soon

WAITING = 25

State = Suggestion.State
_UNDECIDED = [State.WAITING, State.NEEDS_TITLE]


def checked_link(text: str) -> Link:
    try:
        link = parse_link(text)
    except BadLink as error:
        raise ValidationError(str(error)) from None
    if link.is_playlist:
        raise ValidationError(_("This is the link of a playlist, not of one video."))
    return link


@transaction.atomic
def suggest(
    user: User, url: str, title: str = "", skill: Skill | None = None, note: str = ""
) -> Suggestion | Resource:
    """The resource, if the catalogue has it. To a learner, a hidden one is like any new link."""
    link = checked_link(url)
    known = lookup.resource_at(link)
    if known and (user.is_staff or not known.hidden):
        return known
    take_turn(user)
    key = link.part if link.has_fragment else link.key
    if same := lookup.own(user).filter(key=key, state__in=Suggestion.OPEN).first():
        return give_title(same, title) if title and same.state == State.NEEDS_TITLE else same
    if not user.is_staff:
        _refuse_a_flood(user)
    made = Suggestion.objects.create(
        user=user,
        url=link.url,
        key=key,
        title=one_line(title),
        skill=skill,
        note=one_line(note),
        is_accepted=user.is_staff,
        teaches=user.is_staff and bool(skill and skill.listed),
        curator=user if user.is_staff else None,
    )
    read_soon(made.pk)
    return made


def _refuse_a_flood(user: User) -> None:
    own = lookup.own(user)
    rates.count("suggestion", user)
    if own.filter(state__in=[State.READING, State.WAITING]).count() >= WAITING:
        refusal = _("%d of your suggestions are still waiting for a curator.") % WAITING
        raise rates.TooMany(refusal, CURATORS_TAKE)


def give_title(suggestion: Suggestion, title: str) -> Suggestion:
    if not (title := one_line(title)):
        raise ValidationError(_("Give the video's title."))
    # A learner's words reach the catalogue only once a curator has seen them.
    is_own = suggestion.user.is_staff and suggestion.is_accepted
    state = State.READING if is_own else State.WAITING
    return _change(suggestion, [State.NEEDS_TITLE], state=state, title=title, is_accepted=is_own)


def accept(user: User, suggestion: Suggestion, teaches: bool, title: str = "") -> Suggestion:
    """`teaches` is a judgement that it teaches its skill. `title` is for one that has none."""
    known = lookup.resource_at(parse_link(suggestion.url))
    if known and known.hidden:
        raise ValidationError(_("The catalogue has it as “%s”, hidden. Show that first.") % known)
    title = one_line(title) or suggestion.title
    if suggestion.state == State.NEEDS_TITLE and not title:
        raise ValidationError(_("Give the video's title."))
    teaches = teaches and bool(suggestion.skill and suggestion.skill.listed)
    fields = {"is_accepted": True, "curator": user, "teaches": teaches, "title": title}
    return _change(suggestion, _UNDECIDED, state=State.READING, **fields)


def decline(user: User, suggestion: Suggestion, answer: str = "") -> Suggestion:
    fields = {"curator": user, "answer": one_line(answer), "details": {}}
    return _change(suggestion, _UNDECIDED, state=State.DECLINED, **fields)


@transaction.atomic
def _change(suggestion: Suggestion, before: list[State], **fields: Any) -> Suggestion:
    if not Suggestion.objects.filter(pk=suggestion.pk, state__in=before).update(**fields):
        raise ValidationError(_("This suggestion has moved on meanwhile. Nothing was changed."))
    suggestion.refresh_from_db()
    if suggestion.state == State.READING:
        read_soon(suggestion.pk)
    return suggestion
