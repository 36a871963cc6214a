"""A path as a Markdown checklist and as a calendar."""

from collections.abc import Callable
from datetime import datetime, time, timedelta
from math import ceil
from uuid import NAMESPACE_URL, uuid5

from django.http import HttpResponse
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.text import slugify
from django.utils.translation import gettext as _

from metadata.catalog.models import Resource
from metadata.catalog.templatetags.catalog import clock
from metadata.exchange.export.plain import download, markdown_text, one_line
from recommender.learning.models import Goal
from recommender.learning.paths.hours import week_of
from recommender.learning.paths.outline import Path, State, Step, path_of
from recommender.learning.paths.schedule import Piece
from recommender.paths.templatetags.paths import in_minutes, span

Absolute = Callable[[str], str]
USUAL_TIME = time(18)


def _link(goal: Goal, video: Resource, absolute: Absolute) -> str:
    return absolute(f"{video.get_absolute_url()}?goal={goal.pk}")


def _download(goal: Goal, content: str | bytes, kind: str, extension: str) -> HttpResponse:
    name = f"{slugify(goal.skill.name, allow_unicode=True) or 'skill'}-path.{extension}"
    return download(name, content, kind)


def checklist(goal: Goal, absolute: Absolute) -> HttpResponse:
    path = path_of(goal)
    lines = [f"# {markdown_text(goal.skill)}", "", " ".join(_summary(goal, path))]
    if path.prerequisites:
        lines += ["", f"## {_('Before you start')}", ""]
        lines += [_item(each.is_met, markdown_text(each.skill)) for each in path.prerequisites]
    for part in path.parts:
        beyond = f" ({_('beyond your target')})" if part.level >= goal.target else ""
        lines += ["", f"## {part.level.label}{beyond}", ""]
        for step in part.steps:
            lines += _step(goal, step, absolute)
        if part.has_check:
            lines.append(_item(False, _("Pass the check for this level")))
    return _download(goal, "\n".join([*lines, ""]), "text/markdown", "md")


def _summary(goal: Goal, path: Path) -> list[str]:
    levels = {"level": goal.get_level_display(), "target": goal.get_target_display()}
    sentences = [_("Level: %(level)s. Target: %(target)s.") % levels]
    if path.finish:
        sentences.append(
            _("About %(left)s left. At %(weekly)s a week you finish on %(day)s.")
            % {
                "left": span(path.plan.seconds),
                "weekly": in_minutes(goal.user.weekly_minutes),
                "day": date_format(path.finish),
            }
        )
    if path.plan.untimed:
        sentences.append(_("Where a video has no stated length, it is guessed."))
    if path.plan.is_short:
        sentences.append(_("There are not yet enough videos to reach your target."))
    return sentences


def _item(done: bool, text: str) -> str:
    return f"- [{'x' if done else ' '}] {text}"


def _step(goal: Goal, step: Step, absolute: Absolute) -> list[str]:
    is_plain = step.state in (State.TO_DO, State.STARTED, State.COVERED)
    note = "" if is_plain else f" ({step.state.label.lower()})"
    to_watch = step.planned or ([step.video] if step.state == State.OPTIONAL and step.video else [])
    lines = [_item(step.is_done, f"**{markdown_text(step.name)}**{note}")]
    for video in [*step.watched, *to_watch]:
        length = f", {span(video.duration)}" if video.duration else ""
        link = f"[{markdown_text(video.title)}]({_link(goal, video, absolute)})"
        lines.append(f"  {_item(video in step.watched, link + length)}")
    return lines


def calendar(goal: Goal, absolute: Absolute, at: time | None = None) -> HttpResponse:
    """Times have no zone, so that a session is at that hour wherever the learner is."""
    from icalendar import Calendar, Event  # 7 MB, which most web processes never need

    planned, now = path_of(goal).planned, timezone.now()
    sessions = week_of(goal.user).spread([seconds for _video, seconds in planned])
    title = _("Study %s") % one_line(goal.skill)
    document = Calendar(prodid="-//OERdash//Paths//EN", version="2.0")
    for done, session in enumerate(sessions):
        event = Event()
        # Counted from the end, so that a later export updates the sessions that are left.
        identity = f"{goal.pk}/{goal.created_at.isoformat()}/{len(sessions) - done}"
        event.add("uid", str(uuid5(NAMESPACE_URL, identity)))
        event.add("sequence", int((now - goal.created_at).total_seconds()))
        event.add("dtstamp", now)
        start = datetime.combine(session.day, USUAL_TIME if at is None else at)
        event.add("dtstart", start)
        event.add("dtend", start + timedelta(minutes=ceil(session.seconds / 60)))
        event.add("summary", title)
        notes = [_piece(goal, piece, *planned[piece.index], absolute) for piece in session.pieces]
        event.add("description", "\n\n".join(notes))
        event.add("url", _link(goal, planned[session.pieces[0].index][0], absolute))
        document.add_component(event)
    return _download(goal, document.to_ical(), "text/calendar", "ics")


def _piece(goal: Goal, piece: Piece, video: Resource, seconds: int, absolute: Absolute) -> str:
    stretch = span(seconds) if video.duration else _("length unknown")
    if video.duration and piece.end - piece.start < seconds:
        stretch = _("%(start)s to %(end)s") % {"start": clock(piece.start), "end": clock(piece.end)}
    # Some calendars show a description as HTML.
    title = one_line(video.title).translate(str.maketrans("<>", "‹›"))
    return f"{title} ({stretch})\n{_link(goal, video, absolute)}"
