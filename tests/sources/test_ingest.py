import io
import json

import pytest
from django.core.management import CommandError, call_command

from metadata.catalog.models import Resource
from oerdash.management.base import SiteCommand
from tests.sources.samples import conference, lessons, link, talk, tar_gz, unpack, video_id

pytestmark = pytest.mark.django_db

LIST = f"url,title\n{link(1)},Joins\nnot a link,Views\n"


@pytest.fixture(autouse=True)
def empty_site(monkeypatch):
    monkeypatch.setattr(SiteCommand, "prepare", lambda self: None)


def ingest(*arguments):
    output = io.StringIO()
    call_command("ingest", *map(str, arguments), stdout=output)
    return output.getvalue()


def test_json_output_and_a_second_run(tmp_path):
    path = unpack({"list.csv": LIST}, tmp_path) / "list.csv"
    reason = "'not a link' is not a web address (http or https)"
    rejected = [{"where": f"{path}, line 3", "reason": reason}]
    expected = {
        "created": 1,
        "updated": 0,
        "unchanged": 0,
        "rejected": rejected,
        "repeats": 0,
        "joined": [],
    }
    assert json.loads(ingest(path, "--json")) == expected
    assert ingest(path).splitlines() == [
        "0 created, 0 updated, 1 unchanged, 1 rejected",
        f"  {path}, line 3: {reason}",
    ]


def test_a_folder_skips_other_files_and_reports_damaged_ones(tmp_path):
    files = {
        "lessons.json": [{"url": link(1), "title": "A plain list"}],
        "deep/er/talks.tgz": tar_gz(conference(talk(2))),
        "course.json": lessons({"title": "Tea", "youtube": video_id(3)}),
        "labels.tar.gz": tar_gz({"train.json": []}),
        "jobs.json": [{"@type": "JobPosting", "url": "https://jobs.example/1", "title": "Nurse"}],
        "prices.csv": "item,price\ntea,2",
        "photo.png": b"\x89PNG\x00\x81",
        ".git/list.csv": f"url,title\n{link(4)},Hidden",
        "broken.json": '[{"url": ',
    }
    outcome = json.loads(ingest(unpack(files, tmp_path), "--json"))
    assert outcome["created"] == 3
    assert [item["where"] for item in outcome["rejected"]] == [str(tmp_path / "broken.json")]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "no such file"),
        ("url,title\n", "holds no records"),
        ("item,price\ntea,2", "no link and no title column"),
        (tar_gz({"train.json": []}), "no video pack"),
    ],
    ids=["missing", "no rows", "other table", "other archive"],
)
def test_a_bad_path_stops_the_command_before_anything_is_written(tmp_path, content, cause):
    unpack({"good.csv": LIST} | ({"bad": content} if content else {}), tmp_path)
    with pytest.raises(CommandError, match=f"bad: .*{cause}"):
        ingest(tmp_path / "good.csv", tmp_path / "bad")
    assert not Resource.objects.exists()


def test_a_list_without_one_good_row_fails(tmp_path):
    with pytest.raises(CommandError, match=r"no record could be read.*line 2: it has no title"):
        ingest(unpack({"list.csv": f"url,title\n{link(1)},"}, tmp_path))


def test_addresses_of_a_list_an_archive_and_a_repository(server):
    server.answer("/ann/talks/archive/HEAD.tar.gz", tar_gz(conference(talk(3))))
    server.answer("/raw/ann/talks/main/list.csv", f"url,title\n{link(4)},Keys".encode())
    output = ingest(
        server.answer("/export?format=csv", LIST.encode()),
        server.answer("/talks.tar.gz", tar_gz(conference(talk(2)))),
        "https://github.com/ann/talks.git",
        "https://github.com/ann/talks/blob/main/list.csv",
    )
    assert output.startswith("4 created")


def test_a_bare_video_link_needs_a_title(server):
    for url in (f"{server.url}/talk.mp4", server.answer("/watch", b"<!DOCTYPE html>")):
        with pytest.raises(CommandError, match="needs a title"):
            ingest(url)
    assert [path for path, _ in server.requests] == ["/watch"]
