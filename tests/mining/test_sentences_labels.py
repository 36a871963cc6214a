import gzip
import io
import json
import tarfile

import openpyxl
import pytest

from recommender.mining.sentences.holding_out import hold_out
from recommender.mining.sentences.labels import Labelled, read_labels

SPANS = {"tokens": ["Know", "CI/CD", "."], "tags_skill": ["O", "B", "O"]}
OWN = [Labelled("Knows SQL, well", True, "7"), Labelled("Free lunch", False)]


def written(path, content):
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


@pytest.mark.parametrize(
    "content",
    [
        'Text,Label,advert\n"Knows SQL, well",1,7\nFree lunch,no,\n',
        "sentence;label;vacancy\nKnows SQL, well;YES;7\nFree lunch;0;\n",
        '{"text": "Knows SQL, well", "label": true, "advert": 7}\n'
        '{"text": "Free lunch", "label": 0}',
    ],
)
def test_a_sites_own_labels(tmp_path, content):
    assert read_labels(written(tmp_path / "labels", content)) == OWN


def test_labels_in_a_workbook(tmp_path):
    book = openpyxl.Workbook()
    for row in ["text", "label", "advert"], ["Knows SQL, well", 1, 7], ["Free lunch", False]:
        book.active.append(row)
    book.save(tmp_path / "labels.xlsx")
    assert read_labels(tmp_path / "labels.xlsx") == OWN


@pytest.mark.parametrize(("part", "held_out"), [("train", False), ("dev", True)])
def test_green_files_keep_their_spans_and_split(tmp_path, part, held_out):
    path = written(tmp_path / f"green-{part}.jsonl.gz", gzip.compress(json.dumps(SPANS).encode()))
    [row] = read_labels(path)
    assert (row.label, row.source, row.held_out) == (True, "green", held_out)
    assert row.token_marks() == [False, True, True, True]


def test_the_skillspan_pack_gives_train_and_dev(tmp_path):
    data = json.dumps(SPANS | {"idx": 1, "tags_knowledge": ["B", "O", "O"]}).encode()
    with tarfile.open(tmp_path / "pack.tar.gz", "w:gz") as archive:
        for part in "train", "dev", "other":
            member = tarfile.TarInfo(f"SkillSpan-abc/data/json/{part}.json")
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    [training], [dev] = hold_out(read_labels(tmp_path / "pack.tar.gz"))
    assert (dev.source, dev.in_span) == ("skillspan", (True, True, False))
    assert training.group != dev.group


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "empty"),
        ("text,label\n", "no labelled sentences"),
        ("text,colour\nSQL,red\n", "no label column"),
        ("text,label\nSQL,1\nR,maybe\n", r"\d: expected a text and a label"),
        ('{"tokens": ["a", "b"], "tags_skill": ["O"]}', "as many tags"),
        ('{"tokens": 3, "tags_skill": ["O"]}', "as many tags"),
        (gzip.compress(b"text,label\nSQL,1\n", mtime=0)[:-9], "damaged"),
    ],
)
def test_a_bad_file_is_refused_with_its_fault(tmp_path, content, message):
    with pytest.raises(ValueError, match=message):
        read_labels(written(tmp_path / "bad.csv", content))


def test_an_advert_stays_on_one_side_as_labels_are_added():
    rows = [Labelled(f"Sentence {n}", True, str(n // 3)) for n in range(600)]
    training, held_out = hold_out(rows)
    assert 80 < len(held_out) < 160
    assert {row.group for row in training}.isdisjoint(row.group for row in held_out)
    assert set(hold_out(rows[:300])[1]) <= set(held_out)


def test_a_repeated_sentence_stays_on_one_side():
    rows = [Labelled(text, True) for n in range(50) for text in (f"Use {n}.", f"use {n}")]
    training, held_out = ({row.text[4:].strip(".") for row in side} for side in hold_out(rows))
    assert training.isdisjoint(held_out)
