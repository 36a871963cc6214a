import pytest
from django.core.exceptions import ValidationError

from metadata.catalog.models import Resource
from metadata.quality.labels import census
from metadata.review import decisions, relations
from metadata.review.history import undo
from metadata.review.merging import merge
from metadata.sources.writer import write
from recommender.learning import feedback, watching
from recommender.learning.credits import catch_up
from recommender.learning.goals import goals_of
from recommender.learning.models import Bookmark, Rating
from tests.builders import CUES, api_of, browser_of, video
from tests.review.conftest import complete, open_flags

FOLLOW = "metadata.review.redirects.follow_merges"


@pytest.fixture
def pair(add):
    return add(creator=""), add(subjects=["art", "Clay"], captions={"fr": CUES})


def test_the_kept_record_gets_what_the_duplicate_had(pair, curator, learner, run_tasks):
    kept, duplicate = pair
    feedback.rate(learner, duplicate, 5)
    watching.set_bookmark(learner, duplicate, True)
    watching.record_viewing(learner, duplicate, 120)
    merge(curator, kept.pk, duplicate.pk)
    run_tasks()
    kept = Resource.objects.get(pk=kept.pk)
    assert (kept.ratings.get().stars, kept.viewings.get().position) == (5, 120)
    assert (kept.bookmarks.count(), kept.tally.raters, kept.case.learners) == (1, 1, 1)
    assert (kept.creator, kept.subjects) == ("Ann Potter", ["Art", "Craft", "Clay"])
    assert (kept.caption_languages, kept.captions.get().language) == (["fr"], "fr")
    assert open_flags(kept) == open_flags(duplicate) == set()


def test_relations_are_found_from_the_models():
    found = {link.model._meta.model_name for link in relations.relations().values()}
    assert found >= {"rating", "skip", "offer", "bookmark", "viewing", "match", "caption", "report"}


@pytest.mark.parametrize("withdraws", [False, True])
def test_a_learner_who_rated_both_keeps_the_latest_standing_one(pair, curator, learner, withdraws):
    kept, duplicate = pair
    feedback.rate(learner, kept, 2)
    feedback.rate(learner, duplicate, 5)
    if withdraws:
        feedback.withdraw_rating(learner, duplicate)
    change = merge(curator, kept.pk, duplicate.pk)
    assert (kept.ratings.get().stars, Rating.objects.count()) == (2 if withdraws else 5, 2)
    undo(curator, change)
    assert (kept.ratings.get().stars, duplicate.ratings.get().stars) == (2, 5)


def test_progress_is_kept(curator, learner, goal, lessons, run_tasks):
    feedback.rate(learner, lessons[1], 4, finished=True)
    before = goals_of(learner).get().progress
    merge(curator, lessons[0].pk, lessons[1].pk)
    run_tasks()
    catch_up(learner, list(goals_of(learner)))
    assert goals_of(learner).get().progress == before > 0


def test_an_undo_leaves_what_learners_did_since(pair, curator, learner, other_learner):
    kept, duplicate = pair
    for resource in pair:
        watching.set_bookmark(learner, resource, True)
    change = merge(curator, kept.pk, duplicate.pk)
    for wanted in (False, True):
        watching.set_bookmark(learner, kept, wanted)
    feedback.rate(other_learner, kept, 3)
    undo(curator, change)
    assert set(Bookmark.objects.values_list("resource", flat=True)) == {kept.pk, duplicate.pk}
    assert kept.ratings.get().stars == 3


def test_a_dead_duplicate_does_not_make_the_kept_one_look_dead(
    curator, learner, goal, lessons, run_tasks
):
    feedback.skip(learner, goal, lessons[1], "will_not_play")
    run_tasks()
    merge(curator, lessons[0].pk, lessons[1].pk)
    run_tasks()
    assert "will_not_play" not in open_flags(lessons[0])
    assert not lessons[0].skips.exists()


def test_the_next_import_neither_brings_it_back_nor_changes_the_kept_one(pair, curator):
    kept, duplicate = pair
    merge(curator, kept.pk, duplicate.pk)
    assert write([complete("Renamed by its source", link=duplicate.url)]).created == 0
    assert Resource.objects.get(pk=duplicate.pk).hidden
    assert Resource.objects.get(pk=kept.pk).title == kept.title


def test_the_old_address_leads_to_the_last_record_kept(pair, curator, learner, settings):
    settings.MIDDLEWARE = [*dict.fromkeys([*settings.MIDDLEWARE, FOLLOW])]
    (kept, duplicate), last = pair, video("Vase")
    first = merge(curator, kept.pk, duplicate.pk)
    second = merge(curator, last.pk, kept.pk)
    pages, address = browser_of(), f"/api/v1/resources/{duplicate.pk}/"
    assert pages.get(f"/watch/{duplicate.pk}/?goal=3").url == f"/watch/{last.pk}/?goal=3"
    assert pages.get(address, follow=True).json()["id"] == last.pk
    api_of(learner).put(f"{address}rating/", {"stars": 4}, follow=True)
    assert last.ratings.get().stars == 4
    assert pages.get(f"/watch/{10**30}/").status_code == 404
    with pytest.raises(ValidationError, match="since been merged"):
        undo(curator, first, keep_later=True)
    undo(curator, second)
    undo(curator, first)
    assert pages.get(duplicate.get_absolute_url()).status_code == 200


def test_merges_that_make_no_sense_are_refused(pair, curator):
    kept, duplicate = pair
    merge(curator, kept.pk, duplicate.pk)
    for ids in [(kept.pk, kept.pk), (duplicate.pk, kept.pk), (kept.pk, duplicate.pk), (kept.pk, 0)]:
        with pytest.raises(ValidationError):
            merge(curator, *ids)


def test_a_merge_is_made_again_and_never_redone(pair, curator, learner):
    kept, duplicate = pair
    undone = undo(curator, merge(curator, kept.pk, duplicate.pk))
    feedback.rate(learner, duplicate, 5)
    with pytest.raises(ValidationError, match="Merge the two records again"):
        undo(curator, undone, keep_later=True)
    merge(curator, kept.pk, duplicate.pk)
    assert kept.ratings.get().stars == 5


def test_a_video_is_not_merged_into_something_else(curator):
    page, film = video("Vase", is_video=False, link="https://example.org/vase"), video("Vase")
    with pytest.raises(ValidationError, match="not a video"):
        merge(curator, page.pk, film.pk)
    merge(curator, film.pk, page.pk)
    assert Resource.objects.videos().get() == film


@pytest.mark.parametrize("bookmarked", [False, True])
@pytest.mark.parametrize("deleted", [0, 1])
def test_a_merge_stands_once_a_record_is_deleted(add, curator, learner, deleted, bookmarked):
    pair = add(creator=""), add()
    watching.set_bookmark(learner, pair[1], bookmarked)
    change = merge(curator, pair[0].pk, pair[1].pk)
    pair[deleted].delete()
    with pytest.raises(ValidationError, match="merged or deleted"):
        undo(curator, change, keep_later=True)


def test_a_fill_keeps_the_repositorys_label_and_an_edit_does_not(add, curator):
    kept = add(creator="", controlled=True)
    for subject in ("Clay", "Glaze"):
        merge(curator, kept.pk, add(subjects=[subject]).pk)
    assert census()["repositories"] == [1, 0]
    for values in ({"creator": "Bea"}, {"title": "Jug"}):
        change = decisions.edit(curator, [kept.pk], values)
        assert census()["repositories"] == [0, 0]
        undo(curator, change)
        assert census()["repositories"] == [1, 0]
    decisions.edit(curator, [kept.pk], {"subjects": ["Pots"]})
    merge(curator, kept.pk, add().pk)
    assert census()["repositories"] == [0, 0]
