from datetime import time, timedelta

from icalendar import Calendar

from recommender.learning.goals import add_goal, change_goal
from tests import builders
from tests.paths.conftest import path, study

TEXT = 'Raku "ü"; <b>x</b> [a](b), *c*'


def events(client, address):
    return Calendar.from_ical(client.get(address).content).walk("VEVENT")


def test_the_checklist_ticks_what_is_done(pages, learner, goal, lessons):
    study(learner, lessons[:1])
    lines = pages.get(f"/goals/{goal.pk}/path/checklist.md").text.splitlines()
    link = f"http://testserver/watch/{lessons[1].pk}/?goal={goal.pk}"
    assert {"- [x] **Clay**", "- [ ] **Tools** (no video yet)"} < set(lines)
    assert f"  - [ ] [Wedging]({link}), 30 min" in lines


def test_the_calendar_fits_the_week_and_keeps_its_identities(api, learner, goal, lessons):
    change_goal(goal, target=1)
    api.patch("/api/v1/me/", {"weekly_minutes": 120})
    address = f"/api/v1/goals/{goal.pk}/path/calendar.ics"
    first = events(api, f"{address}?at=07:30")
    assert [(e.start.time(), e.duration) for e in first] == [(time(7, 30), timedelta(hours=1))] * 3
    assert first[-1].start.date().isoformat() == path(api, goal)["finish_date"]
    study(learner, lessons[:2])
    later = [(e["uid"], e["description"]) for e in events(api, address)]
    assert later == [(e["uid"], e["description"]) for e in first[1:]]
    assert api.get(f"{address}?at=late").status_code == 400
    assert api.get(address, headers={"Accept": "text/calendar"}).status_code == 200


def test_names_and_titles_stay_text(pages, learner):
    builders.course(TEXT, [TEXT, f"{TEXT} again"], duration=600)
    skill = builders.skill(TEXT)
    skill.topics.create(name="Raku\r\n# Heading <i>", level=0, terms=["raku"])
    goal = add_goal(learner, skill)[0]
    checklist = pages.get(f"/goals/{goal.pk}/path/checklist.md")
    assert checklist.text.startswith('# Raku "ü"; \\<b\\>x\\</b\\> \\[a\\](b), \\*c\\*\n')
    assert "**Raku \\# Heading \\<i\\>**" in checklist.text
    assert (
        checklist["Content-Disposition"]
        == "attachment; filename*=utf-8''raku-%C3%BC-bxb-ab-c-path.md"
    )
    (event,) = events(pages, f"/goals/{goal.pk}/path/calendar.ics")
    assert event["summary"] == f"Study {TEXT}"
    assert "<b>" not in event["description"]
    for tail in ("path", "placement"):
        page = pages.get(f"/goals/{goal.pk}/{tail}/").text
        assert "<b>x" not in page
        assert "Heading &lt;i&gt;" in page
