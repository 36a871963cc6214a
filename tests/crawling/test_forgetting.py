"""A private skill's name does not outlast it in the crawls that searched for it."""

import pytest

from metadata.crawling.models import Hit, Run
from oerdash.privacy.deletion import delete_account
from recommender.crawling.starting import start
from recommender.learning.goals import add_goal, remove_goal
from recommender.skills.models import Skill
from tests.crawling.conftest import Answer, source_at, work_off
from tests.crawling.fakes.videos import PeerTube
from tests.privacy.tables import tables_with


@pytest.mark.parametrize("moment", ["waiting", "fetching", "failed", "done"])
@pytest.mark.parametrize("whole_account", [True, False])
def test_the_name_goes_and_other_searches_go_on(serve, learner, run_tasks, moment, whole_account):
    goal, fake = add_goal(learner, "Zanzibar Craft")[0], PeerTube(1)
    server = serve(lambda asked: Answer(status=400) if is_refused(asked) else fake(asked))
    source = source_at(server, "peertube")

    def is_refused(asked):
        return moment == "failed" and "Zanzibar" in asked.query.get("search", "")

    def leave():
        assert "crawling_run" in tables_with("zanzibar")
        delete_account(learner) if whole_account else remove_goal(goal)

    run = start(source, [goal.skill, Skill.objects.create(name="Pottery", listed=True)], learner)
    with pytest.MonkeyPatch.context() as patch:
        if moment == "waiting":
            leave()
        elif moment == "fetching":
            service, read = type(source.service), type(source.service).read

            def overtaken(*args):
                patch.undo()
                leave()
                return read(*args)

            patch.setattr(service, "read", overtaken)
        work_off()
    if moment in ("failed", "done"):
        leave()
    run_tasks()
    assert tables_with("zanzibar") == set()
    run = Run.objects.get(pk=run.pk)
    assert (run.is_open, run.request["keywords"], run.pages_failed) == (False, ["Pottery"], 0)
    assert set(Hit.objects.values_list("keyword", flat=True)) == {"pottery"}
