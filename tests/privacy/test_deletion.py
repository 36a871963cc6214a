from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier

import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.sessions.models import Session
from django.core.exceptions import ValidationError
from django.db import DatabaseError, connection
from django.urls import reverse
from django.utils import timezone

from metadata.review import decisions, merging, reports
from metadata.review.history import undo
from metadata.review.models import Change, Flag
from oerdash.accounts.models import User
from oerdash.privacy.deletion import delete_account
from oerdash.privacy.export import export
from oerdash.privacy.tasks import forget_expired_sessions
from recommender.learning import feedback
from recommender.learning.goals import add_goal
from recommender.learning.models import Rating, Tally
from recommender.learning.tasks import count_likes, count_sequels
from recommender.matching.models import Judgement
from recommender.skills.models import Skill
from recommender.tagging.entries import Entry
from recommender.tagging.models import Exercise, Tag
from recommender.tagging.sheets import Tags
from recommender.travelwell.counting import recount_all
from recommender.travelwell.models import Endorsement, Standing
from tests import builders
from tests.builders import api_of, browser_of
from tests.conftest import PASSWORD
from tests.privacy.tables import tables_with

PAGE, ENDPOINT, USERS = "/profile/delete/", "/api/v1/me/deletion/", "/admin/accounts/user/"
WAYS = {
    "page": lambda user, admin: browser_of(user).post(PAGE, {"password": PASSWORD}),
    "api": lambda user, admin: api_of(user).post(ENDPOINT, {"password": PASSWORD}),
    "admin": lambda user, admin: browser_of(admin).post(f"{USERS}{user.pk}/delete/", {"post": "y"}),
    "selection": lambda user, admin: browser_of(admin).post(
        USERS, {"action": "delete_selected", "_selected_action": user.pk, "post": "y"}
    ),
}


def exists(user):
    return User.objects.filter(pk=user.pk).exists()


@pytest.mark.parametrize("way", WAYS)
def test_no_table_holds_their_words_afterwards(people, way, run_tasks):
    user, other = people
    assert {"sessions", "review_flag", "django_admin_log", "skills_skill"} <= tables_with(user.word)
    theirs = tables_with(other.word)
    assert WAYS[way](user, other).status_code in (204, 302)
    run_tasks()
    # SQLite's text index keeps a deleted chapter's words, unsearchable, until it next merges.
    assert tables_with(user.word) <= {"catalog_search_data", "catalog_passage_search_data"}
    # The deleted admin's own log was all that named the other there.
    assert tables_with(other.word) >= theirs - {"django_admin_log"}
    assert LogEntry.objects.filter(user=other).exists()


def test_totals_are_as_if_they_had_never_come(people, lessons, run_tasks):
    count_likes.enqueue(), count_sequels.enqueue(), run_tasks()
    tally = Tally.objects.filter(resource=lessons[0]).values_list("raters", "net_likes", "sequels")
    assert tally.get()[:2] == (2, 2)
    assert tally.get()[2]
    delete_account(people[0])
    run_tasks()
    assert tally.get() == (1, 1, [])
    assert (recount_all().corrected, Standing.objects.get(pk=lessons[0].pk).users) == (0, 1)


def test_a_chapter_that_needed_their_agreement_goes(lessons, run_tasks):
    users = [User.objects.create(email=f"{n}@example.org") for n in range(3)]
    for user in users:
        Tags(user, lessons[0]).save(Entry(100, "Cone six"))
    run_tasks()
    assert Tag.objects.filter(agreed=3).exists()
    delete_account(users[2])
    run_tasks()
    assert list(Tag.objects.values_list("agreed", flat=True)) == [0, 0]


def test_a_curators_work_stays_unattributed_and_can_be_undone(people):
    user, other = people
    edit = Change.objects.get(author=user, action="edit")
    video = edit.steps.first().resource
    delete_account(user)
    assert [model.objects.filter(user=None).count() for model in (Judgement, Endorsement)] == [1, 1]
    pages = browser_of(other)
    assert "A deleted account" in pages.get(reverse("review_history")).text
    assert pages.get("/curate/matching/").status_code == 200
    assert video.creator == "Bea Potter"
    undo(other, Change.objects.get(pk=edit.pk), keep_later=True)
    video.refresh_from_db()
    assert video.creator == ""


def test_students_keep_their_work_until_the_last_of_them_leaves(people, admin):
    teacher, student = people
    exercise = teacher.exercises.get()
    unjoined = teacher.exercises.create(resource=exercise.resource, title="Empty")
    delete_account(teacher)
    page = browser_of(student).get(exercise.get_absolute_url()).text
    assert f"{student.word} answer" in page
    assert "Welcome" in page
    assert "is closed" in browser_of(admin).get(exercise.get_absolute_url()).text
    assert api_of(student).get(f"/api/v1/exercises/{exercise.code}/report/").status_code == 404
    assert "Week one" in browser_of(student).get("/exercises/").text
    assert f"{student.word} answer" in export(student).read().decode()
    assert not Exercise.objects.filter(pk=unjoined.pk).exists()
    delete_account(student)
    assert not Exercise.objects.exists()


def test_a_private_skill_stays_if_it_is_also_somebody_elses(learner, other_learner):
    for name in ("Mine", "Shared", "Taken up"):
        add_goal(learner, name)
    add_goal(other_learner, "Shared")
    Skill.objects.filter(name="Taken up").update(curated=True)
    delete_account(learner)
    assert [skill.name for skill in Skill.objects.all()] == ["Shared", "Taken up"]


def test_a_closed_flag_loses_their_note_even_if_reworded_or_merged(learner, other_learner, curator):
    kept, twin = builders.video("Clay"), builders.video("Clay again")
    reports.report(learner, twin, "other", "zanzibar first")
    reports.report(other_learner, twin, "other", "quokka")
    decisions.decide(curator, [twin.pk], "dismiss")
    reports.report(learner, twin, "other", "second")
    merging.merge(curator, kept.pk, twin.pk)
    assert "review_flag" in tables_with("zanzibar")
    delete_account(learner)
    assert tables_with("zanzibar") == set()
    assert Flag.objects.get(resource=twin, kind="report").reason.endswith(". “quokka”")


@pytest.mark.parametrize("sent", [{}, {"password": ""}, {"password": "wrong"}])
def test_nothing_goes_without_the_password(learner, pages, api, sent):
    User.objects.update(last_login=timezone.now())
    assert "errorlist" in pages.post(PAGE, sent).text
    assert api.post(ENDPOINT, sent).status_code == 400
    assert exists(learner)


def test_guessing_the_password_here_is_limited_as_signing_in_is(learner, api):
    for _ in range(5):
        api.post(ENDPOINT, {"password": "wrong"})
    assert api.post(ENDPOINT, {"password": PASSWORD}).status_code in (400, 429)
    assert exists(learner)


@pytest.mark.parametrize("passwords", [True, False])
def test_without_a_password_it_takes_a_recent_sign_in(learner, settings, passwords):
    settings.PASSWORDS = passwords
    if passwords:
        learner.set_unusable_password()
        learner.save()
    pages, api = browser_of(learner), api_of(learner)
    User.objects.update(last_login=timezone.now() - timedelta(minutes=11))
    assert "for good" not in pages.post(PAGE).text
    assert "Sign in again" in api.post(ENDPOINT).json()["detail"]
    User.objects.update(last_login=timezone.now() - timedelta(minutes=9))
    assert "are deleted" in pages.post(PAGE, follow=True).text
    assert (exists(learner), api.get("/api/v1/me/").status_code) == (False, 401)


def test_the_last_admin_cannot_leave(admin):
    User.objects.create_superuser("gone@example.org", is_active=False)
    assert "only admin" in WAYS["page"](admin, None).text
    assert "needs an active admin" in WAYS["api"](admin, None).json()["detail"]
    assert exists(admin)


def at_once(*jobs):
    barrier = Barrier(len(jobs))

    def run(job):
        barrier.wait()
        try:
            return job()
        except ValidationError:
            return "refused"
        finally:
            connection.close()

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))


def test_of_two_admins_who_leave_at_once_one_stays(committed_db, admin):
    second = User.objects.create_superuser("second@example.org")
    outcomes = at_once(lambda: delete_account(admin), lambda: delete_account(second))
    assert (set(outcomes), User.objects.admins().count()) == ({None, "refused"}, 1)


def test_a_rating_that_is_overtaken_by_the_deletion_is_refused(committed_db, pottery, monkeypatch):
    video = pottery.matches.first().resource_id
    real = feedback.rate

    def overtaken(user, *args, **kwargs):
        delete_account(user)
        return real(user, *args, **kwargs)

    monkeypatch.setattr(feedback, "rate", overtaken)
    first, second = (User.objects.create(email=f"{n}@example.org") for n in range(2))
    assert api_of(first).put(f"/api/v1/resources/{video}/rating/", {"stars": 5}).status_code == 401
    assert browser_of(second).post(f"/watch/{video}/rate/", {"stars": 5}).url == "/accounts/login/"
    assert not Rating.objects.exists()


def test_deleting_amid_their_own_requests_fails_none_and_leaves_nothing(committed_db, pottery):
    videos = list(pottery.matches.values_list("resource", flat=True))[:4]

    def sender(user, method, what, body):
        send = getattr(api_of(user), method)
        return lambda: {send(f"/api/v1/resources/{pk}/{what}/", body).status_code for pk in videos}

    for turn in range(4):
        user = User.objects.create(email=f"{turn}@example.org", country="FI")
        add_goal(user, pottery)
        _, *codes = at_once(
            lambda user=user: delete_account(user),
            sender(user, "put", "rating", {"stars": 5}),
            sender(user, "put", "viewing", {"position": 40}),
            sender(user, "put", "bookmark", {}),
            sender(user, "post", "notes", {"start": 1, "title": "Mine"}),
        )
        assert set().union(*codes) <= {200, 201, 204, 401}
    assert (User.objects.count(), Rating.objects.count(), recount_all().corrected) == (0, 0, 0)


def test_saving_a_profile_cannot_bring_a_deleted_account_back(learner):
    delete_account(learner)
    with pytest.raises(DatabaseError):
        learner.save()
    assert not exists(learner)


def test_expired_sessions_are_not_kept(learner, run_tasks):
    browser_of(learner)
    Session.objects.update(expire_date=timezone.now())
    current = browser_of(learner).session.session_key
    forget_expired_sessions.enqueue()
    run_tasks()
    assert Session.objects.get().pk == current
