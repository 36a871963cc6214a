from datetime import timedelta

from oerdash.accounts import rates
from oerdash.background.models import Queue
from oerdash.background.progress import Progress
from oerdash.background.work import work


@work(Queue.QUICK, every=timedelta(hours=6))
def forget_rates(progress: Progress) -> None:
    rates.forget_past()
