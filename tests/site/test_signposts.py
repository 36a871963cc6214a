"""Each role finds its pages, and reads the same words and dates on all of them."""

from datetime import UTC, date, datetime

from metadata.catalog.models import Resource
from metadata.catalog.source_names import YOUTUBE_API
from oerdash.accounts.models import Role, User
from tests.builders import browser_of, video


def tabs_of(user):
    return browser_of(user).get("/jobs/").text.partition('class="tabs"')[2].partition("</nav>")[0]


def test_a_teacher_has_a_tab_for_exercises(learner):
    assert "/exercises/" not in tabs_of(learner)
    User.objects.update(role=Role.TEACHER)
    assert "/exercises/" in tabs_of(learner)


def test_only_an_admin_is_shown_where_to_give_roles(admin, curator):
    for address in ("/status/", "/jobs/"):
        assert "/admin/accounts/user/" in browser_of(admin).get(address).text
        assert "/admin/accounts/user/" not in browser_of(curator).get(address).text
    assert "Running this site" in browser_of(admin).get("/status/").text


def test_pages_and_the_admin_site_write_dates_alike(admin):
    User.objects.update(joined_at=datetime(2021, 3, 4, 17, 5, tzinfo=UTC))
    address = video("Mud").get_absolute_url()
    Resource.objects.update(published=date(2021, 3, 4))
    assert "4 March 2021" in browser_of(admin).get(address).text
    assert "4 March 2021, 17:05" in browser_of(admin).get("/admin/accounts/user/").text


def test_learners_read_youtube_and_not_the_name_of_its_api(db, client):
    address = video("Mud").get_absolute_url()
    Resource.objects.update(source=YOUTUBE_API)
    for page in ("/", "/search/", address):
        html = client.get(page).text.replace(f'value="{YOUTUBE_API}"', "")
        assert ">YouTube" in html
        assert YOUTUBE_API not in html
