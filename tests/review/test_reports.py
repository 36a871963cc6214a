from datetime import timedelta

import pytest
from django.db.models import F

from metadata.review import decisions, reports
from metadata.review.models import Report
from recommender.learning import feedback
from tests.builders import browser_of, video
from tests.review.conftest import open_flags


def test_a_report_reaches_the_queue_as_text_and_without_a_name(add, pages, desk, desk_api):
    vase = add()
    address = f"/watch/{vase.pk}/report/"
    assert address in pages.get(vase.get_absolute_url()).text
    assert browser_of().get(address).status_code == 302
    assert "Say what is wrong" in pages.post(address, {"problem": "other"}).text
    pages.post(address, {"problem": "other", "note": "<b>No</b> sound"})
    shown = desk.get("/curate/review/").text
    assert "&lt;b&gt;No&lt;/b&gt; sound" in shown
    assert "learner@" not in shown + desk_api.get("/api/v1/review/records/").text
    assert pages.get(vase.get_absolute_url()).status_code == 200


def test_only_another_learner_reopens_a_dismissed_report(add, learner, other_learner, curator):
    vase = add()
    reports.report(learner, vase, "unsuitable")
    decisions.decide(curator, [vase.pk], "dismiss")
    reports.report(learner, vase, "unsuitable", "Really")
    assert open_flags(vase) == set()
    reports.report(other_learner, vase, "unsuitable")
    assert vase.flags.get(state="open").reason.startswith("1 learner reports")


def test_one_learner_cannot_flood_the_queue(api, learner, monkeypatch):
    monkeypatch.setattr(reports, "WAITING", 12)
    videos = [video(f"Pot {n}") for n in range(13)]

    def send(each):
        return api.post(f"/api/v1/resources/{each.pk}/reports/", {"problem": "unsuitable"})

    assert [send(each).status_code for each in videos[:11]] == [201] * 10 + [429]
    Report.objects.update(created_at=F("created_at") - timedelta(days=1))
    assert [send(each).status_code for each in videos[10:]] == [201, 201, 429]


@pytest.mark.parametrize(("reason", "flagged"), [("will_not_play", True), ("too_long", False)])
def test_a_skip_can_say_that_a_video_will_not_play(
    learner, goal, lessons, run_tasks, reason, flagged
):
    feedback.skip(learner, goal, lessons[0], reason)
    run_tasks()
    assert ("will_not_play" in open_flags(lessons[0])) == flagged
