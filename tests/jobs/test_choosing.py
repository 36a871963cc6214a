"""From a job or an advert to goals, on the pages and through the API."""

from datetime import date

import pytest

from metadata.sources.models import LoadedFile
from oerdash.background.progress import silent
from recommender.jobs import choosing
from recommender.jobs.bundled import load_jobs
from recommender.jobs.models import Job, Survey, Term, Vacancy
from recommender.jobs.pasting import MAX_PASTED
from recommender.jobs.vacancies import mine_stored, save_vacancies
from recommender.learning.goals import add_goal
from recommender.learning.models import Goal
from recommender.mining.advert import Origin
from recommender.skills.bundled import load_skills
from recommender.skills.models import Skill
from tests.adverts import advert, analysts
from tests.builders import api_of, browser_of, elements
from tests.conftest import PASSWORD

MARKUP = "<b data-leak=1>"


def ticked(html):
    boxes = [attrs for _, attrs in elements(html) if attrs.get("name") == "skill"]
    return [box["value"] for box in boxes if "checked" in box and "disabled" not in box]


def goals(user):
    return set(Goal.objects.filter(user=user).values_list("skill__name", flat=True))


def test_a_job_page_shows_its_evidence_and_ticks_only_covered_skills(client, job):
    html = client.get(job.get_absolute_url()).text
    assert ticked(html) == ["SQL", "Python"]
    for part in ("12 adverts · 2024", "Job board", "50%", "5 videos", "No videos yet", "is small"):
        assert part in html
    assert "<q>Knowledge of <mark>Tableau</mark></q>" in html


@pytest.mark.parametrize("text", ["analyst", "Sr. Data Analyst II", "data analist"])
def test_a_job_is_found_as_people_type_it(client, job, text):
    assert job.get_absolute_url() in client.get("/skills/", {"q": text}).text
    assert [each["id"] for each in api_of().get("/api/v1/jobs/", {"q": text}).json()] == [job.pk]
    assert "no figures for" in client.get("/jobs/", {"q": "astronaut"}).text


@pytest.mark.parametrize(("text", "first"), [("nurs", "Nurse"), ("data", "Data analyst")])
def test_half_a_word_finds_a_jobs_own_name_first_and_then_the_best_known(db, text, first):
    load_skills()
    load_jobs()
    found = api_of().get("/api/v1/jobs/", {"q": text}).json()
    assert len(found) > 1
    assert found[0]["name"] == first


def test_one_click_gives_goals_with_videos_and_a_second_changes_nothing(pages, learner, job):
    for _ in range(2):
        page = pages.post(f"/jobs/{job.pk}/choose/", {"skill": ["SQL", "Python"]}, follow=True)
    assert goals(learner) == {"SQL", "Python"}
    assert page.text.index("SQL lesson 1") < page.text.index("Python lesson 1")
    assert "2 in progress, 1 to go" in page.text
    assert ticked(pages.get(job.get_absolute_url()).text) == []

    pages.post(f"/jobs/{job.pk}/leave/")
    assert "2 in progress" not in pages.get("/learn/").text
    assert goals(learner) == {"SQL", "Python"}


def test_the_api_adds_the_suggested_skills_and_leaves_old_goals_alone(api, learner, job):
    add_goal(learner, "Python", level=2)
    added = api.post(f"/api/v1/jobs/{job.pk}/goals/").json()
    assert [(goal["skill"]["name"], goal["next"]["title"]) for goal in added] == [
        ("SQL", "SQL lesson 1")
    ]
    shown = api.get(f"/api/v1/jobs/{job.pk}/").json()["skills"]
    assert [(s["name"], s["share"], s["videos"], s["standing"]) for s in shown] == [
        ("SQL", 1, 5, "learning"),
        ("Python", 0.5, 5, "known"),
        ("Tableau", 0.25, 0, "missing"),
    ]
    assert api_of().post(f"/api/v1/jobs/{job.pk}/goals/").status_code == 401


def test_a_skill_that_few_ask_for_is_not_ticked(client, skills):
    adverts = [advert(n, "Tableau" if n else "SQL") for n in range(30)]
    save_vacancies(adverts, Origin("Job board"))
    html = client.get(mine_stored(silent)[0].get_absolute_url()).text
    assert (ticked(html), "too few videos" in html) == ([], True)


def test_one_bad_name_adds_no_goal(api, learner, job):
    response = api.post(f"/api/v1/jobs/{job.pk}/goals/", {"skills": ["?", "SQL"]})
    assert (response.status_code, goals(learner)) == (400, set())


def test_knowing_a_skill_narrows_the_gap(pages, job):
    html = pages.post(f"/jobs/{job.pk}/know/", {"known": "SQL"}, follow=True).text
    assert "1 known, 0 in progress, 2 to go" in html
    assert ticked(html) == ["Python"]


@pytest.mark.parametrize(("kept_for", "expected"), [(60, {"SQL"}), (-1, set())])
def test_a_visitors_choice_waits_a_while_for_them_to_sign_in(
    client, learner, job, monkeypatch, kept_for, expected
):
    monkeypatch.setattr(choosing, "KEPT_SECONDS", kept_for)
    assert client.post(f"/jobs/{job.pk}/choose/", {"skill": "SQL"}).url == "/accounts/signup/"
    client.post("/accounts/login/", {"login": learner.email, "password": PASSWORD})
    assert goals(learner) == expected


def test_a_hidden_job_is_gone(client, job):
    Job.objects.update(hidden=True)
    assert client.get(job.get_absolute_url()).status_code == 404
    assert api_of().get("/api/v1/jobs/").json() == []


def test_a_pasted_advert_is_marked_up_and_not_stored(pages, learner, skills):
    text = "<p>Requirements:</p><ul><li>Tableau &amp; SQL</li><li>More SQL experience</li></ul>"
    html = pages.post("/jobs/advert/", {"text": text}).text
    assert '<mark title="Tableau">Tableau</mark> &amp; <mark title="SQL">SQL</mark>' in html
    assert ticked(html) == ["SQL"]
    pages.post("/jobs/advert/choose/", {"skill": "SQL"})
    assert (goals(learner), Vacancy.objects.count()) == ({"SQL"}, 0)

    found = api_of().post("/api/v1/advert/", {"text": text}).json()
    marked = [found["text"][each["start"] : each["end"]] for each in found["mentions"]]
    assert marked == ["Tableau", "SQL", "SQL"]


def test_a_paste_that_is_too_long_or_has_no_skill_says_so_and_is_kept(client, skills):
    long = "SQL " * (MAX_PASTED // 4) + "end"
    html = client.post("/jobs/advert/", {"text": long}).text
    assert "at most 50000 characters" in html
    assert long in html
    assert api_of().post("/api/v1/advert/", {"text": long}).status_code == 400
    assert "found no skill" in client.post("/jobs/advert/", {"text": "Hello there"}).text


def test_markup_in_adverts_stays_text(curator, skills):
    lines = f"Experience with Zorbleflux or SQL {MARKUP}"
    save_vacancies([advert(n, lines) for n in range(4)], Origin(MARKUP), f"Clerk {MARKUP}")
    [job], pages = mine_stored(silent), browser_of(curator)
    assert Term.objects.filter(name="Zorbleflux").exists()
    responses = [
        *map(pages.get, ["/jobs/", job.get_absolute_url(), "/curate/terms/", "/learn/"]),
        pages.post("/jobs/advert/", {"text": "SQL experience &lt;x data-leak=1&gt;"}),
    ]
    for response in responses:
        assert not any("data-leak" in attributes for _, attributes in elements(response.text))


def test_change_over_time_is_shown_where_dates_allow(client, skills):
    adverts = [
        advert(n, "SQL", "Python" * (n >= 40 or n < 4), posted=date(2023 + n // 40, 6, 1))
        for n in range(80)
    ]
    save_vacancies(adverts, Origin("Job board"))
    [job] = mine_stored(silent)
    found = api_of().get(f"/api/v1/jobs/{job.pk}/").json()
    assert [period["name"] for period in found["periods"]] == ["2023-06", "2024-06"]
    assert [skill["trend"] for skill in found["skills"]] == [
        {"shares": [1, 1], "direction": ""},
        {"shares": [0.1, 1], "direction": "rising"},
    ]
    assert "Rising" in client.get(job.get_absolute_url()).text


@pytest.mark.parametrize(
    ("months", "undated", "collected", "words"),
    [
        ({"2020-01": 10}, 0, None, "2020"),
        ({}, 10, None, "undated"),
        ({"2024-04": 1}, 9, 2020, "mostly 2020"),
        ({"2024-04": 5}, 5, 2020, "2020–2024"),
        ({"2024-04": 5}, 5, None, "2024 and undated"),
    ],
)
def test_a_sample_is_dated_by_most_of_its_adverts(months, undated, collected, words):
    sources = [{"undated": undated, "collected": collected}]
    assert Survey(adverts=10, months=months, sources=sources).years == words


def test_bundled_figures_give_way_to_enough_of_the_sites_own(db):
    load_skills()
    load_jobs()
    jobs = Job.objects.shown()
    assert len(jobs) >= 12
    assert all(job.survey.is_large and "20" in job.survey.years for job in jobs)
    assert min(job.survey.demands.count() for job in jobs) >= 15

    def shown(count):
        save_vacancies(analysts(count), Origin("Job board"))
        mine_stored(silent)
        return Job.objects.get(name="Data analyst").survey.origin

    assert (shown(29), shown(30)) == ("bundled", "site")
    LoadedFile.objects.update(digest="of an earlier release")
    Skill.objects.filter(name="SQL").update(name="Queries", key="query")
    load_jobs()
    assert Job.objects.get(name="Data engineer").survey.demands.filter(skill__name="Queries")
    assert Job.objects.get(name="Data analyst").survey.adverts == 30
