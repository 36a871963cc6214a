"""Matching with the real sentence embeddings."""

import csv
from collections import defaultdict
from pathlib import Path

import pytest

from metadata.catalog.editing import save_edit
from metadata.sources.ingest import ingest
from metadata.sources.starter import load_starter
from oerdash.background.models import Task
from recommender.matching import matcher
from recommender.matching.embedding import catalogue
from recommender.matching.embedding.encoder import FILES
from recommender.matching.matcher import find_matches
from recommender.matching.models import Embedding
from recommender.matching.reading import Reading
from recommender.matching.tasks import catch_up, embed_catalogue, follow_edits, match_all
from recommender.skills.bundled import load_skills
from recommender.skills.lookup import find_skill
from recommender.skills.models import Skill
from tests.builders import skill, video
from tests.matching.test_matcher import bundled, levels

pytestmark = pytest.mark.django_db

TALKS = {
    "Introduction to Apache Spark": "RDDs, data frames and how Spark runs on a cluster.",
    "Spark tutorial for beginners": "Process big data with Apache Spark, step by step.",
    "How to spark joy in your team": "Happy teams and good meetings.",
    "Changing a spark plug": "A spark plug in a petrol engine, and the tools for it.",
    "Inspecting a hive": "Bees, frames and honey in a healthy hive.",
    "Excel at interviews": "How to excel when you apply for a job.",
    "Go further, go faster": "Go and get the career that you want.",
    "The ball python as a pet": "Feeding and housing a python, a docile snake.",
    "Monty Python and British comedy": "Sketches of Monty Python's Flying Circus.",
    "Python for beginners": "Variables, loops and functions in the Python programming language.",
    "Safeguarding your secrets in Django": "Safeguarding API keys and passwords in settings.",
    "Wounded hero revived: porting to Python 3": "Taking care of an old library.",
    "Trailer: Python for beginners": "A first look at the Python course.",
}


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Apache Spark", {"Introduction to Apache Spark", "Spark tutorial for beginners"}),
        ("Python", {"Python for beginners"}),
        *((name, set()) for name in ("Apache Hive", "Excel", "Go", "Safeguarding", "Wound care")),
    ],
)
def test_a_name_in_another_sense_does_not_fit(embeddings, name, expected):
    for title, description in TALKS.items():
        video(title, description=description)
    assert set(levels(bundled(name))) == expected


def test_a_skill_known_only_by_a_long_name_is_found_by_its_short_one(embeddings):
    for title, description in TALKS.items():
        video(title, description=description)
    assert set(levels(Skill(name="Apache Spark"))) == set(list(TALKS)[:2])


def test_the_catalogue_is_embedded_in_turns_and_then_matched_again(
    embeddings, run_tasks, monkeypatch
):
    monkeypatch.setattr(catalogue, "_EMBEDDED_AT_ONCE", 2)
    monkeypatch.setattr(catalogue, "_READ_AT_ONCE", 2)
    videos = [video(f"Lesson {number}") for number in range(5)]
    run_tasks()
    names = list(Task.objects.order_by("pk").values_list("name", flat=True))
    assert names.count(embed_catalogue.name) == 3
    assert match_all.name in names[names.index(embed_catalogue.name) :]
    before = {row.pk: bytes(row.title) for row in Embedding.objects.all()}
    assert len(before) == len(videos)

    videos[0].title = "Wood firing"
    save_edit(videos[0], ["title"])
    follow_edits.enqueue()
    run_tasks()
    changed = [row.pk for row in Embedding.objects.all() if bytes(row.title) != before[row.pk]]
    assert changed == [videos[0].pk]


def test_someone_who_waits_gets_only_the_likeliest_videos_embedded(embeddings, monkeypatch):
    monkeypatch.setattr(matcher, "EMBEDDED_AT_ONCE", 1)
    video("Village shops", description="Some sell pottery.")
    likeliest = video("Introduction to pottery")
    find_matches(Skill(name="Pottery"))
    assert [row.pk for row in Embedding.objects.all()] == [likeliest.pk]


@pytest.mark.parametrize(("content", "cause"), [(None, "there is no"), (b"cut off", "is damaged")])
def test_without_a_sound_model_words_alone_match_and_the_task_says_why(
    settings, tmp_path, content, cause
):
    settings.EMBEDDINGS = str(tmp_path)
    for name in FILES if content else []:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(content)
    video("Introduction to pottery")
    assert skill("Pottery").video_count == 1
    assert cause in Task.objects.get(name=embed_catalogue.name).error


def test_a_changed_method_has_all_skills_matched_again_once(settings, run_tasks):
    def rematches():
        catch_up()
        queued = Task.objects.filter(name=match_all.name, state=Task.State.QUEUED)
        return bool(queued.delete()[0])

    assert [rematches(), rematches()] == [True, False]
    settings.FIT_MODEL = "published"
    assert [rematches(), rematches()] == [True, False]


def test_the_first_ten_videos_are_still_those_that_were_judged_to_fit(real_data, embeddings):
    """`regression.csv` is model-labelled. Only the likeliest videos are embedded here."""
    load_skills()
    load_starter()
    ingest([real_data / "packs"])
    judged = defaultdict(dict)
    with (Path(__file__).parent / "regression.csv").open(newline="") as file:
        for row in csv.DictReader(file):
            judged[row["skill"]][row["url"]] = row["fit"] == "yes"
    reading, answers = Reading(matcher.EMBEDDED_AT_ONCE), []
    for name, fits in judged.items():
        first = find_matches(find_skill(name), reading)[:10]
        answers += [fits.get(match.resource.url) for match in first]
    assert len(answers) == 200
    assert answers.count(True) >= 140
    assert answers.count(False) <= 15
    for name in ("Safeguarding", "Wound care", "Apache Hive"):
        assert find_matches(find_skill(name), reading) == []
