"""Chromium on a started site. Playwright's event loop rules out the ORM, so all goes by HTTP."""

import re
import uuid
from http.server import BaseHTTPRequestHandler
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.chromium import system_chromium
from tests.conftest import PASSWORD
from tests.running import serving

# Three seconds of ffmpeg's testsrc pattern.
CLIP = (Path(__file__).parent / "clip.webm").read_bytes()
VIDEOS = """\
url,title,series,position,level,minutes,licence
{media}/1.webm,Mixing lacquer,Kintsugi,1,Beginner,10,CC BY 4.0
{media}/2.webm,Joining shards,Kintsugi,2,Beginner,10,CC BY 4.0
{media}/3.webm,Dusting with gold,Kintsugi,3,Beginner,10,CC BY 4.0
{media}/missing.webm,Lost reel,,,,,
https://youtu.be/standin0001,Stand-in tube,,,,,
https://vimeo.com/1234,Stand-in vimeo,,,,,
https://archive.org/details/stand-in,Stand-in archive,,,,,
https://tube.example/w/1MjNtoPo7Dvk5FC1RNE5xH,Stand-in peer,,,,,
https://av.tib.eu/media/77,Stand-in portal,,,,,
"""
# Long, since other tests load the machine meanwhile.
PATIENCE_MS = 90_000
OUTSIDE = re.compile(r"^https?://(?!127\.0\.0\.1:\d+/)")
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


class Media(BaseHTTPRequestHandler):
    def do_GET(self):
        if "missing" in self.path:
            return self.send_error(404)
        wanted = re.fullmatch(r"bytes=(\d+)-(\d*)", self.headers.get("Range", ""))
        first, last = 0, len(CLIP) - 1
        self.send_response(206 if wanted else 200)
        if wanted:
            first, last = int(wanted[1]), min(int(wanted[2] or last), last)
            self.send_header("Content-Range", f"bytes {first}-{last}/{len(CLIP)}")
        self.send_header("Accept-Ranges", "bytes")
        self.send_header("Content-Type", "video/webm")
        self.send_header("Content-Length", last + 1 - first)
        self.end_headers()
        self.wfile.write(CLIP[first : last + 1])

    def log_message(self, *args):
        pass


@pytest.fixture(scope="package")
def site(ready_site):
    with serving(Media) as media, ready_site() as site:
        site.ingest_without_matching("videos.csv", VIDEOS.format(media=media.url))
        yield site.start("--no-packs")
        assert "Traceback" not in site.output


@pytest.fixture(scope="module")
def own_site(ready_site):
    """With an admin, and without other tests' learners and videos."""
    with ready_site() as site:
        site.start("--no-packs").first_admin()
        yield site


@pytest.fixture(scope="package")
def chromium():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=system_chromium(), args=OFFLINE)


@pytest.fixture
def outside():
    """The requests that the page made to other hosts."""
    return []


@pytest.fixture
def page(site, chromium, outside):
    """Reaches only loopback, and fails its test on any script or policy error."""
    errors = []

    def note_message(message):
        url = message.location["url"]
        is_meant = "Failed to load" in message.text and (OUTSIDE.match(url) or "missing" in url)
        if message.type == "error" and not is_meant:
            errors.append(f"{url}: {message.text}")

    with chromium.new_context(base_url=site.url) as context:
        context.set_default_timeout(PATIENCE_MS)
        context.route(OUTSIDE, lambda route: route.abort())
        page = context.new_page()
        page.on("request", lambda request: OUTSIDE.match(request.url) and outside.append(request))
        page.on("console", note_message)
        page.on("pageerror", lambda error: errors.append(str(error)))
        yield page
    assert errors == []


@pytest.fixture
def account(site, page):
    """Signs the page in as a new learner, and gives that learner's API client."""
    email = f"{uuid.uuid4().hex}@example.org"
    client = site.learner(email)
    page.goto("/accounts/login/")
    page.locator("[name=login]").fill(email)
    page.locator("[name=password]").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()
    page.wait_for_url("**/learn/")
    return client


@pytest.fixture
def id_of(site):
    def find(title):
        found = site.visitor().get("/api/v1/resources/", params={"q": f'"{title}"'}).json()
        return found["results"][0]["id"]

    return find
