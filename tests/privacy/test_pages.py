import pytest

from metadata.crawling.models import Source
from recommender.tagging.entries import Entry
from recommender.tagging.sheets import Notes
from tests.builders import api_of, browser_of


def test_the_privacy_page_is_linked_and_follows_the_sites_settings(db, client, settings):
    assert client.get("/accounts/signup/").text.count('href="/privacy/"') == 2
    phrases = ["turned off here", "searched for at Tube", "mail provider", "dpo@example.edu"]
    assert [each for each in phrases if each in client.get("/privacy/").text] == []
    settings.THUMBNAILS, settings.MAIL_IS_SET_UP, settings.CONTACT = False, True, "dpo@example.edu"
    Source.objects.create(kind="peertube", name="Tube", enabled=True)
    Source.objects.create(kind="remotive", name="Adverts", enabled=True)
    page = client.get("/privacy/").text
    assert ([each for each in phrases if each in page], "Adverts" in page) == (phrases, False)


@pytest.fixture
def note(learner, lessons):
    """On a video that has since been hidden."""
    made = Notes(learner, lessons[0]).save(Entry(5, "Mine"))
    lessons[0].hidden = True
    lessons[0].save()
    return made


def test_a_note_on_a_hidden_video_is_edited_and_deleted_on_its_own_page(note, pages, other_learner):
    address = f"/notes/{note.pk}/"
    assert address in pages.get("/notes/").text
    assert browser_of(other_learner).post(address, {"delete": ""}).status_code == 404
    refused = pages.post(address, {"start": "soon", "title": "Kept draft"}).text
    assert ("notice error" in refused, "Kept draft" in refused) == (True, True)
    assert (
        "Still mine" in pages.post(address, {"start": "9", "title": "Still mine"}, follow=True).text
    )
    assert "No notes yet" in pages.post(address, {"delete": ""}, follow=True).text


def test_the_api_reaches_a_hidden_videos_notes_only_for_their_author(note, api, other_learner):
    notes = f"/api/v1/resources/{note.resource_id}/notes/"
    assert api_of(other_learner).get(notes).status_code == 404
    assert api.patch(f"{notes}{note.pk}/", {"title": "New"}).json()["title"] == "New"
    assert api.delete(f"{notes}{note.pk}/").status_code == 204
    assert api.get(notes).status_code == 404
