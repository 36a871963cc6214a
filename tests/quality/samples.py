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
    file = io.StringIO()
    rows = [_row(number, careful=number % 2 == 0) for number in range(count)]
    writer = csv.DictWriter(file, rows[0])
    writer.writeheader()
    writer.writerows(rows)
    return file.getvalue().encode()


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
