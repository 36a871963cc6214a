import json
import os
import signal
import socket
import stat
import sys

import pytest

from tests.running import Site, eventually, free_port, matched_goal, still_alive

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="processes are listed from /proc")


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("site")) as site:
        yield site


@pytest.fixture
def site(installed):
    is_running = installed.process and installed.process.poll() is None
    return installed if is_running else installed.start("--no-packs")


def test_it_is_ready_when_it_prints_its_address(site):
    assert f"{site.url}/" in site.output
    assert site.visitor().get("/healthz").status_code == 200
    assert site.visitor().get("/api/v1/resources/").json()["count"] >= 1000


def test_it_has_debug_off_and_a_private_key_of_its_own(site):
    missing = site.visitor().get("/no-such-page/")
    assert missing.status_code == 404
    assert "There is no such page" in missing.text
    key = site.folder / "home" / "secret-key"
    assert len(key.read_text()) >= 50
    assert stat.S_IMODE(key.stat().st_mode) == 0o600


@on_linux
def test_it_listens_on_one_loopback_address_only(site):
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.2", site.port))


def test_a_taken_port_gets_one_clear_line(site):
    second = site.run("start", "--no-packs", "--port", site.port)
    assert second.returncode != 0
    (line,) = second.stderr.splitlines()
    assert f"port {site.port} is already in use" in line


def test_a_missing_folder_of_packs_gets_one_clear_line(installed):
    result = installed.run("start", "--packs", "nowhere", "--port", free_port())
    assert result.returncode != 0
    (line,) = result.stderr.splitlines()
    assert "no folder nowhere" in line


def test_match_prints_only_json_while_the_site_runs(site):
    result = site.run("match", "linear algebra", "--limit", 3, "--json")
    assert (result.returncode, len(json.loads(result.stdout))) == (0, 3)


@on_linux
def test_a_killed_worker_is_replaced(site):
    def quick_workers():
        return [pid for pid, arguments in site.descendants().items() if b"quick" in arguments]

    before = quick_workers()
    os.kill(before[0], signal.SIGKILL)
    eventually(lambda: set(quick_workers()) - set(before), "a new worker")
    assert matched_goal(site.learner(), "Column space")["status"] == "ready"


@on_linux
def test_ctrl_c_stops_every_process_and_the_next_start_keeps_the_data(site):
    link, admin = site.admin_link, site.first_admin()
    assert site.visitor().get(link).status_code == 410
    children = site.descendants()
    assert len(children) >= 4
    assert site.stop() == 0
    eventually(lambda: not still_alive(children), "the processes to end")
    assert "Traceback" not in site.output

    site.start("--no-packs")
    assert "/setup/" not in site.output
    assert admin.get(f"{site.url}/api/v1/me/").json()["role"] == "admin"
