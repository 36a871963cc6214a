"""`make faults` with a few kills. The tests share one site, and run in this order."""

import pytest

from benchmarks.faults import trial, without_redis
from benchmarks.faults.stage import staged
from benchmarks.site import PASSWORD, Client


@pytest.fixture(scope="module")
def stage():
    with staged() as stage:
        yield stage


@pytest.fixture(scope="module")
def outcome(stage):
    return trial.run(stage, kills=6 if stage.redis else 5, seed=1)


def shell(stage, code):
    return stage.manage("shell", "--verbosity=0", "-c", code)


def test_nothing_acknowledged_is_lost_or_doubled_and_accepted_work_finishes(stage, outcome):
    assert outcome.problems == [], stage.output
    for kind in ("ratings", "tags", "edits", "imports", "uploads", "kills of bulk"):
        assert outcome.counts[kind], kind


def test_the_audit_finds_each_kind_of_loss(stage, outcome):
    shell(
        stage,
        """
Rating.objects.filter(pk=Rating.objects.filter(stars=5).first().pk).update(withdrawn=True)
tag = Tag.objects.exclude(author=None).first(); tag.pk = None; tag.save()
Resource.objects.filter(title__endswith="[0]").update(title="As it was")
Resource.objects.filter(title="Knots 1 7").delete()
Vacancy.objects.first().delete()
Task.objects.filter(name="import_upload").update(state="failed")
""",
    )
    found = "\n".join(trial.audit(stage).problems)
    for loss in (
        *("rating lost", "tag doubled", "edit lost", "imported row lost", "advert lost"),
        *("is failed", "preferences differ", "travel-well counts differ"),
    ):
        assert loss in found


def test_without_redis_a_site_starts_learning_goes_on_and_the_admin_is_told(stage, outcome):
    if not stage.redis:
        pytest.skip("needs PostgreSQL and Redis")
    shell(stage, f"User.objects.create_superuser('admin@example.org', {PASSWORD!r})")
    admin = Client(stage.port)
    admin.page("/accounts/login/")
    admin.page("/accounts/login/", login="admin@example.org", password=PASSWORD)
    stage.stop()
    with without_redis.refusing(stage.redis):
        stage.start()
        without_redis.learn(stage, rounds=1)
        assert b"Redis cannot be reached" in admin.page("/status/")
    without_redis.catch_up(stage)
    with without_redis.hung(stage.redis):
        without_redis.learn(stage, rounds=1)
        assert b"Redis cannot be reached" in admin.page("/status/")
        assert ("quick", "queued") in stage.open_tasks()
    without_redis.catch_up(stage)
    assert b"Redis" not in admin.page("/status/")
    assert shell(stage, "print(Skill.objects.filter(matched_at=None).count())") == "0\n"
