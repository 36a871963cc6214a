import json
import tarfile
from collections import defaultdict

import pytest

from metadata.catalog.links import parse_link
from metadata.sources.inputs import read_input
from metadata.sources.packs.pinned import PACKS, SKILLSPAN
from metadata.sources.record import Record
from metadata.sources.starter import STARTER
from metadata.sources.starter_build.build import build_starter
from oerdash.background.progress import silent


def read(path):
    found = list(read_input(path, silent))
    assert all(isinstance(item, Record) for item in found)
    return found


@pytest.mark.parametrize("key", sorted(PACKS.keys() - {"pyvideo/data", SKILLSPAN.key}))
def test_each_course_is_read_whole_at_its_pinned_commit(real_data, key):
    path = real_data / "packs" / PACKS[key].archive_name
    with tarfile.open(path) as archive:
        assert archive.next().name.split("/")[0].endswith(PACKS[key].commit)
    records = read(path)
    assert len({record.links[0] for record in records}) == len(records) >= 15
    assert not any(mark in r.description for r in records for mark in ("{{", "**", "]("))


def test_no_two_talks_are_joined_by_a_further_link(real_data):
    records = read(real_data / "packs" / "pyvideo--data.tar.gz")
    videos = defaultdict(set)
    for record in records:
        keys = {parse_link(link).key for link in record.links}
        for key in keys:
            videos[key].add(frozenset(key for key in keys if key.startswith("youtube:")))
    assert len(records) > 21_000
    assert all(len(ids - {frozenset()}) <= 1 for ids in videos.values())


def test_the_starter_list_and_the_pack_spell_a_course_alike(real_data):
    fields = ("title", "series", "series_edition", "unit", "position")
    pack = read(real_data / "packs" / "mitocwcontent--15.071-spring-2017.tar.gz")
    listed = [Record("", **json.loads(line)) for line in STARTER.read_bytes().splitlines()]
    ours, theirs = (
        {r.links[0]: [getattr(r, name) for name in fields] for r in records}
        for records in (listed[: len(pack)], pack)
    )
    assert ours == theirs


def test_the_starter_list_is_what_its_command_builds(real_data, tmp_path):
    build_starter(real_data / "starter", tmp_path / "built")
    assert (tmp_path / "built").read_bytes() == STARTER.read_bytes()


@pytest.mark.parametrize(
    ("name", "rows"), [("labels/videos-by-skill.csv", 611), ("starter/ocw-videos.jsonl.gz", 475)]
)
def test_real_lists(real_data, name, rows):
    assert len(read(real_data / name)) == rows
