"""Skills' descriptions from Wikipedia, through its action API."""

import re
from collections.abc import Iterator
from textwrap import shorten
from urllib.parse import quote

from django.conf import settings as site
from django.utils.translation import gettext_lazy as _

from metadata.crawling.pacing import Caller, json_of, unexpected
from metadata.crawling.replies import Node, at, list_at, text_at
from metadata.crawling.service import Counts, Cursor, Limits, Reading, Request, Service, Step, Stop
from metadata.sources.packs.fields import mapping, mappings
from metadata.sources.record import Rejection
from metadata.sources.text import from_html
from metadata.sources.web import Failure
from oerdash.background.progress import printable
from recommender.crawling import articles
from recommender.skills import senses
from recommender.skills.models import MAX_TITLE, Skill

PATH = "/w/api.php"
TITLES_AT_ONCE = 50
EXTRACTS_AT_ONCE = 20
MAX_TEXT = 500  # characters
WITHOUT_CONTACT = 10  # requests a minute
_QUERY = {
    "action": "query",
    "format": "json",
    "formatversion": 2,
    "prop": "extracts|pageprops",
    "ppprop": "disambiguation|wikibase-shortdesc",
    "exintro": 1,
    "explaintext": 1,
    "exlimit": EXTRACTS_AT_ONCE,
    "redirects": 1,
}
# A formula comes as an indented line for each symbol, and then as TeX.
_TEX = re.compile(r"\{\\(?:display|text)style .*")
_SYMBOL_BREAK = re.compile(r"\n(?: +\n)*(?= )")
# Where a footnote ended a paragraph, the next follows without a space.
_PARAGRAPH_END = re.compile(r"\n|(?<=[a-z]{2}\.)(?=[A-Z][a-z]+ )")
_SENTENCES = re.compile(r".{100,}[a-z)]{3}\.(?= [A-Z])")


class Wikipedia(Service):
    label = _("Wikipedia")
    about = _("Fetches a description for each skill. It is sent the names of learners' new skills.")
    usual_name = "Wikipedia"
    usual_address = "https://en.wikipedia.org"
    usual_limits = Limits(120)
    takes_skills = True

    def limits(self, lane: str) -> Limits:
        limits = super().limits(lane)
        is_free = site.CONTACT or self.source.per_minute
        return limits if is_free else limits._replace(per_minute=WITHOUT_CONTACT)

    def first(self, request: Request) -> list[Step]:
        batches: list[list[int]] = []
        room = 0
        for skill in articles.skills_for(request):
            needed = len(_titles(skill))
            if needed > room or not batches:
                batches.append([])
                room = TITLES_AT_ONCE
            batches[-1].append(skill.pk)
            room -= needed
        # No names here: a skill may be private.
        return [Step(f"Skills, part {n}", {"skills": ids}) for n, ids in enumerate(batches, 1)]

    def read(self, cursor: Cursor, web: Caller) -> Reading:
        skills = list(articles.wanted_skills().filter(pk__in=cursor["skills"]))
        titles = list(dict.fromkeys(title for skill in skills for title in _titles(skill)))
        entries: dict[str, senses.Entry] = {}
        for start in range(0, len(titles), TITLES_AT_ONCE):
            entries |= self._entries(titles[start : start + TITLES_AT_ONCE], web)
        reading = Reading()
        for skill in skills:
            lookup = articles.Lookup(skill.pk, articles.asked_for(skill))
            chosen = articles.chosen_title(skill)
            if entry := entries.get(chosen) if chosen else senses.choose(_subject(skill), entries):
                text = _opening(entry.text)
                lookup = lookup._replace(title=entry.title, text=text, url=self._url(entry))
            else:
                name = skill.name if skill.listed else "An unlisted skill"
                why = "its title names no article" if chosen else "no article is clearly about it"
                reading.rejected.append(Rejection(name, why))
            reading.found.append(lookup)
        return reading

    def store(self, reading: Reading) -> Counts:
        counts = Counts()
        for lookup in reading.found:
            articles.keep(lookup, counts)
        return counts

    def _url(self, entry: senses.Entry) -> str:
        path = quote(entry.title.replace(" ", "_"), safe="/:(),")
        return f"{self.address.removesuffix(PATH)}/wiki/{path}"

    def _entries(self, titles: list[str], web: Caller) -> dict[str, senses.Entry]:
        """By the title that was asked for."""
        pages: dict[str, Node] = {}
        moves: dict[str, str] = {}
        for reply in self._replies(titles, web):
            for page in list_at(reply, "query.pages"):
                pages.setdefault(text_at(page, "title"), {}).update(page)
            for kind in ("normalized", "redirects"):
                for move in mappings(at(reply, f"query.{kind}")):
                    # A redirect to a section leads to an article that opens with something else.
                    to = "" if move.get("tofragment") else text_at(move, "to")
                    moves[text_at(move, "from")] = to
        found = {title: _entry(pages.get(_followed(title, moves), {})) for title in titles}
        return {title: entry for title, entry in found.items() if entry}

    def _replies(self, titles: list[str], web: Caller) -> Iterator[Node]:
        query = _QUERY | {"titles": "|".join(titles)}
        for _turn in range(len(titles)):
            reply = web.ask(self.address.removesuffix(PATH) + PATH, query)
            if reply.status == 403:
                raise Stop("the server answered 403 Forbidden: is OERDASH_CONTACT set?")
            data = mapping(json_of(reply.checked()))
            if code := text_at(data, "error.code"):  # It comes with status 200.
                raise Failure(f"the server answered {code[:50]!r}", may_pass=True, reply=reply)
            yield data
            if not (further := text_at(data, "continue.excontinue")):
                return
            query |= {"excontinue": further, "continue": text_at(data, "continue.continue")}
        raise unexpected("it never ends")


def _subject(skill: Skill) -> senses.Subject:
    terms = [*skill.keywords, *skill.context]
    return senses.Subject(skill.names, skill.field, skill.description, terms)


def _titles(skill: Skill) -> list[str]:
    if chosen := articles.chosen_title(skill):
        return [chosen]
    return [title for group in senses.titles_for(_subject(skill)) for title in group]


def _followed(title: str, moves: dict[str, str]) -> str:
    for _turn in moves:  # Redirects may form a ring.
        if title not in moves:
            break
        title = moves[title]
    return title


def _entry(page: Node) -> senses.Entry | None:
    marks = mapping(page.get("pageprops"))
    # The mark's value is an empty string.
    if page.get("ns") != 0 or "missing" in page or "disambiguation" in marks:
        return None
    text = _SYMBOL_BREAK.sub("", _TEX.sub("", printable(text_at(page, "extract")[:50_000])))
    lines = (" ".join(line.split()) for line in from_html(text).splitlines())
    title = printable(text_at(page, "title"))[:MAX_TITLE]
    entry = senses.Entry(
        title, "\n".join(filter(None, lines)), text_at(marks, "wikibase-shortdesc")
    )
    return entry if senses.is_article(entry) else None


def _opening(text: str) -> str:
    """Its first paragraph, without the brackets from which a pronunciation was taken."""
    paragraph = _PARAGRAPH_END.split(text)[0].replace(" (listen)", "")
    paragraph = re.sub(r" \([\s;,]*\)|(?<=\()[\s;,]+", "", paragraph)
    if len(paragraph) > MAX_TEXT and (whole := _SENTENCES.match(paragraph[:MAX_TEXT])):
        return whole[0]
    return shorten(paragraph, MAX_TEXT, placeholder=" …")
