from datetime import timedelta

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session

from oerdash.background.models import Queue
from oerdash.background.progress import Progress
from oerdash.background.work import work


@work(Queue.BULK)
def forget_sessions(progress: Progress, user_id: int) -> None:
    """They no longer sign in, but hold the address. Only decoding all of them finds them."""
    store, found = SessionStore(), []
    for key, encoded in Session.objects.values_list("pk", "session_data").iterator():
        data = store.decode(encoded)
        # allauth keeps a sign-in here while it waits for a confirmed address.
        begun = data.get("account_login") or {}
        if str(user_id) in (data.get(SESSION_KEY), str(begun.get("user_pk"))):
            found.append(key)
    for key in found:
        store.delete(key)


@work(Queue.BULK, every=timedelta(days=1))
def forget_expired_sessions(progress: Progress) -> None:
    SessionStore.clear_expired()
