"""The YouTube Data API, within its developer policy. `retention.py` keeps the 30 days."""

from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from metadata.catalog.licences import YOUTUBE as STANDARD_LICENCE
from metadata.catalog.links import youtube_url
from metadata.catalog.source_names import YOUTUBE_API
from metadata.crawling.pacing import Caller, Wait, json_of, next_day
from metadata.crawling.replies import Node, at, count_at, day_at, list_at, text_at
from metadata.crawling.searching import SETTINGS, Searching, place_of, query_of
from metadata.crawling.service import Cursor, Limits, Reading, Request, Step, Stop
from metadata.crawling.storing import Found, Place
from metadata.sources.packs.fields import mappings, texts
from metadata.sources.record import Record, Rejection, Unreadable
from metadata.sources.tables.values import seconds
from metadata.sources.web import Failure

REFRESH_AFTER = timedelta(days=20)
AT_ONCE = 50  # the most ids that one call takes
PACIFIC = "America/Los_Angeles"
_CREATIVE_COMMONS = "creativeCommon"


class YouTube(Searching):
    label = _("YouTube")
    about = _("Searches by keyword. Its key is set by OERDASH_YOUTUBE_KEY.")
    usual_name = "YouTube"
    usual_address = "https://youtube.googleapis.com/youtube/v3"
    usual_limits = Limits(600, 100, PACIFIC)
    settings = SETTINGS | {
        "may_score": _("YouTube's policy bars that without its permission. They are shown anyway."),
        "per_day": _("Searches. YouTube allows 100 unless it has granted more."),
    }
    search_lane = "search"

    def fault(self) -> str:
        return "" if settings.YOUTUBE_KEY else "it needs a key in OERDASH_YOUTUBE_KEY"

    def secrets(self) -> list[str]:
        return [settings.YOUTUBE_KEY]

    def owner_name(self) -> str:
        return YOUTUBE_API

    def limits(self, lane: str) -> Limits:
        limits = super().limits(lane)
        return limits if lane == self.lane(self.search_lane) else limits._replace(per_day=None)

    def first(self, request: Request) -> list[Step]:
        old = self.source.items.filter(seen_at__lt=timezone.now() - REFRESH_AFTER)
        ids = list(old.values_list("identifier", flat=True)) if request.get("refresh") else []
        renewals = [
            Step(f"Renewing videos from number {n + 1}", {"ids": ids[n : n + AT_ONCE]})
            for n in range(0, len(ids), AT_ONCE)
        ]
        return renewals + super().first(request)

    def read(self, cursor: Cursor, web: Caller) -> Reading:
        return self._videos(cursor, web) if "ids" in cursor else self._search(cursor, web)

    def _search(self, cursor: Cursor, web: Caller) -> Reading:
        query = {"part": "snippet", "type": "video", "videoEmbeddable": "true"}
        query |= {"q": query_of(cursor), "maxResults": str(self.size(cursor))}
        query |= {"videoLicense": _CREATIVE_COMMONS} if self.source.open_only else {}
        query |= {"pageToken": cursor["token"]} if "token" in cursor else {}
        reply = self._call(web, "search", query)
        ids = [text_at(item, "id.videoId") for item in list_at(reply, "items")][:AT_ONCE]
        token = text_at(reply, "nextPageToken")
        steps = (
            [Step(f"Videos for “{query_of(cursor)}”", cursor | {"ids": ids})] if any(ids) else []
        )
        return Reading(next=steps + self.onward(cursor, len(ids), bool(token), token=token))

    def _videos(self, cursor: Cursor, web: Caller) -> Reading:
        ids, reading = cursor["ids"], Reading()
        videos = self.videos(list(filter(None, ids)), web)
        for index, name in enumerate(ids):
            if name not in videos:
                # Dead ones are left out without a word. If all are, it may be a fault instead.
                reading.gone += [name] if videos else []
            elif cause := self.objection(videos[name]):
                reading.rejected.append(Rejection(youtube_url(name), cause))
                reading.gone.append(name)
            else:
                place = place_of(cursor, index) if "keyword" in cursor else None
                reading.found.append(found_of(videos[name], place))
        return reading

    def videos(self, ids: list[str], web: Caller) -> dict[str, Node]:
        query = {"part": "snippet,contentDetails,status,statistics", "id": ",".join(ids)}
        items = list_at(self._call(web, "videos", query), "items")
        return {text_at(item, "id"): item for item in items}

    def objection(self, video: Node) -> str:
        if at(video, "status.embeddable") is False:
            return "it may not be embedded"
        if at(video, "status.madeForKids") is True:
            return "it is made for children, for whom YouTube has further rules"
        if text_at(video, "snippet.liveBroadcastContent") in ("live", "upcoming"):
            return "it is a live stream"
        if self.source.open_only and text_at(video, "status.license") != _CREATIVE_COMMONS:
            return "it has no open licence"
        return ""

    def _call(self, web: Caller, method: str, query: dict[str, str]) -> Any:
        reply = web.ask(f"{self.address}/{method}", query | {"key": settings.YOUTUBE_KEY})
        error = None
        with suppress(Failure):
            error = at(json_of(reply), "error") if reply.status >= 400 else None
        reasons = {text_at(each, "reason") for each in mappings(at(error, "errors"))}
        message = text_at(error, "message")
        is_daily = "rateLimitExceeded" in reasons and "per day" in str(error).lower()
        if is_daily or reasons & {"quotaExceeded", "dailyLimitExceeded"}:
            raise Wait(next_day(PACIFIC), "YouTube's quota for the day is spent")
        if reasons & {"rateLimitExceeded", "userRateLimitExceeded"}:
            raise Failure("YouTube asks for fewer requests", may_pass=True, reply=reply)
        if error and (
            reply.status in (401, 403) or "keyInvalid" in reasons or "API key" in message
        ):
            raise Stop(f"YouTube refused the key in OERDASH_YOUTUBE_KEY: {message}")
        return json_of(reply.checked())


def found_of(video: Node, place: Place | None = None) -> Found:
    name, snippet = text_at(video, "id"), at(video, "snippet")
    licences = {_CREATIVE_COMMONS: "CC BY", "youtube": STANDARD_LICENCE}
    record = Record(
        name,
        [youtube_url(name)],
        text_at(snippet, "title"),
        description=text_at(snippet, "description"),
        creator=text_at(snippet, "channelTitle"),
        language=text_at(snippet, "defaultAudioLanguage") or text_at(snippet, "defaultLanguage"),
        licence=licences.get(text_at(video, "status.license"), ""),
        published=day_at(snippet, "publishedAt"),
        subjects=texts(at(snippet, "tags")),
        # Asking in which languages costs as much quota as half a search.
        accessibility=["captions"] if text_at(video, "contentDetails.caption") == "true" else [],
        is_video=True,
    )
    with suppress(Unreadable):
        record.duration = seconds(text_at(video, "contentDetails.duration"))
    counts = at(video, "statistics")
    return Found(
        name, record, count_at(counts, "viewCount"), count_at(counts, "likeCount"), place=place
    )
