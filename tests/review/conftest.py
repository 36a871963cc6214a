from datetime import date

import pytest

from metadata.review.models import Flag
from oerdash.accounts.models import Role, User
from tests import builders
from tests.conftest import PASSWORD

ABOUT = (
    "We prepare the clay, centre it on the wheel and pull up the walls of a small bowl, "
    "with advice on the mistakes that most people make on their first day."
)


def complete(title, **fields):
    """A record with nothing to flag, but for these fields."""
    sound = {
        "description": f"{ABOUT} This one is called {title}.",
        "subjects": ["Art", "Craft"],
        "stated_level": "Beginner",
        "creator": "Ann Potter",
        "licence": "CC BY 4.0",
        "duration": 600,
        "published": date(2024, 3, 5),
    }
    return builders.record(title, **sound | fields)


def open_flags(resource):
    flags = Flag.objects.filter(resource=resource, state="open")
    return {
        f"{flag.kind}:{flag.subject}" if flag.kind in ("missing", "invalid") else flag.kind
        for flag in flags
    }


@pytest.fixture
def add(db):
    """Adds a record to a source that supplies every field."""
    builders.store([complete(f"Throwing a bowl, step {n}") for n in range(4)])
    return lambda title="Throwing a tall vase", **fields: builders.store(
        [complete(title, **fields)]
    )[0]


@pytest.fixture
def colleague(db):
    return User.objects.create_user("bea@example.org", PASSWORD, role=Role.CURATOR, name="Bea")


@pytest.fixture
def desk(curator):
    return builders.browser_of(curator)


@pytest.fixture
def desk_api(curator):
    return builders.api_of(curator)
