"""Link checks, as a source that operators schedule and watch like any other."""

from collections import defaultdict

from django.conf import settings
from django.utils.translation import gettext_lazy as _

from metadata.catalog.links import Link, Player, parse_link
from metadata.crawling.models import Lane, Page, Run, Source
from metadata.crawling.pacing import Caller
from metadata.crawling.service import (
    Counts,
    Cursor,
    Limits,
    Reading,
    Request,
    Service,
    Step,
    Stop,
)
from metadata.crawling.services.youtube import AT_ONCE
from metadata.links import asking, choosing, verdicts
from metadata.links.rules import PLATFORMS, WORKING, Finding
from metadata.links.verdicts import Result
from metadata.sources.record import Rejection
from metadata.sources.web import Failure
from oerdash.background.progress import printable

USUAL_LINKS, MOST_LINKS, MOST_SUSPECTS = 2000, 20_000, 200
PER_PAGE = 10
# After so many links in a row, the rest of a page do not each wait for the same silent host.
PATIENCE = 3
TIMED_OUT = "the server did not answer in time"


class LinkChecks(Service):
    label = _("Link checks")
    about = _("Checks the catalogue's links, takes out the dead, and brings back what recovers.")
    usual_name = "Link checks"
    usual_schedule = Source.Schedule.DAILY
    usual_limits = Limits(60)
    settings = {
        "per_minute": _("To each host."),
        "options": _('{"links": 2000} is how many links a run checks, up to 20,000.'),
    }

    @property
    def size(self) -> int:
        options = self.source.options or {}
        size = options.get("links", USUAL_LINKS) if isinstance(options, dict) else 0
        return size if isinstance(size, int) and 0 < size <= MOST_LINKS else 0

    def fault(self) -> str:
        return "" if self.size else f'its option "links" must be from 1 to {MOST_LINKS}'

    def limits(self, lane: str) -> Limits:
        return Limits(self.source.per_minute or self.usual_limits.per_minute)

    def secrets(self) -> list[str]:
        return [settings.YOUTUBE_KEY]

    def first(self, request: Request) -> list[Step]:
        is_follow_up = request.get("refresh")
        chosen = choosing.suspects(MOST_SUSPECTS) if is_follow_up else choosing.in_turn(self.size)
        by_host, api = defaultdict(list), asking.youtube_api()
        for pk, url in (chosen | choosing.controls() if chosen else {}).items():
            by_host[asking.host_of(parse_link(url))].append([pk, url])
        steps = []
        for host, links in by_host.items():
            lane = Lane.name_for(settings.OEMBED[host]) if host in PLATFORMS else host
            size = PER_PAGE
            if api and host == Player.YOUTUBE:
                lane, size = api.lane(), AT_ONCE
            for start in range(0, len(links), size):
                page = links[start : start + size]
                label = f"{host}: links {start + 1} to {start + len(page)}"
                # A host that turns us away does not fail the run.
                steps.append(Step(label, {"links": page}, lane, optional=size == PER_PAGE))
        return steps

    def read(self, cursor: Cursor, web: Caller) -> Reading:
        links = [parse_link(url) for _pk, url in cursor["links"]]
        answers = _answers(links, web)
        found = [
            (pk, Result(url, asking.host_of(link), finding, printable(cause)))
            for (pk, url), link, (finding, cause) in zip(
                cursor["links"], links, answers, strict=True
            )
        ]
        failed = [each for _pk, each in found if each.finding not in WORKING]
        return Reading(found, rejected=[Rejection(each.url, each.detail) for each in failed])

    def store(self, reading: Reading) -> Counts:
        back = verdicts.note_checks(dict(reading.found))
        return Counts(updated=back, unchanged=len(reading.found) - len(reading.rejected) - back)

    def finish(self, run: Run) -> None:
        # They have had their turn, or a host that always refuses would fill every run.
        for page in run.pages.filter(state=Page.State.FAILED):
            verdicts.note_checks(
                {
                    pk: Result(url, asking.host_of(parse_link(url)), Finding.UNKNOWN, page.error)
                    for pk, url in page.cursor["links"]
                }
            )
        taken_out, set_aside = verdicts.weigh_failures(run.created_at)
        run.removed += taken_out
        if set_aside:
            run.remark = (
                f"Failures not counted: {set_aside}. Nothing like them worked,"
                " so the fault may lie with this server's network."
            )


def _answers(links: list[Link], web: Caller) -> list[asking.Answer]:
    if links[0].player is Player.YOUTUBE and (api := asking.youtube_api()):
        try:
            return asking.ask_youtube(api, links, web)
        except Stop as stop:
            # A wrong key says nothing of the other hosts' pages.
            raise Failure(str(stop)) from None
    answers: list[asking.Answer] = []
    for link in links:
        last = answers[-PATIENCE:]
        is_silent = last == [(Finding.UNREACHABLE, TIMED_OUT)] * PATIENCE
        answers.append(last[0] if is_silent else asking.ask(link, web))
    return answers
