"""Invented records: careful ones, as quality control leaves them, and careless ones."""

import csv
import io
from random import Random

from tests.builders import record

WORDS = "clay glaze kiln wheel slip coil slab pinch fire trim wedge throw bisque oxide".split()


def words(random, least, most):
    return " ".join(random.choices(WORDS, k=random.randint(least, most)))


def described(number, careful):
    random = Random(f"{number} {careful}")
    return {
        "title": f"{words(random, 3, 6)} {number}",
        "description": words(random, 30, 80) if careful else words(random, 0, 8),
        "subjects": random.sample(WORDS, random.randint(2, 6) if careful else random.randint(0, 1)),
        "stated_level": "Beginner" if careful else "",
    }


def records(count, careful, first=0, **fields):
    return [record(**described(n, careful) | fields) for n in range(first, first + count)]


def data_set(count=120):
    """In the columns of the authors' file."""
    return _table([_row(number, careful=number % 2 == 0) for number in range(count)])


def _row(number, careful):
    found = described(number, careful)
    return {
        "title": found["title"],
        "description": found["description"],
        "subjects": found["subjects"],
        "languages": ["en_US"],
        "accessibilities": ["Text Access"] if number % 3 else [],
        "level_availability": "available" if careful else "unavailable",
        "time_required_availability": "available" if number % 5 else "unavailable",
        "quality_control": "With Control" if careful else "Without Control",
    }


def export(count, labelled=True):
    """A repository's own file, for `ingest`. Records with even numbers are the careful ones."""
    rows = []
    for number in range(count):
        found = described(number, careful := number % 2 == 0)
        rows.append(
            {
                "url": f"https://example.org/pots/{number}",
                "title": found["title"],
                "description": found["description"],
                "subjects": "; ".join(found["subjects"]),
                "level": found["stated_level"],
                "language": "en",
                "date": f"{2012 + number % 9}-06-01",
            }
            | ({"quality_control": "yes" if careful else "no"} if labelled else {})
        )
    return _table(rows)


def _table(rows):
    file = io.StringIO()
    writer = csv.DictWriter(file, rows[0])
    writer.writeheader()
    writer.writerows(rows)
    return file.getvalue().encode()
