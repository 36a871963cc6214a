"""A large catalogue is searched through lists, which must find what the database would."""

from itertools import product
from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from metadata.catalog.models import Resource
from oerdash.background.models import Task
from recommender.matching import listing, tasks
from recommender.matching.models import HitList
from recommender.travelwell.models import Standing
from tests import builders

WORDS = ["glazing", "glazes", "kiln", "kilns", "clay", "wheel", "C++", "generous", "general"]
QUERIES = ["", "kiln", "Glaze clay", "the KILNS", "c++", "generate", '"clay wheel"', "raku", "?"]
FILTERS = [
    *({}, {"language": "German"}, {"language": "xx"}, {"length": "short", "licence": "open"}),
    *({"captions": "true"}, {"captions": "de"}, {"source": "Kiln School"}, {"level": "beginner"}),
    *({"sort": "travel"}, {"travels": "well"}),
]


@pytest.fixture
def large(monkeypatch, db):
    random = Random(0)
    records = [
        builders.record(
            " ".join(["Pottery", *random.sample(WORDS, 2)]),
            description=" ".join(random.choices(WORDS, k=number % 7) + ["and so on"] * number),
            language=random.choice(["en", "en", "de"]),
            duration=random.choice([None, 100, 900]),
            licence=random.choice(["", "CC BY 4.0"]),
            source=random.choice(["Clay College", "Kiln School"]),
            captions={"de": [(0, 900, "clay in the kiln")]} if number % 5 == 0 else {},
        )
        for number in range(40)
    ]
    videos = builders.store([*records, builders.record("Raku")])
    for value, video in enumerate(videos[::4], 1):
        Standing.objects.update_or_create(resource=video, defaults={"value": value, "shown": True})
    skill = builders.skill("Pottery")
    monkeypatch.setattr(listing, "LARGE_CATALOGUE", 40)
    monkeypatch.setattr(listing, "COMMON_HITS", 5)
    monkeypatch.setattr(listing, "SECONDS_AT_ONCE", 0)
    return skill


def make_lists():
    tasks.list_soon()
    builders.run_tasks()


def search(**query):
    answer = builders.api_of().get("/api/v1/resources/", {"page_size": 50} | query).json()
    return answer["count"], [each["id"] for each in answer["results"]]


def test_lists_find_what_the_database_finds(large):
    filters = [*FILTERS, {"skill": large.pk}, {"skill": large.pk, "level": "beginner"}]
    asked = [{"q": text} | chosen for text, chosen in product(QUERIES, filters)]
    live = [search(**query) for query in asked]
    make_lists()
    assert sum(count > 0 for count, _ids in live) > 40
    for query, (count, ids) in zip(asked, live, strict=True):
        found = search(**query)
        # PostgreSQL ranks several words by their nearness, where lists add their ranks up.
        order = sorted if connection.vendor == "postgresql" and " " in query["q"] else list
        assert (found[0], order(found[1])) == (count, order(ids)), query


def test_only_rare_words_and_phrases_need_the_text_index(large):
    make_lists()
    for text, needs in [("kilns clay", False), ("", False), ("raku", True), ('"clay kiln"', True)]:
        with CaptureQueriesContext(connection) as queries:
            search(q=text, language="en")
        assert any("catalog_entry" in each["sql"] for each in queries) == needs, text


def test_pages_follow_on_from_each_other(large):
    make_lists()
    for query in ({"q": "kiln"}, {"sort": "travel"}, {"q": "clay", "sort": "travel"}, {}):
        count, ids = search(**query)
        pages = [search(page=n + 1, page_size=3, **query)[1] for n in range(-(-count // 3))]
        assert [pk for page in pages for pk in page] == ids


def test_a_change_is_found_at_once_and_the_lists_come_back(large):
    make_lists()
    added = builders.video("Kiln building")
    assert added.pk in search(q="kiln", language="en")[1]
    assert not HitList.objects.exists()
    Task.objects.all().delete()
    tasks.catch_up()
    builders.run_tasks()
    assert HitList.objects.filter(key="q=kiln").exists()


def test_on_a_huge_site_a_hidden_video_goes_at_once_and_an_import_renews_lists(large, monkeypatch):
    monkeypatch.setattr(listing, "MAY_LAG_FROM", 40)
    make_lists()
    hidden = search(q="kiln")[1][0]
    Resource.objects.filter(pk=hidden).update(hidden=True)
    assert hidden not in search(q="kiln")[1]
    added = builders.video("Kiln building")
    assert HitList.objects.exists()
    builders.run_tasks()
    assert added.pk in search(q="kiln", language="en")[1]


def test_an_import_is_listed_before_every_skill_is_matched_again(large, monkeypatch):
    monkeypatch.setattr(listing, "MAY_LAG_FROM", 40)
    make_lists()
    counts, before = [], search()[0]
    monkeypatch.setattr(tasks, "_match_each", lambda progress: counts.append(search()[0]))
    builders.video("Kiln building")
    builders.run_tasks()
    assert counts == [before + 1]


def test_a_catalogue_that_is_small_again_has_no_lists(large, monkeypatch):
    make_lists()
    assert HitList.objects.exists()
    monkeypatch.setattr(listing, "LARGE_CATALOGUE", 100)
    tasks.list_filters.enqueue()
    tasks.list_common_words.enqueue()
    builders.run_tasks()
    assert not HitList.objects.exists()
