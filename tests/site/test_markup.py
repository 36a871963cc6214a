import os
import re
import shutil
import subprocess
import sys

import pytest
from django.template.base import Lexer, TokenType

from metadata.sources.writer import write
from tests import builders
from tests.running import ROOT

TEMPLATES = sorted((ROOT / "templates").rglob("*.html"))
MARKUP = "\"'><b data-leak=1>x</b>"


def policy_of(response):
    parts = map(str.split, response["Content-Security-Policy"].split(";"))
    return {name: set(sources) for name, *sources in parts}


def inline_code(html):
    return [
        (tag, attributes)
        for tag, attributes in builders.elements(html)
        if tag == "style"
        or (tag == "script" and "src" not in attributes)
        or any(name == "style" or name.startswith(("on", "hx-on")) for name in attributes)
        or (attributes.get("href") or "").strip().lower().startswith("javascript:")
    ]


def unmarked_text(source):
    kept, hidden = [], False
    for token in Lexer(source).tokenize():
        if token.token_type == TokenType.BLOCK:
            if token.contents.startswith(("blocktranslate", "block main_class")):
                hidden = True
            elif token.contents.startswith("endblock"):
                hidden = False
        elif token.token_type == TokenType.TEXT and not hidden:
            kept.append(token.contents)
    html = " ".join(kept)
    texts = [re.sub(r"<code>.*?</code>|<[^>]*>", " ", html)]
    for _tag, attributes in builders.elements(html):
        names = ("alt", "title", "placeholder", "aria-label", "data-confirm")
        texts += [attributes.get(name) or "" for name in names]
    return [word for word in re.findall(r"[A-Za-z]{2,}", " ".join(texts)) if word != "OERdash"]


def test_every_page_has_a_strict_policy_and_needs_no_inline_code(pages, client, goal, lessons):
    responses = [
        *map(client.get, ["/", "/accounts/login/", "/accounts/signup/", "/no-such-page/"]),
        *map(pages.get, ["/learn/", "/search/", "/skills/", "/history/", "/bookmarks/"]),
        *map(pages.get, ["/profile/", "/status/", "/api/docs/", "/accounts/password/change/"]),
        *(pages.get(each.get_absolute_url()) for each in (goal.skill, lessons[0].series)),
    ]
    for response in responses:
        policy = policy_of(response)
        for name in ("default-src", "base-uri", "frame-ancestors"):
            assert policy[name] == {"'none'"}
        assert policy["script-src"] == policy["style-src"] == policy["form-action"] == {"'self'"}
        assert inline_code(response.text) == []


@pytest.mark.parametrize(
    ("link", "frames"),
    [
        ("https://youtu.be/abcdefghijk", {"https://www.youtube-nocookie.com"}),
        ("https://vimeo.com/1234", {"https://player.vimeo.com"}),
        ("https://archive.org/details/clay", {"https://archive.org"}),
        ("https://example.org/clay.webm", None),
        ("https://example.org/clay", None),
    ],
)
def test_a_watch_page_admits_only_its_own_player(client, db, link, frames):
    response = client.get(builders.video("Clay", link=link).get_absolute_url())
    policy = policy_of(response)
    assert policy.get("frame-src") == frames
    assert all(re.fullmatch(r"'self'|https://[\w.]+/\S+", each) for each in policy["script-src"])
    # Under Django's default, YouTube gets no Referer and refuses to play.
    assert response["Referrer-Policy"] == "strict-origin-when-cross-origin"


def test_no_template_has_inline_script_or_style():
    assert len(inline_code('<script>a()</script><p style="b"><a onclick="c()">')) == 3
    assert [path.name for path in TEMPLATES if inline_code(path.read_text())] == []


def test_a_script_is_not_taken_for_a_videos_link(db):
    outcome = write([builders.record("Clay", link="javascript://example.org/%0Avoid(0)")])
    assert (outcome.created, len(outcome.rejected)) == (0, 1)


def test_markup_in_captions_stays_text(client, db):
    video = builders.video("Clay", captions={"en": [(1000, 3_602_500, "if a < b --> c")]})
    track = client.get(f"/watch/{video.pk}/captions/en.vtt").text
    assert track == "WEBVTT\n\n00:00:01.000 --> 01:00:02.500\nif a &lt; b --&gt; c\n"


def test_all_text_in_templates_is_marked_for_translation():
    assert unmarked_text('<p title="Hint">Bare {% translate "Marked" %}</p>') == ["Bare", "Hint"]
    found = {path.name: unmarked_text(path.read_text()) for path in TEMPLATES}
    assert {name: words for name, words in found.items() if words} == {}


@pytest.mark.skipif(not shutil.which("xgettext"), reason="gettext is not installed")
def test_messages_can_be_extracted(tmp_path):
    for name in ("oerdash", "metadata", "recommender", "templates"):
        shutil.copytree(
            ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("data", "__*__")
        )
    (tmp_path / "locale").mkdir()
    result = subprocess.run(
        [sys.executable, "-m", "django", "makemessages", "--locale=fr", "--no-wrap"],
        env={"PATH": os.environ["PATH"]},
        cwd=tmp_path,
        capture_output=True,
        text=True,
        check=True,
    )
    assert "warning" not in (result.stdout + result.stderr).lower()
    messages = (tmp_path / "locale/fr/LC_MESSAGES/django.po").read_text()
    for text in ("Show me another", "It is new to me", "Licence not stated", "Too hard"):
        assert f'msgid "{text}"' in messages
