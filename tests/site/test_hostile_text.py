"""Markup and script links stay text in every page, feed and file. See world.py for the text."""

import re
from html import unescape
from urllib.parse import urlencode

import pytest
from django.contrib import admin as admin_site
from django.utils.html import escape
from markdown_it import MarkdownIt

from tests import builders
from tests.site.walking import Caller, asked_for, readers
from tests.site.world import SCRIPT, text

LINKS = {"href", "src", "action", "formaction", "poster", "data", "xlink:href", "hx-get", "hx-post"}
# Further views of some pages.
VARIANTS = """
    search/?q=pottery search/?q=caption search/?q=chapter skills/?q=pottery jobs/?q=job
    curate/tags/?state=recent curate/review/{video}/?closed curate/judge/?again=on
    watch/{video}/tags/?edit=note-{note} watch/{video}/?goal={goal} goals/{goal}/check/
"""
# What must have been on some page, or the walk proves nothing about it.
SHOWN = """
    title description creator source unit licence subjects caption chapter series dubbed invalid
    skillname skilldescription alias field topic needed article extract text answer ownskill
    learnername learneroccupation learnerregion teachertag learnertag learnertagdescription
    privatenote exercise instructions expertanswer studentanswer importedname
    endorsement edited reportnote suggestedtitle suggestednote suggestedcreator health file column
    row advert board job crawled where reason remark error packerror whisper asked sent
"""


def leaks(html):
    """The elements that hostile text made or changed."""
    found = []
    for tag, attributes in builders.elements(html):
        # Browsers drop white space and control characters from a link.
        links = [
            re.sub(r"[\0- ]", "", v or "").lower() for k, v in attributes.items() if k in LINKS
        ]
        if (
            tag.startswith("zq")
            or any(name.lstrip("\"'").startswith("zq") for name in attributes)
            or any(link.startswith(("javascript:", "data:", "//zq")) for link in links)
        ):
            found.append((tag, attributes))
    return found


def as_markup(answer):
    """What a browser, a feed reader or a Markdown viewer would make of it."""
    kind, body = answer.response.get("Content-Type", ""), answer.body.decode(errors="replace")
    if "markdown" in kind:
        return MarkdownIt("commonmark").render(body)
    if "atom" in kind:
        return body + "".join(map(unescape, re.findall(r'type="html">(.*?)</', body, re.DOTALL)))
    if re.search("html|xml$|svg|vtt", kind.partition(";")[0]):
        return body
    assert "zq" not in body or answer.response["X-Content-Type-Options"] == "nosniff"
    return ""


def views(world):
    """Each page as its least and most able reader, then with hostile text sent to it."""
    for pattern, callers in readers(world):
        address, people = world.address(pattern), list(callers.values())
        for call in dict.fromkeys([*people[:2], people[-1]]):
            with asked_for() as names:
                answer = call("GET", address)
            yield pattern, answer
        if pattern.startswith("api/v1/"):
            continue
        for name in names["GET"]:
            query = urlencode({name: text("asked")})
            yield f"{pattern}?{name}", call("GET", f"{address.partition('?')[0]}?{query}")
        with asked_for() as names:
            call("POST", address, {"x": ""})
        if names["POST"]:
            sent = dict.fromkeys(names["POST"], text("sent"))
            yield f"POST {pattern}", call("POST", address, sent, follow=True)
    for role in ("learner", "admin"):
        call = Caller(world.people[role])
        for pattern in VARIANTS.split():
            yield pattern, call("GET", world.address(pattern))


def test_hostile_text_stays_text_on_every_page_and_in_every_file(world):
    found, shown = {}, set()
    for where, answer in views(world):
        assert answer.status < 500, (where, str(answer))
        markup = as_markup(answer)
        shown.update(re.findall(r"(\w+)(?: \d)? zq=1", markup))
        if leaked := leaks(markup):
            found[where] = leaked[0]
    assert not found, "\n".join(map(str, found.items()))
    assert set(SHOWN.split()) - shown == set()


@pytest.mark.parametrize(
    "template",
    [
        *("<p>{}</p>", '<p title="{}">', "<p title='{}'>", "<title>{}</title>"),
        *("<p title={escaped}>", '<a href="{escaped}">', '<img src=" \t{escaped}">'),
    ],
)
def test_each_kind_of_slip_would_be_noticed(template):
    assert leaks(template.format(text("slip"), escaped=escape(text("slip"))))
    assert not leaks(f'<p title="{escape(text("safe"))}">{escape(text("safe"))}</p>')


def test_a_page_that_did_not_escape_would_be_noticed(world, monkeypatch):
    monkeypatch.setattr("django.template.base.conditional_escape", str)
    assert leaks(as_markup(Caller(None)("GET", world.address("watch/{video}/"))))


def test_no_link_that_staff_can_edit_takes_a_script(world):
    client, tried = builders.browser_of(world.people["admin"]), []
    for model in admin_site.site._registry:
        meta = model._meta
        pk = world.names[f"a_{meta.model_name}"]
        address = f"/admin/{meta.app_label}/{meta.model_name}/{pk}/change/"
        for name in client.get(address).context["adminform"].form.fields:
            if re.search("url|address|link", name):
                response = builders.edit(client, address, **{name: f"{SCRIPT}//example.org/"})
                assert name in response.context["adminform"].form.errors, (address, name)
                tried.append(name)
    assert {"page_url", "thumbnail_url", "address"} <= set(tried)
