import ipaddress
import os
import socket
from pathlib import Path

import pytest
from django.db import connection
from django.test import override_settings
from hypothesis import settings as hypothesis_settings

from oerdash.accounts.models import Role, User
from recommender.learning.goals import add_goal
from recommender.matching.embedding.encoder import REVISION
from recommender.matching.embedding.files import fetch_encoder
from tests import builders

hypothesis_settings.register_profile("quick", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("quick")

PASSWORD = "a long test password"


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """xdist stops at a lone surrogate in a report, and some tests have the product log one."""
    report = yield
    report.sections = [
        (title, text.encode(errors="backslashreplace").decode()) for title, text in report.sections
    ]
    return report


@pytest.fixture(autouse=True)
def only_loopback(monkeypatch):
    resolve = socket.getaddrinfo

    def guarded(host, *args, **kwargs):
        if host not in (None, "localhost"):
            try:
                # Asks no name server, and reads spellings such as 127.1 as a connection would.
                ip = ipaddress.ip_address(resolve(host, 0, flags=socket.AI_NUMERICHOST)[0][4][0])
                allowed = (getattr(ip, "ipv4_mapped", None) or ip).is_loopback
            except (ValueError, OSError):
                allowed = False
            if not allowed:
                pytest.fail(f"a test tried to reach {host}")
        return resolve(host, *args, **kwargs)

    monkeypatch.setattr(socket, "getaddrinfo", guarded)
    for name in ("http_proxy", "https_proxy", "all_proxy"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)


@pytest.fixture(scope="session")
def _embedding_model(tmp_path_factory):
    # Session fixtures are set up before the guard is, and the model hub is the one exception.
    folder = tmp_path_factory.mktemp("hub")
    with override_settings(EMBEDDINGS="hub", HOME=folder):
        fetch_encoder()
    return folder / "models" / REVISION


@pytest.fixture
def embeddings(_embedding_model, settings):
    settings.EMBEDDINGS = str(_embedding_model)


@pytest.fixture(scope="session")
def ready_site(tmp_path_factory):
    """Makes sites that are set up and matched, by copying one: that takes half a minute."""
    # Imported late: it imports this module.
    from tests.running import Site

    with Site(tmp_path_factory.mktemp("model"), REDIS_URL="") as model:
        model.set_up()
        yield lambda **variables: Site(tmp_path_factory.mktemp("site"), like=model, **variables)


@pytest.fixture
def real_data():
    folder = Path(os.environ.get("OERDASH_TEST_DATA", "../shared/data")).resolve()
    if not folder.is_dir():
        pytest.skip("the real data is absent; set OERDASH_TEST_DATA")
    return folder


@pytest.fixture
def run_tasks(db):
    """Does the queued background work in this process, as a worker would."""
    return builders.run_tasks


@pytest.fixture
def committed_db(transactional_db):
    """For tests with threads. Django's flush does not know the text index."""
    yield
    with connection.cursor() as cursor:
        cursor.execute("DELETE FROM catalog_search")


@pytest.fixture
def learner(db):
    return User.objects.create_user("learner@example.org", PASSWORD)


@pytest.fixture
def other_learner(db):
    return User.objects.create_user("other@example.org", PASSWORD)


@pytest.fixture
def curator(db):
    return User.objects.create_user("curator@example.org", PASSWORD, role=Role.CURATOR)


@pytest.fixture
def admin(db):
    return User.objects.create_superuser("admin@example.org", PASSWORD)


@pytest.fixture
def lessons(db):
    """One course: six half-hour lessons for beginners, then two at each later level."""
    titles = {
        "Beginner": ["Clay", "Wedging", "Pinch pots", "Coils", "Slabs", "Drying"],
        "Intermediate": ["The wheel", "Trimming"],
        "Advanced": ["Glaze chemistry", "Wood firing"],
    }
    made = []
    for level, names in titles.items():
        made += builders.course("Pottery", names, len(made) + 1, stated_level=level, duration=1800)
    return made


@pytest.fixture
def pottery(lessons):
    return builders.skill("Pottery")


@pytest.fixture
def goal(learner, pottery):
    """From beginner to advanced."""
    return add_goal(learner, pottery, target=2)[0]


@pytest.fixture
def api(learner):
    return builders.api_of(learner)


@pytest.fixture
def pages(learner):
    return builders.browser_of(learner)
