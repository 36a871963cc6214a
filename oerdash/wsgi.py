import gc
import os

from django.core.wsgi import get_wsgi_application
from django.urls import get_resolver

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "oerdash.settings")
application = get_wsgi_application()
# Import the views now, once, rather than in each process's first request.
get_resolver().url_patterns  # noqa: B018
# What is loaded by now lives for good. Collections then skip it, and its pages stay shared.
gc.collect()
gc.freeze()
