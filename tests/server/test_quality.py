"""Training in a real worker, from what an operator or a curator does to what they then see."""

import sys
from pathlib import Path

from metadata.sources.packs.pinned import QUALITY_LABELS
from tests.quality.samples import data_set, export
from tests.running import Site, eventually
from tests.sources.samples import tar_gz

RECORDS, DECIDED = 80, 60


def test_curators_decisions_train_a_model_that_flags_other_records(ready_site):
    with ready_site() as site:
        site.ingest_without_matching("pots.csv", export(RECORDS, labelled=False).decode())
        curator = site.start("--no-packs").first_admin()
        curator.headers["X-CSRFToken"] = curator.cookies["csrftoken"]

        def get(path, **params):
            return curator.get(f"/api/v1/{path}/", params=params).raise_for_status().json()

        last = get("quality/report")["overall"]["records"]
        ids = list(range(last - RECORDS + 1, last + 1))
        assert get(f"resources/{ids[-1]}/score")["predicted"] is None

        for number, pk in enumerate(ids[:DECIDED]):
            record = get(f"review/records/{pk}")
            assert record["url"].endswith(f"/pots/{number}")
            decision = {"action": "hide" if number % 2 else "approve", "version": record["version"]}
            curator.post(f"/api/v1/review/records/{pk}/decision/", json=decision).raise_for_status()

        def flagged():
            flags = {pk: get(f"review/records/{pk}")["flags"] for pk in ids[DECIDED:]}
            return [pk for pk in flags if any(flag["kind"] == "predicted" for flag in flags[pk])]

        careless = ids[DECIDED + 1 :: 2]
        eventually(lambda: flagged() == careless, "flags on the careless records alone")
        assert get("quality/model")["labels"] == {"repositories": [0, 0], "curators": [30, 30]}
        assert "Traceback" not in site.output


def test_a_new_site_with_the_authors_pack_predicts_without_scikit_learn_in_its_web_server(tmp_path):
    (packs := tmp_path / "packs").mkdir()
    (packs / QUALITY_LABELS.archive_name).write_bytes(tar_gz({"Data-set.csv": data_set()}))
    with Site(tmp_path) as site:
        site.ingest_without_matching("pots.csv", export(1, labelled=False).decode())
        visitor = site.start("--packs", packs).visitor()
        eventually(
            lambda: visitor.get("/api/v1/resources/1/score/").json()["predicted"] is not None,
            "a prediction",
        )
        if sys.platform == "linux":
            with_it = {
                part
                for pid, arguments in site.descendants().items()
                for part in (b"web", b"bulk")
                if part in arguments and "/sklearn/" in Path(f"/proc/{pid}/maps").read_text()
            }
            assert with_it == {b"bulk"}
