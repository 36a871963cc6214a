"""Videos that hold a skill's name without teaching it, and their levels when they do."""

import pytest

from metadata.catalog.models import Level
from recommender.matching.matcher import find_matches
from recommender.skills.models import Skill
from tests.builders import course, skill, video
from tests.matching.test_matcher import bundled, levels

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    "title",
    [
        "Life without pottery",
        "Pottery vs glass",
        "What weavers can learn from pottery",
        "Glass for pottery people",
        "Integrating glass and pottery",
        "Furnishing a shop with rugs, pottery, baskets and lamps",
    ],
)
def test_a_talk_that_sets_the_skill_aside_does_not_teach_it(title):
    video("Introduction to pottery")
    video(title, description="Pottery, pottery and more pottery.", subjects=["Pottery"])
    assert list(levels(skill("Pottery"))) == ["Introduction to pottery"]


def test_a_phrase_is_not_found_across_sentences():
    video("How are we managing? Data teams at work", description="On managing data teams.")
    video("Managing data")
    assert list(levels(skill("Stewardship", keywords=["managing data"]))) == ["Managing data"]


def test_weak_matches_stand_only_beside_a_clear_one():
    video("Cooking with cryptography")
    assert levels(Skill(name="Cooking")) == {}
    video("Cooking for beginners")
    assert len(levels(Skill(name="Cooking"))) == 2


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("Selling", "Is short selling bad?"),
        ("Law", "Weber's law"),
        ("Polars", "Polar graphs"),
        ("C", "The basis of C(A)"),
        ("C", "Vitamin C"),
    ],
)
def test_one_word_in_another_sense_does_not_make_a_lesson_fit(name, title):
    course("Odds and ends", ["First things", title, "Last things"])
    assert levels(Skill(name=name)) == {}


def test_a_lone_letter_counts_where_it_is_a_language():
    video("C is for Cookie", description="C, C and C.")
    video("C programming")
    assert list(levels(Skill(name="C"))) == ["C programming"]


def test_a_plain_introduction_needs_no_context():
    video("An introduction to Flask")
    video("A flask of tea")
    assert levels(bundled("Flask")) == {"An introduction to Flask": Level.BEGINNER}
    video("R tutorial: conditions in R", description="How to use if and else in R.")
    assert list(levels(bundled("R"))) == ["R tutorial: conditions in R"]


def test_a_keyword_in_another_field_is_left_out():
    course("Machine learning", ["Trees", "Forests", "Kernels"], subjects=["Computing"])
    course("Blood", ["Classification", "Classification, part 2"], subjects=["Medicine"])
    course("Data", ["Classification basics", "More classification"], subjects=["Computing"])
    found = find_matches(skill("Machine learning", keywords=["classification"]))
    assert {match.resource.series.title for match in found} == {"Machine learning", "Data"}


def test_one_of_a_courses_many_subjects_does_not_make_each_lesson_fit():
    course("Crafts", ["Looms", "Knots"], subjects=["Art", "Textiles", "Pottery", "Design"])
    course("At the wheel", ["Centring", "Pulling"], subjects=["Pottery"])
    assert set(levels(skill("Pottery", description="Making pots."))) == {"Centring", "Pulling"}


def test_a_fields_name_finds_the_lessons_of_its_skills():
    course("Classical mechanics", ["Vectors", "Forces"])
    skill("Classical mechanics", field="Physics")
    assert set(levels(Skill(name="physics"))) == {"Vectors", "Forces"}


def test_a_beginner_does_not_start_in_the_middle_of_a_course_on_something_else():
    course("Chatbots", [*(f"Step {n}" for n in range(9)), "Keras introduction", "More Keras"])
    found = levels(skill("Deep learning", keywords=["Keras"]))
    assert found["Keras introduction"] == Level.INTERMEDIATE


@pytest.mark.parametrize(
    ("title", "description", "level"),
    [
        ("Pottery for Python developers", "Pottery and pottery.", Level.BEGINNER),
        ("Pottery demystified", "", Level.BEGINNER),
        ("Practical pottery", "No prior knowledge is needed.", Level.BEGINNER),
        (
            "Pottery performance",
            "Pottery, pottery: profiling pottery in production.",
            Level.INTERMEDIATE,
        ),
        ("Beyond the basics with pottery", "Pottery, pottery, pottery.", Level.INTERMEDIATE),
    ],
)
def test_a_talk_can_show_in_several_ways_that_it_is_for_newcomers(title, description, level):
    video("Advanced pottery")
    video(title, description=description)
    assert levels(skill("Pottery"))[title] == level
