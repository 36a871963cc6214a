"""Calling every address of rules.py, with nothing kept from one request to the next."""

import os
import re
from contextlib import contextmanager
from dataclasses import dataclass
from http.cookies import SimpleCookie
from urllib.parse import urlencode

import pytest
from django.core.handlers.wsgi import WSGIRequest
from django.db import connection, transaction
from django.http import QueryDict
from django.urls import URLResolver, get_resolver, resolve

from tests.builders import api_of, browser_of
from tests.site import rules

# Leaves nothing out, and takes many times as long.
THOROUGH = bool(os.environ.get("OERDASH_TEST_THOROUGH"))
METHODS = ("GET", "POST", "PUT", "PATCH", "DELETE")
_WRITE = re.compile(r'\s*(?:INSERT (?:OR \w+ )?INTO|UPDATE|DELETE FROM) "?(\w+)', re.IGNORECASE)


def stated():
    """For each address, who may use each method."""
    table = {}
    parts = {"": rules.PAGES, "api/v1/": rules.ENDPOINTS, "admin/": rules.ADMIN_PAGES}
    for prefix, part in parts.items():
        for who, entries in part.items():
            for entry in entries.split():
                methods, _, address = entry.rpartition(":")
                methods = methods.replace("WRITE", ",".join(METHODS[1:]))
                said = table.setdefault(prefix + address.removeprefix("/"), {})
                said.update(dict.fromkeys(methods.split(","), who))
    for model, (see, add, change, delete) in rules.MODELS.items():
        every, one = f"admin/{model}/", f"admin/{model}/{{a_{model.split('/')[1]}}}/"
        table |= {every: {"": see}, f"{every}add/": {"": add}, f"{one}delete/": {"": delete}}
        table |= {f"{one}history/": {"": see}, f"{one}change/": {"": see, "POST": change}}
        table[one] = {"": rules.CURATORS}  # It only leads to change/.
    return {
        address: {method: said.get(method, said[""]) for method in METHODS}
        for address, said in table.items()
    }


def readers(world):
    """Each address that can be read, with those who may."""
    callers = {role: Caller(user) for role, user in world.people.items()}
    for pattern, by_method in stated().items():
        if allowed := by_method["GET"]:
            yield pattern, {role: callers[role] for role in allowed}


def routes(patterns=None, prefix=""):
    for each in get_resolver().url_patterns if patterns is None else patterns:
        route = prefix + str(each.pattern).removeprefix("^")
        if isinstance(each, URLResolver):
            yield from routes(each.url_patterns, route)
        else:
            yield route


def route_of(address):
    return resolve(address.partition("?")[0]).route


@contextmanager
def asked_for():
    """The names that views look for in the query ("GET") and in the form ("POST")."""
    names, requests = {"GET": set(), "POST": set()}, []

    def noting(method):
        def noted(values, name, *args, **kwargs):
            is_query = any(vars(request).get("GET") is values for request in requests)
            names["GET" if is_query else "POST"].add(name)
            return method(values, name, *args, **kwargs)

        return noted

    def begin(request, environ, begin=WSGIRequest.__init__):
        requests.append(request)
        begin(request, environ)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(WSGIRequest, "__init__", begin)
        for method in ("__getitem__", "__contains__", "getlist"):
            patch.setattr(QueryDict, method, noting(getattr(QueryDict, method)))
        yield names


@dataclass
class Answer:
    response: object
    body: bytes
    written: set[str]  # tables
    after: object

    @property
    def status(self):
        return self.response.status_code

    @property
    def is_refusal(self):
        to_sign_in = self.response.get("Location", "").startswith("/accounts/login/?next=")
        return to_sign_in or self.status in (401, 403, 404)

    def __str__(self):
        error = self.response.exc_info
        return f"{self.status} {error[1]!r}"[:200] if error else str(self.status)


class Caller:
    """One person, with a session for pages and a token for the API."""

    def __init__(self, user):
        self.pages, self.api = browser_of(user), api_of(user)
        self.pages.raise_request_exception = self.api.raise_request_exception = False
        self._cookies = dict(self.pages.cookies)

    def __call__(self, method, address, data=None, after=None, follow=False, **request):
        """`after` is called before the request's changes are undone, if it made any."""
        client = self.api if address.startswith("/api/v1/") else self.pages
        self.pages.cookies = SimpleCookie({k: v.value for k, v in self._cookies.items()})
        self.api.cookies.clear()
        body = urlencode(data, doseq=True) if isinstance(data, dict) else data or ""
        request.setdefault("content_type", "application/x-www-form-urlencoded")
        written = set()

        def note(execute, sql, *args):
            result = execute(sql, *args)
            if found := _WRITE.match(sql):
                written.add(found[1])
            return result

        with transaction.atomic():
            with connection.execute_wrapper(note):
                response = client.generic(method, address, body, **request)
                if follow and response.get("Location", "").startswith("/"):
                    response = client.get(response["Location"], follow=True)
                content = response.getvalue()
            is_whole = response.status_code < 500
            state = after() if after and written and is_whole else None
            transaction.set_rollback(True)
        return Answer(response, content, written, state)
