import json

import pytest
from django.core.management import CommandError, call_command

from recommender.skills.models import Skill
from tests.builders import video


@pytest.fixture
def match(db, capsys, monkeypatch):
    # The starter list would take seconds to load for each test.
    monkeypatch.setattr("oerdash.management.base.prepare", lambda progress: None)

    def run(*arguments):
        call_command("match", *arguments)
        return capsys.readouterr().out

    return run


def test_json_lists_the_best_videos_first(match, pottery, lessons):
    video("Pottery in small workshops", description="Pottery, and more pottery.")
    rows = json.loads(match("pottery", "--json"))
    fits = [row["fit"] for row in rows]
    assert fits == sorted(fits, reverse=True)
    assert 1 >= fits[0] > fits[-1] > 0
    assert {"url": lessons[0].url, "title": "Clay", "level": "beginner"}.items() <= rows[0].items()


def test_limit_and_level_narrow_the_list(match, pottery):
    rows = json.loads(match("Pottery", "--level", "Advanced", "--limit", "1", "--json"))
    assert [row["title"] for row in rows] == ["Glaze chemistry"]


def test_a_new_skill_is_matched_without_being_stored(match):
    made = video("Basket weaving for beginners")
    assert made.url in match("basket", "weaving")
    assert not Skill.objects.exists()


def test_a_skill_with_no_videos_says_so(match, lessons):
    assert "No video" in match("Weaving")
    assert json.loads(match("Weaving", "--json")) == []


@pytest.mark.parametrize("arguments", [["?!"], ["x" * 200], ["Pottery", "--limit", "0"], []])
def test_bad_arguments_get_a_one_line_cause(match, arguments):
    with pytest.raises(CommandError, match=r"\A.+\Z"):
        match(*arguments)
