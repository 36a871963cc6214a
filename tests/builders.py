"""Small invented catalogues, stored by the real writer and matched by the real matcher."""

from html.parser import HTMLParser
from itertools import count

from django.test import Client
from rest_framework.authtoken.models import Token
from rest_framework.test import APIClient

from metadata.catalog.links import parse_link
from metadata.catalog.models import Resource
from metadata.sources.record import Record
from metadata.sources.writer import write
from oerdash.background import runner
from oerdash.background.models import Task
from recommender.matching.matcher import match_skill
from recommender.skills.models import Skill

CUES = [(0, 4000, "Hello and welcome")]
_numbers = count(1)


def record(title, link=None, **fields):
    link = link or f"https://www.youtube.com/watch?v=built{next(_numbers):06}"
    return Record(title, [link], title, **{"source": "Clay College", "language": "en"} | fields)


def store(records):
    assert write(records).rejected == []
    keys = [parse_link(each.links[0]).key for each in records]
    return [Resource.objects.get(addresses__key=key) for key in keys]


def video(title, **fields):
    return store([record(title, **fields)])[0]


def course(series, titles, first=1, **fields):
    numbered = enumerate(titles, first)
    return store([record(title, series=series, position=n, **fields) for n, title in numbered])


def run_tasks():
    while task := Task.objects.filter(state=Task.State.QUEUED, error="").order_by("pk").first():
        runner.run(task.pk)


def skill(name, topics=(), **fields):
    """A matched skill. Each topic is a level and a name, which is also its one term."""
    run_tasks()  # Or the catalogue would count as still growing.
    made = Skill.objects.create(name=name, **{"listed": True} | fields)
    for position, (level, topic) in enumerate(topics):
        made.topics.create(name=topic, level=level, position=position, terms=[topic])
    match_skill(made)
    return made


def browser_of(user=None):
    client = Client()
    if user:
        client.force_login(user)
    return client


def api_of(user=None):
    client = APIClient()
    client.default_format = "json"
    if user:
        key = Token.objects.get_or_create(user=user)[0].key
        client.credentials(HTTP_AUTHORIZATION=f"Token {key}")
    return client


def elements(html):
    """Each element's tag and attributes, as a browser would read them."""
    found = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, dict(attributes)))
    parser.feed(html)
    return found


def edit(client, address, /, **changes):
    """Submits an admin change page as it is shown, but for these changes."""
    page = client.get(address)
    forms = [page.context["adminform"].form]
    for inline in page.context["inline_admin_formsets"]:
        forms += [inline.formset.management_form, *inline.formset]
    shown = {field.html_name: field.value() for form in forms for field in form}
    return client.post(address, {k: v for k, v in (shown | changes).items() if v is not None})
