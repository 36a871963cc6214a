import pytest

from metadata.catalog.models import Level
from recommender.matching import scoring
from recommender.matching.examining import examine, terms_of
from recommender.matching.matcher import find_matches, match_skill
from recommender.matching.reading import Reading
from recommender.matching.subject import SkillTerms
from recommender.skills.bundled import load_skills
from recommender.skills.lookup import find_skill
from tests.builders import course, skill, video

pytestmark = pytest.mark.django_db


def levels(of):
    """Each matched title with its level, best fit first."""
    return {match.resource.title: match.level for match in find_matches(of)}


def bundled(name):
    load_skills()
    return find_skill(name)


def test_a_talk_that_teaches_a_skill_fits_and_one_that_mentions_it_does_not():
    video("Introduction to pottery")
    video("Selling online from a small village shop", description="We sell pottery and rugs.")
    video("Keynote: pottery")
    assert list(levels(skill("Pottery"))) == ["Introduction to pottery"]


def test_a_skill_that_no_video_teaches_gets_nothing(lessons):
    video("Underwater photography")
    video("Basket options in finance", description="Weaving them into a portfolio.")
    assert skill("Underwater basket weaving").video_count == 0


def test_aliases_keywords_and_either_spelling_find_videos():
    titles = {"Dataviz basics", "Matplotlib tutorial", "Data visualization"}
    for title in titles:
        video(title)
    found = levels(skill("Data visualisation", aliases=["Dataviz"], keywords=["Matplotlib"]))
    assert set(found) == titles


def test_a_lesson_with_a_bare_title_is_judged_by_its_course_and_unit():
    course("Pottery for Everybody", ["Video 1: Introduction"])
    course("Crafts", ["Video 2: Introduction", "Video 3: Tools"], unit="Pottery")
    course("Crafts", ["Video 4: Introduction"], first=3, unit="Weaving")
    assert sorted(title[6] for title in levels(skill("Pottery"))) == ["1", "2", "3"]


@pytest.mark.parametrize(
    ("name", "teaching", "others"),
    [
        (
            "R",
            "Introduction to R for data analysis",
            [
                "R&D statistics",
                "Statistics with R. Fisher",
                "The rate r in regression",
                "Toys R Us",
            ],
        ),
        (
            "Go",
            "Getting started with Go and goroutines",
            ["Go further", "Let it go", "How to Go Viral", "The game of Go"],
        ),
    ],
)
def test_a_name_that_is_an_ordinary_word_needs_its_context(name, teaching, others):
    for title in [teaching, *others]:
        video(title)
    assert list(levels(bundled(name))) == [teaching]


def test_a_graduate_course_can_teach_r_to_beginners():
    titles = [
        "Video 1: Why R?",
        "Video 2: Getting Started in R",
        "Video 3: Vectors and Data Frames",
    ]
    facts = {"stated_level": "Graduate", "creator": "A professor"}
    course("The Analytics Edge", ["Watson", "Dating sites"], unit="Overview", **facts)
    course("The Analytics Edge", titles, 3, unit="Working with Data: An Introduction to R", **facts)
    assert levels(bundled("R")) == dict.fromkeys(titles, Level.BEGINNER)


def test_a_graduate_course_assumes_the_basics_of_its_own_subject():
    course("Pottery", ["Lecture 1", "Lecture 2"], stated_level="Graduate")
    assert set(levels(skill("Pottery")).values()) == {Level.INTERMEDIATE}


def test_a_talks_level_follows_its_wording_and_topic():
    expected = {
        "Pottery for beginners": Level.BEGINNER,
        "Intermediate pottery": Level.INTERMEDIATE,
        "Pottery glazes": Level.ADVANCED,
        "Advanced pottery": Level.ADVANCED,
    }
    for title in expected:
        video(title)
    assert levels(skill("Pottery", topics=[(Level.ADVANCED, "glaze")])) == expected


def test_a_long_course_rises_through_the_levels():
    titles = [f"Lecture {number}" for number in range(1, 21)]
    course("Pottery", titles)
    found = levels(skill("Pottery"))
    in_order = [found[title] for title in titles]
    assert in_order == sorted(in_order)
    assert set(in_order) == set(Level)


def test_matching_again_replaces_the_stored_matches(pottery, lessons):
    lessons[0].hidden = True
    lessons[0].save()
    match_skill(pottery)
    pottery.refresh_from_db()
    assert pottery.video_count == pottery.matches.count() == len(lessons) - 1


def test_skills_follow_the_catalogue(run_tasks):
    pottery = skill("Pottery")
    added = video("Introduction to pottery")
    run_tasks()
    assert [match.resource for match in pottery.matches.all()] == [added]


def test_one_reading_serves_several_skills_and_fetches_a_video_once(lessons):
    reading = Reading()
    first, second = (reading.candidates(SkillTerms([name])) for name in ("Pottery", "Clay"))
    assert len(first) == len(lessons)
    assert list(map(id, first)) == list(map(id, second))


def test_a_long_run_does_not_undo_a_match_made_since_it_began(pottery, lessons):
    reading = Reading()
    reading.candidates(SkillTerms(pottery.names))
    lessons[0].title = "Keynote"
    lessons[0].save()
    newer = len(match_skill(pottery))
    assert len(match_skill(pottery, reading)) > newer == pottery.matches.count()


def test_a_talks_parts_are_taken_together_and_in_order():
    video("Pottery tutorial, part 7", description="Pottery: more pottery.")
    video("Pottery tutorial, part 1")
    assert [title[-1] for title in levels(skill("Pottery"))] == ["1", "7"]


def test_a_talk_given_at_two_events_is_offered_once():
    for event in ("Claycon 2020", "Claycon 2021"):
        video("Introduction to pottery", series=event, series_kind="event", creator="A potter")
    assert skill("Pottery").video_count == 1


@pytest.mark.parametrize(
    ("name", "title", "is_found"),
    [
        ("Elixir language", "Elixir tutorial for beginners", True),
        ("Apache Flink", "Flink tutorial", True),
        ("Body language", "Body tutorial for beginners", False),
    ],
)
def test_a_maker_or_kind_can_be_left_out_of_a_name(name, title, is_found):
    video(title)
    assert bool(levels(skill(name))) == is_found


def test_a_much_talked_of_skill_keeps_only_its_best_talks(monkeypatch):
    monkeypatch.setattr(scoring, "MOST_TALKS", 1)
    for title in ("Pottery tutorial for small workshops", "Introduction to pottery"):
        video(title, description="Pottery, pottery and pottery.")
    video("Advanced pottery")
    assert set(levels(skill("Pottery"))) == {"Introduction to pottery", "Advanced pottery"}


def test_lightning_fast_is_no_lightning_talk():
    video("Pottery tutorial, lightning-fast")
    video("Lightning talk: pottery tutorial")
    found = examine(terms_of(skill("Pottery")), Reading(0))
    proper = [v.title for v, fit in zip(found.videos, found.fits, strict=True) if not fit.aside]
    assert proper == ["Pottery tutorial, lightning-fast"]
