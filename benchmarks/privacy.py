"""Downloading and deleting one account, against Django's own serialiser and cascade."""

import subprocess
import time
from collections.abc import Callable
from statistics import median
from typing import Any

from benchmarks.backups import MANAGE, copies
from benchmarks.site import home

SIZES, SESSIONS, TURNS = (100, 10_000), 20_000, 3


def seconds(job: Callable[[], Any]) -> float:
    """Each turn is rolled back, so that the next has the same to do."""
    from django.db import transaction

    times = []
    for _turn in range(TURNS):
        with transaction.atomic():
            began = time.perf_counter()
            job()
            times.append(time.perf_counter() - began)
            transaction.set_rollback(True)
    return median(times)


def measure(size: int) -> None:
    from django.core.serializers import serialize
    from django.utils import timezone

    from metadata.catalog.models import Resource
    from oerdash.accounts.models import User
    from oerdash.privacy.deletion import delete_account
    from oerdash.privacy.export import export
    from recommender.learning.models import Offer, Rating, Viewing
    from recommender.skills.models import Skill
    from recommender.travelwell.counting import recount_all

    user = User.objects.create(email="learner@example.org", country="FI")
    skill = Skill.objects.create(name="Invented", listed=True)
    copies(Resource(title="An invented video"), size, lambda n: {"url": f"https://example.org/{n}"})
    features = {f"feature_{n}": n / 7 for n in range(14)}
    rows = [
        Rating(user=user, stars=4, features=features, published_features=features),
        Viewing(user=user),
        Offer(user=user, skill=skill, shown_at=timezone.now()),
    ]
    for row in rows:
        copies(row, size, lambda n: {"resource_id": n + 1})
    recount_all()
    pairs = {
        "download": (
            lambda: export(user),
            lambda: [serialize("json", type(row)._base_manager.all()) for row in rows],
        ),
        "deletion": (lambda: delete_account(user), lambda: User.objects.get().delete()),
    }
    print(f"{size:,} videos offered, watched and rated: {len(export(user).read()) / 1e6:.2f} MB")
    for name, jobs in pairs.items():
        ours, baseline = map(seconds, jobs)
        print(f"  {name}: {ours:.3f} s, baseline {baseline:.3f} s, ratio {ours / baseline:.2f}")


def sessions() -> None:
    from django.contrib.sessions.backends.db import SessionStore
    from django.contrib.sessions.models import Session
    from django.utils import timezone

    from oerdash.background.progress import silent
    from oerdash.privacy.tasks import forget_sessions

    encode = SessionStore().encode
    copies(
        Session(expire_date=timezone.now()),
        SESSIONS,
        lambda n: {
            "session_key": f"{n:032}",
            "session_data": encode({"_auth_user_id": str(n), "_auth_user_hash": f"{n:064}"}),
        },
    )
    taken = seconds(lambda: forget_sessions.function(silent, user_id=1))
    print(f"Finding theirs among {SESSIONS:,} sessions, in the worker: {taken:.2f} s")


if __name__ == "__main__":
    for call in [*(f"measure({size})" for size in SIZES), "sessions()"]:
        with home() as environment:
            code = f"from benchmarks import privacy; privacy.{call}"
            for command in (["migrate", "--skip-checks"], ["shell", "-c", code]):
                subprocess.run([*MANAGE, *command, "-v0"], env=environment, check=True)
