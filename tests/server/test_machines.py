"""One site on several machines, each with a home of its own, on PostgreSQL and Redis."""

import os
import secrets
import shutil
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from django.db import connection

from metadata.sources.packs.pinned import QUALITY_LABELS
from oerdash.background import runner, work
from oerdash.background.models import Queue, Task
from tests.quality.samples import data_set, export
from tests.running import Site, eventually, matched_goal
from tests.sources.samples import course, tar_gz

needs_services = pytest.mark.skipif(
    not (os.environ.get("DATABASE_URL") and os.environ.get("REDIS_URL")),
    reason="needs PostgreSQL and Redis",
)


def test_a_role_alone_needs_the_shared_services(tmp_path):
    with Site(tmp_path, DATABASE_URL="", REDIS_URL="") as site:
        (line,) = site.run("start", "--only", "web").stderr.splitlines()
    assert "needs DATABASE_URL and REDIS_URL and OERDASH_SECRET_KEY" in line


@needs_services
def test_machines_that_share_no_disk_serve_one_site(tmp_path):
    (packs := tmp_path / "packs").mkdir()
    (packs / "mitocwcontent--1.01.tar.gz").write_bytes(tar_gz(course(["Oolong"])))
    with ExitStack() as stack:
        one = stack.enter_context(Site(tmp_path / "one", OERDASH_SECRET_KEY=secrets.token_hex(32)))
        two, worker, spare = (
            stack.enter_context(Site(tmp_path / name, beside=one))
            for name in ("two", "worker", "spare")
        )
        # Together, on an empty database, which only one of them may set up.
        with ThreadPoolExecutor() as pool:
            first = pool.submit(one.start, "--only", "web", "--packs", packs)
            two.start("--only", "web")
            first.result()
        shutil.rmtree(packs)

        admin = one.first_admin()
        admin.headers["X-CSRFToken"] = admin.cookies["csrftoken"]
        assert admin.get(f"{two.url}/api/v1/me/").json()["role"] == "admin"
        rows = "url,title\nhttps://example.org/kintsugi.mp4,Kintsugi for beginners\n"
        admin.post("/api/v1/imports/", files={"file": ("list.csv", rows)}).raise_for_status()
        assert not any(b"bulk" in line for line in one.descendants().values())
        assert one.stop() == 0

        worker.start("--only", "worker")
        spare.start("--only", "quick", "bulk", "--grace", 1)
        assert not any(b"web" in line for line in worker.descendants().values())
        learner = two.learner()
        for word in ("Oolong", "Kintsugi"):
            address = f"/api/v1/resources/?q={word}"
            eventually(lambda address=address: learner.get(address).json()["count"] == 1, word)
        spare.stop()
        assert matched_goal(learner, "Column space")["status"] == "ready"

        # A request that is under way when the stop comes is answered.
        body = b'{"name": "Late"}'
        with socket.create_connection(("127.0.0.1", two.port)) as slow:
            head = (
                "PATCH /api/v1/me/ HTTP/1.1\r\nHost: localhost\r\n"
                "Content-Type: application/json\r\n"
                f"Authorization: {learner.headers['Authorization']}\r\nExpect: 100-continue\r\n"
                f"Content-Length: {len(body)}\r\n\r\n"
            )
            slow.sendall(head.encode())
            assert b" 100 " in slow.recv(100)
            two.process.terminate()
            threading.Event().wait(4)
            slow.sendall(body)
            assert b" 200 " in slow.recv(100)
        assert two.process.wait(30) == 0
        assert not [site.output for site in (one, two, worker, spare) if "Traceback" in site.output]


@needs_services
def test_a_model_trained_on_one_machine_is_used_by_a_worker_on_another(tmp_path):
    (packs := tmp_path / "packs").mkdir()
    (packs / QUALITY_LABELS.archive_name).write_bytes(tar_gz({"Data-set.csv": data_set()}))
    with (
        Site(tmp_path / "trainer", OERDASH_SECRET_KEY=secrets.token_hex(32)) as trainer,
        Site(tmp_path / "other", beside=trainer) as other,
    ):
        trainer.ingest_without_matching("pots.csv", export(1, labelled=False).decode())
        trainer.start("--only", "bulk", "--packs", packs, "--grace", 0)
        admin = other.start("--only", "web", "quick", "--grace", 0).first_admin()
        admin.headers["X-CSRFToken"] = admin.cookies["csrftoken"]

        def predicted(pk):
            return admin.get(f"/api/v1/resources/{pk}/score/").json()["predicted"]

        eventually(lambda: predicted(1) is not None, "a trained model")
        trainer.stop()
        shutil.rmtree(trainer.folder / "home")
        rows = "url,title\nhttps://example.org/kintsugi.mp4,Kintsugi for beginners\n"
        admin.post("/api/v1/imports/", files={"file": ("list.csv", rows)}).raise_for_status()
        address = "/api/v1/resources/?q=Kintsugi"
        (found,) = eventually(lambda: admin.get(address).json()["results"], "the import")
        assert predicted(found["id"]) is not None


@needs_services
def test_two_workers_never_do_the_same_work_at_once(committed_db, monkeypatch):
    begun, may_end, woken = threading.Event(), threading.Event(), []

    def slow(progress):
        begun.set()
        may_end.wait(30)

    def in_another_worker(task):
        runner.run(task.pk)
        connection.close()

    monkeypatch.setitem(work.registry, "slow", work.Work("slow", Queue.BULK, slow, None))
    monkeypatch.setattr(runner, "wake", woken.append)
    first, second = (Task.objects.create(name="slow", queue=Queue.BULK) for _ in range(2))
    with ThreadPoolExecutor() as pool:
        pool.submit(in_another_worker, first)
        assert begun.wait(30)
        runner.run(second.pk)
        assert Task.objects.get(pk=second.pk).state == "queued"
        may_end.set()
    assert woken == [second]
    runner.run(second.pk)
    assert set(Task.objects.values_list("state", flat=True)) == {"done"}
