"""Derived paths, curators' edits, and what a new release does to them."""

import pytest

from metadata.sources.models import LoadedFile
from recommender.matching.matcher import match_skill
from recommender.paths import bundled, entries, units
from recommender.paths.editing import set_prerequisites
from recommender.paths.models import Question
from recommender.paths.prerequisites import prerequisites_of
from recommender.skills import bundled as bundled_skills
from recommender.skills.models import Skill
from tests import builders

pytestmark = pytest.mark.django_db
UNITS = {"Unit 1: Yarn": "Beginner", "Unit 2: Looms": "Beginner", "Unit 3: Twill": "Intermediate"}


@pytest.fixture
def desk(curator):
    return builders.browser_of(curator)


@pytest.fixture
def weaving(db):
    for n, (unit, level) in enumerate(UNITS.items()):
        titles = [f"{unit[8:]} {part}" for part in ("at home", "at work", "in art", "in trade")]
        builders.course("Weaving", titles, 4 * n + 1, unit=unit, stated_level=level)
    return builders.skill("Weaving")


def outline(skill):
    return [(t.name, t.level, skill.matches.filter(topic=t).count()) for t in skill.topics.all()]


def submit(desk, skill, **changes):
    address = f"/curate/paths/{skill.pk}/"
    formset = desk.get(address).context["formset"]
    shown = {f.html_name: f.value() for form in [formset.management_form, *formset] for f in form}
    data = shown | {name.replace("_", "-"): value for name, value in changes.items()}
    response = desk.post(address, {k: v for k, v in data.items() if v is not None}, follow=True)
    builders.run_tasks()
    return response


def test_topics_come_from_units_and_stay_the_same_from_run_to_run(weaving):
    def rows():
        return list(weaving.topics.values()), set(
            weaving.matches.values_list("resource", "fit", "level", "topic")
        )

    assert outline(weaving) == [("Yarn", 0, 4), ("Looms", 0, 4), ("Twill", 1, 4)]
    before = rows()
    match_skill(weaving)
    assert rows() == before
    assert not any(topic.terms for topic in weaving.topics.all())


def test_without_units_the_parts_of_a_lecture_make_one_topic():
    titles = [
        "Lecture 1: Introduction",
        "Lecture 2: Dyes",
        "Lecture 3: Dyes (cont.)",
        "3D looms - Part 1",
    ]
    found = units.derive([units.Lesson(n, 1, "", title, 0) for n, title in enumerate(titles)])
    assert [(unit.name, unit.lessons) for unit in found] == [("Dyes", [1, 2]), ("3D looms", [3])]


def test_a_skill_taught_late_in_anothers_course_needs_that_one(weaving):
    late, early = builders.skill("Twill"), builders.skill("Yarn")
    assert [list(prerequisites_of(each)) for each in (late, early, weaving)] == [[weaving], [], []]
    set_prerequisites(weaving, [late])
    match_skill(late)
    assert [list(prerequisites_of(each)) for each in (late, weaving)] == [[], [late]]


def test_a_curators_edits_outlast_rematching_until_they_are_undone(desk, weaving):
    derived = outline(weaving)
    submit(
        desk, weaving, form_0_name="Thread", move="form-0-down", form_2_level=2, form_3_name="Dyes"
    )
    assert outline(weaving) == [("Looms", 0, 4), ("Thread", 0, 4), ("Dyes", 0, 0), ("Twill", 2, 4)]
    submit(desk, weaving, form_0_DELETE="on")
    builders.course("Weaving", ["Yarn at sea"], 13, unit="Unit 1: Yarn", stated_level="Beginner")
    builders.run_tasks()
    assert outline(weaving) == [("Thread", 0, 5), ("Dyes", 0, 0), ("Twill", 2, 4)]
    desk.post(f"/curate/paths/{weaving.pk}/restore/")
    builders.run_tasks()
    assert outline(weaving) == [("Yarn", 0, 5), *derived[1:]]


@pytest.mark.parametrize(
    ("change", "error"),
    [
        ({"form_0_name": "looms"}, "Two topics are called"),
        ({"form_0_terms": "?!"}, "need a letter or a digit"),
        ({"form_0_name": ""}, "required"),
        ({"form_0_level": 7}, "valid choice"),
    ],
)
def test_a_bad_edit_is_refused_whole(desk, weaving, change, error):
    before = outline(weaving)
    assert error in submit(desk, weaving, **change).text
    assert outline(weaving) == before


def test_prerequisites_cannot_form_a_circle(desk, db):
    a, b, c = map(builders.skill, ["Spinning", "Weaving", "Tailoring"])
    set_prerequisites(b, [a])
    set_prerequisites(c, [b])
    for name, error in [
        ("tailoring", "already builds on"),
        ("Spinning", "its own"),
        ("Tea", "No listed"),
    ]:
        assert error in desk.post(f"/curate/paths/{a.pk}/needs/", {"name": name}, follow=True).text
    assert not prerequisites_of(a)


def test_only_curators_edit(pages, pottery):
    for tail in (
        "",
        f"{pottery.pk}/",
        *(f"{pottery.pk}/{x}/" for x in ("needs", "restore", "questions/new")),
    ):
        assert pages.post(f"/curate/paths/{tail}").status_code == 403


@pytest.fixture
def release(monkeypatch):
    def load(topic, why, needs):
        named = [{"name": n, "field": "Crafts", "description": ""} for n in ("Pottery", "Drawing")]
        named[0]["topics"] = {"beginner": {topic: ["clay"]}}
        question = {"skill": "Pottery", "level": "beginner", "topic": topic, "why": why}
        questions = [question | {"ask": text, "answer": "Yes", "wrong": ["No"]} for text in "ABC"]
        monkeypatch.setattr(bundled_skills, "entries", lambda: named)
        monkeypatch.setattr(entries, "written_questions", lambda: questions)
        monkeypatch.setattr(entries, "written_prerequisites", lambda: {"pottery": needs})
        LoadedFile.objects.all().delete()
        bundled_skills.load_skills()
        bundled.load_paths()
        return Skill.objects.get(name="Pottery")

    return load


def test_a_release_updates_only_what_no_curator_has_edited(desk, release):
    release("Mud", "First", [])
    skill = release("Clay", "Second", ["drawing"])
    assert (outline(skill), prerequisites_of(skill).count()) == ([("Clay", 0, 0)], 1)
    submit(desk, skill, form_0_name="Earth")
    a, b, _c = skill.questions.all()
    edit = {"level": 0, "text": "A", "answer": "Yes", "wrong": "No", "explanation": "Mine"}
    address = f"/curate/paths/{skill.pk}/questions/{a.pk}/"
    assert "must differ" in desk.post(address, edit | {"wrong": "No\nYes"}).text
    desk.post(address, edit)
    desk.post(f"/curate/paths/{skill.pk}/questions/{b.pk}/", {"remove": ""})
    release("Stoneware", "Third", [])
    assert (outline(skill), prerequisites_of(skill).count()) == ([("Earth", 0, 0)], 1)
    live = Question.objects.filter(retired=False).values_list(
        "text", "explanation", "model_written"
    )
    assert list(live) == [("A", "Mine", False), ("C", "Third", True)]
    assert "Edited by a curator" in desk.get("/curate/paths/?q=pottery").text
