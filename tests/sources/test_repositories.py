"""Tables from repositories, which describe resources of every kind."""

import io

import pytest

from metadata.catalog.models import Resource
from metadata.sources.ingest import ingest
from metadata.sources.lists.options import Options
from metadata.sources.lists.reader import read_list
from metadata.sources.writer import write
from tests.sources.samples import link, unpack

pytestmark = pytest.mark.django_db

PAGE = "https://oer.example/1"


def load(text, name="shelf", **options):
    return write(read_list(io.BytesIO(text.encode()), "file", Options(**options), name))


@pytest.mark.parametrize(
    ("header", "cells", "is_video"),
    [
        ("url", PAGE, True),
        ("url,type", f"{PAGE},Lecture", True),
        ("url,format", f"{PAGE},1080p", True),
        ("url", f"{PAGE}.pdf", False),
        ("url,type", f"{PAGE},Slides", False),
        ("url,type", f"{link(1)},Textbook", False),
        ("url,type", f"{PAGE},Textbook; Video", False),
        ("url,ISBN13", f"{PAGE},", False),
        ("library URL", "https://archive.org/details/a-book", False),
        ("library URL", link(1), True),
        ("Link,MediaType", f"{PAGE},multipart", False),
        ("Link,MediaType", f"{PAGE},text * video", True),
        ("Link,MediaType", "https://youtube.com/playlist?list=PL1,video", False),
        ("url,is video", f"{link(1)},no", False),
    ],
)
def test_what_counts_as_a_video(header, cells, is_video):
    load(f"title,{header}\nClay,{cells}")
    assert Resource.objects.get().is_video is is_video


def test_a_plain_list_neither_takes_a_playlist_nor_makes_a_book_a_video():
    load(f"url,title,type\n{PAGE},Clay,Book")
    outcome = load(f"url,title\n{PAGE},Clay\nhttps://youtube.com/playlist?list=PL1,All")
    assert "does not name one YouTube video" in outcome.rejected[0].reason
    assert not Resource.objects.videos().exists()
    load(f"url,title\n{PAGE},Clay", is_video=True)
    assert Resource.objects.videos().exists()


def test_numbered_columns_and_a_row_that_outruns_them():
    load(
        "Title,Publisher,License,library URL,Subject 1,Subject 2,URL 1,URL 2\n"
        f'Clay,Kiln Press,Attribution-ShareAlike,{PAGE},"Art, fine",Craft,{PAGE}/a,b,c'
    )
    book = Resource.objects.get()
    assert (book.url, book.subjects, book.licence) == (PAGE, ["Art, fine", "Craft"], "CC BY-SA")
    assert (book.source, book.creator) == ("shelf (local import)", "Kiln Press")


def test_an_invalid_value_is_noted_until_the_source_or_a_curator_mends_it():
    header = f"url,title,media type,language,date,quality control\n{PAGE},Clay,text"
    load(f"{header},Elvish,someday,Without Control")
    found = Resource.objects.values_list("invalid", "controlled")
    assert found.get() == ({"language": "Elvish", "published": "someday"}, False)
    assert load(f"{header},Elvish,someday,Without Control").unchanged == 1
    load(f"{header},en,,With Control")
    assert found.get() == ({"published": "someday"}, True)
    Resource.objects.update(invalid={}, edited_fields=["published"])
    assert load(f"{header},en,someday,").unchanged == 1


def test_a_file_names_its_records_source_without_owning_them():
    found = Resource.objects.values_list("title", "source")
    load(f"url,title\n{PAGE},First", "spring")
    load(f"url,title\n{PAGE},Second", "autumn")
    assert found.get() == ("Second", "spring (local import)")
    load(f"url,title\n{PAGE},Third", source="Clay College")
    load(f"url,title\n{PAGE},Fourth", "spring")
    assert found.get() == ("Third", "Clay College")


def test_a_folders_tables_are_sources_and_its_single_records_are_one(tmp_path):
    files = {
        "books.2024.csv.gz": f"url,title\n{link(1)},A",
        "harvest/1.json": [{"url": link(2), "title": "B"}],
        "harvest/2.xml": f"<dc><title>C</title><identifier>{link(3)}</identifier></dc>",
    }
    ingest([unpack(files, tmp_path)])
    assert list(Resource.objects.order_by("title").values_list("source", flat=True)) == [
        "books.2024 (local import)",
        *["harvest (local import)"] * 2,
    ]


def test_a_long_file_keeps_its_order_and_its_last_row_settles_dates(tmp_path):
    rows = "".join(f"{PAGE}/{n},Part {n},01/02/2024\n" for n in range(450))
    ingest([unpack({"a.csv": f"url,title,date\n{rows}{PAGE},End,25/02/2024"}, tmp_path)])
    stored = list(Resource.objects.order_by("pk").values_list("title", "published__month"))
    assert stored == [*((f"Part {n}", 2) for n in range(450)), ("End", 2)]


def test_every_real_file_loads_alone_and_the_folder_settles(real_data):
    folder = real_data / "metadata"
    for path in sorted(path for path in folder.rglob("*") if path.is_file()):
        outcome = ingest([path])
        assert outcome.accepted > len(outcome.rejected), path
        if path.parent.parent.name == "amb":
            notes = Resource.objects.latest("pk").invalid
            assert ("schema" in notes) == (path.parent.name == "invalid"), path
            Resource.objects.all().delete()
    ingest([folder])
    again = ingest([folder])
    assert (again.created, again.updated) == (0, 0)
    books = Resource.objects.filter(source__startswith="open-textbook")
    assert (books.count(), books.filter(is_video=True).count()) == (1435, 0)
