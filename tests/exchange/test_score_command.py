import json

import pytest
from django.core.management import CommandError

from metadata.catalog.models import Resource
from metadata.quality.models import Refit

WORDS = " ".join(["word"] * 120)


def scores(output):
    return [
        (each["title"], round(each["availability_score"], 3), round(each["normal_score"], 3))
        for each in json.loads(output)
    ]


def test_the_papers_example_needs_no_link_and_is_not_stored(command, saved):
    path = saved(
        "Title,Description,Subjects,Level,Language\n"
        f"One two three four,{WORDS},a|b|c|d|e|f|g|h|i,Beginner,eng\n"
    )
    assert scores(command("score", path, "--json")[0]) == [("One two three four", 0.803, 0.646)]
    assert "0.803   0.646  One two three four" in command("score", path)[0]
    assert not Resource.objects.exists()


def test_the_columns_of_the_authors_data_set(command, saved):
    path = saved(
        ",title,description,subjects,languages,accessibilities,level_availability,"
        "time_required_availability,quality_control\n"
        f"0,One two three four,{WORDS},\"{list('abcdefghi')}\",['en_US'],[],available,"
        "unavailable,With Control\n"
        "1,,,[],[],\"['Captions', 'Text']\",unavailable,available,Without Control\n"
        '2,,,"[a, b]",[English],[],unavailable,unavailable,Without Control\n'
    )
    assert scores(command("score", path, "--json")[0]) == [
        ("One two three four", 0.803, 0.646),
        ("", round(1.17 / 5.93, 3), round(1.17 / 5.93, 3)),
        ("", round(1.78 / 5.93, 3), round(1.78 / 5.93, 3)),
    ]


def test_a_file_scores_as_its_records_do_once_stored(command, saved):
    path = saved(
        "url,title,description,tags,language,length,captions,media type\n"
        "https://a.example/1,Joins (12:31),<p>Two <b>tables</b></p>,sql; sql; data,Klingonese,,,\n"
        "https://a.example/2,A course on glazes,n/a,,de * en,P6W,no,text\n"
        "https://a.example/3,Kilns,,,en,soon,yes,video\n"
    )
    command("ingest", path)
    stored = Resource.objects.order_by("pk")
    assert scores(command("score", path, "--json")[0]) == [
        (each.title, round(each.score.availability, 3), round(each.score.normal, 3))
        for each in stored
    ]
    assert [each.duration for each in stored] == [751, 6 * 7 * 86400, None]


def test_a_bad_row_is_reported_beside_the_json(command, saved):
    output, errors = command("score", saved("title,level\nA,b,c\nB,x\n"), "--json")
    assert [each["where"] for each in json.loads(output)] == ["line 3"]
    assert "line 2: it has 3 cells" in errors


def test_a_column_of_another_name(command, saved):
    path = saved("Titel;Sprache\nTon;de\n")
    with pytest.raises(CommandError, match="no title column"):
        command("score", path)
    output, _ = command(
        "score", path, "--json", "--column=title=Titel", "--column=language=sprache"
    )
    assert scores(output)[0][:2] == ("Ton", round(1.92 / 5.93, 3))


def test_the_benchmark_in_use_counts(command, saved):
    Refit.objects.create(importance={"title": 1, "level": 1}, norms={}, records=9, in_use=True)
    assert scores(command("score", saved("title,level\nClay,\n"), "--json")[0]) == [
        ("Clay", 0.5, 0.5)
    ]
