import pytest
from django.db.models import F

from metadata.review import decisions, reports
from metadata.review.history import Conflict, current_version, undo
from oerdash.accounts.models import RateCount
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
    RateCount.objects.update(until=F("until") - 86_400)
    assert [send(each).status_code for each in videos[10:]] == [201, 201, 429]


@pytest.mark.parametrize(("reason", "flagged"), [("will_not_play", True), ("too_long", False)])
def test_a_skip_can_say_that_a_video_will_not_play(
    learner, goal, lessons, run_tasks, reason, flagged
):
    feedback.skip(learner, goal, lessons[0], reason)
    run_tasks()
    assert ("will_not_play" in open_flags(lessons[0])) == flagged


@pytest.mark.parametrize("action", ["approve", "dismiss"])
@pytest.mark.parametrize("joins_a_flag", [False, True])
def test_a_decision_closes_no_unseen_report(
    add, curator, learner, other_learner, action, joins_a_flag
):
    vase = add()
    if joins_a_flag:
        reports.report(other_learner, vase, "unsuitable")
    seen = current_version()
    reports.report(learner, vase, "unsuitable", "100% adverts")
    with pytest.raises(Conflict, match="100% adverts"):
        decisions.decide(curator, [vase.pk], action, seen)
    assert open_flags(vase) == {"report"}
    seen = current_version()
    reports.report(learner, add("Jug"), "unsuitable")
    decisions.decide(curator, [vase.pk], action, seen)
    assert open_flags(vase) == set()


def test_nor_does_dismissing_one_flag_or_many(add, desk, desk_api, learner, other_learner):
    vase = add()
    reports.report(learner, vase, "unsuitable")
    seen, flag = current_version(), vase.flags.get().pk
    assert f'name="shown" value="{seen}"' in desk.get("/curate/review/").text
    reports.report(other_learner, vase, "unsuitable")
    sent = {"version": seen}
    assert desk_api.put(f"/api/v1/review/flags/{flag}/dismissal/", sent).status_code == 409
    assert "was reported after" in desk.post(f"/curate/review/{vase.pk}/flags/{flag}/", sent).text
    bulk = f"/curate/review/bulk/?ids={vase.pk}&action=dismiss&shown={seen}"
    sent = {"ids": vase.pk, **desk.get(bulk).context["form"].initial, "kind": ""}
    assert "was reported after" in desk.post(bulk, sent).text
    assert open_flags(vase) == {"report"}


def test_nor_does_redoing_a_dismissal(add, curator, learner, other_learner):
    vase = add()
    reports.report(learner, vase, "unsuitable")
    undone = undo(curator, decisions.decide(curator, [vase.pk], "dismiss"))
    reports.report(other_learner, vase, "unsuitable")
    with pytest.raises(Conflict):
        undo(curator, undone)
