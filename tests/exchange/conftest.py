import io

import pytest
from django.core.management import call_command

from oerdash.management.base import SiteCommand


@pytest.fixture
def command(db, monkeypatch):
    """Runs a command on an empty site, and gives its output and its errors."""
    monkeypatch.setattr(SiteCommand, "prepare", lambda self: None)

    def run(*arguments):
        output, errors = io.StringIO(), io.StringIO()
        call_command(*map(str, arguments), stdout=output, stderr=errors)
        return output.getvalue(), errors.getvalue()

    return run


@pytest.fixture
def saved(tmp_path):
    def save(text, name="records.csv"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return save
