"""Taking a private skill's words out of the crawls that searched for it."""

from django.db import transaction

from metadata.crawling import runs
from metadata.crawling.lanes import advance
from metadata.crawling.models import Page, Run, keyword_key


@transaction.atomic
def forget_keyword(skill_id: int, keyword: str) -> None:
    """The runs stay, since they count towards a learner's quota and may hold other searches."""
    requests = Run.objects.filter(request__has_key="keywords").values_list("pk", "request")
    for pk, request in list(requests.order_by("pk")):
        if skill_id in request.get("skills", []):
            _forget(runs.locked(pk), keyword_key(keyword))


def _forget(run: Run, key: str) -> None:
    pages = [page for page in run.pages.all() if keyword_key(page.cursor.get("keyword", "")) == key]
    run.pages.filter(pk__in=[page.pk for page in pages]).delete()
    run.pages_failed -= sum(page.state == Page.State.FAILED for page in pages)
    run.request["keywords"] = [word for word in run.request["keywords"] if keyword_key(word) != key]
    run.rejections = [row for row in run.rejections if key not in " ".join(row).casefold()]
    runs.settle(run)
    advance({page.lane_id for page in pages})
