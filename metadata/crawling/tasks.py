"""The crawler is imported late: the web process imports every task."""

from datetime import timedelta

from metadata.catalog import search
from metadata.catalog.models import Resource
from metadata.catalog.signals import catalog_changed
from metadata.crawling.models import Run
from oerdash.background.models import Queue
from oerdash.background.progress import Progress, is_resumed
from oerdash.background.work import work


@work(Queue.CRAWL)
def crawl_page(progress: Progress, page_id: int) -> None:
    from metadata.crawling.pages import crawl

    crawl(page_id)


@work(Queue.QUICK, every=timedelta(seconds=25))
def tend_crawls(progress: Progress) -> None:
    if Run.objects.filter(state=Run.State.RUNNING).exists():
        from metadata.crawling.runs import tend

        tend()


# On a timer too, for a run that takes days because of a quota.
@work(Queue.BULK, every=timedelta(minutes=15))
def announce_crawls(progress: Progress) -> None:
    """Once for many pages: it has the whole catalogue matched again."""
    runs = Run.objects.filter(has_news=True)
    created = dict(runs.values_list("pk", "created"))
    if not created and not is_resumed.get():
        return
    # Cleared first, so that a page stored meanwhile sets it again.
    runs.filter(pk__in=created).update(has_news=False)
    search.note_growth(sum(created.values()))
    catalog_changed.send(Resource)


@work(Queue.QUICK, every=timedelta(hours=6))
def keep_crawled_data(progress: Progress) -> None:
    from metadata.crawling import retention, runs

    retention.expire()
    retention.refresh()
    runs.forget_old()
