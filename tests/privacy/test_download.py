import json

from django.apps import apps
from django.db import connection
from django.test.utils import CaptureQueriesContext
from rest_framework.authtoken.models import Token

from oerdash.accounts.models import User
from oerdash.privacy.sections import LEFT_OUT, PROFILE, SECTIONS
from recommender.learning.feedback import rate
from recommender.tagging.entries import Entry
from recommender.tagging.sheets import Notes
from tests.builders import api_of, browser_of

DATA = "/api/v1/me/data/"


def download(client):
    response = client.get(DATA)
    assert response["Content-Type"] == "application/json"
    return b"".join(response.streaming_content).decode()


def links():
    for model in apps.get_models(include_auto_created=True):
        for field in model._meta.local_concrete_fields:
            if field.related_model:
                yield model._meta.label, field.name, field.related_model._meta.label


def test_every_table_that_leads_to_a_user_is_exported_or_excused():
    reached = {"accounts.User"}
    while more := {model for model, _name, target in links() if target in reached} - reached:
        reached |= more
    assert reached - {each.model for each in [PROFILE, *SECTIONS]} == set(LEFT_OUT)
    assert all(LEFT_OUT.values())
    direct = {(model, name) for model, name, target in links() if target == "accounts.User"}
    assert direct <= {(each.model, each.owner) for each in SECTIONS}


def test_the_file_has_all_that_is_theirs_and_no_secret_and_nothing_of_others(people, lessons):
    user, other = people
    text = download(browser_of(user))
    data = json.loads(text)
    assert [each.name for each in SECTIONS if not data[each.name]] == []
    own = "name trade valley craft note thought tag spam complaint tip answer".split()
    assert [each for each in own if f"{user.word} {each}" not in text] == []
    rating = data["ratings"][0]
    assert (rating["video"], rating["stars"]) == ({"title": "Clay", "link": lessons[0].url}, 5)
    assert (data["goals"][0]["skill"], data["goals"][0]["target"]) == ("Pottery", "advanced")
    secrets = [user.password, Token.objects.get(user=user).key, user.exercises.get().code]
    assert [each for each in secrets if each in text] == []
    # A curator's answer would say nothing without the link that it was about.
    assert other.word not in text.replace(other.suggestions.get().url, "")
    assert "pupil" not in text
    marked, unanswered = (check["asked"][0] for check in data["checks"])
    assert ("right" in marked, set(unanswered)) == (True, {"text", "options"})


def test_any_text_comes_back_as_it_was_written(learner, lessons, api):
    Notes(learner, lessons[0]).save(Entry(1, 'Sävi "陶" \\ </script>', "One\nTwo"))
    (note,) = json.loads(text := download(api))["notes"]
    assert (note["title"], note["description"]) == ('Sävi "陶" \\ </script>', "One\nTwo")
    assert "陶" in text


def test_it_is_a_file_that_no_cache_keeps_and_no_visitor_gets(api, pages):
    response = api.get(DATA)
    assert response["Content-Disposition"].startswith('attachment; filename="oerdash-my-data-')
    assert "no-store" in response["Cache-Control"]
    assert api_of().get(DATA).status_code == 401
    assert DATA in pages.get("/profile/").text


def test_queries_do_not_grow_with_what_was_done(learner, goal, lessons):
    def queries():
        client = api_of(User.objects.get(pk=learner.pk))
        with CaptureQueriesContext(connection) as made:
            download(client)
        return len(made)

    before = queries()
    for lesson in lessons:
        rate(learner, lesson, 4, finished=True)
    assert queries() == before <= len(SECTIONS) + 5
