"""Values that databases and parsers choke on, in every page's address and forms."""

import re
from urllib.parse import quote, urlencode

import pytest

from tests.builders import browser_of, edit, elements
from tests.site.walking import THOROUGH, asked_for, readers

ODD = ["a\0b", str(10**30)]
if THOROUGH:
    ODD += ["²", "-1", str(2**31), "9" * 5000, "NaN", b"\xed\xa0\x80"]


def odd_addresses(world, pattern, parameters):
    path = pattern.partition("?")[0]
    for value in ODD:
        for name in re.findall(r"\{\w+\}", path):
            yield world.address(path.replace(name, quote(value)))
        for name in parameters:
            yield f"{world.address(path)}?{urlencode({name: value})}"


def forms(html, address):
    """Each form's address and what it would send, once for each of its buttons."""
    for source in re.findall(r'<form[^>]*method="post".*?</form>', html, re.DOTALL):
        (_, form), *parts = elements(source)
        fields, buttons, select = {}, [], None
        for tag, attributes in parts:
            name, value = attributes.get("name"), attributes.get("value") or ""
            if tag == "option" and (select not in fields or "selected" in attributes):
                fields[select] = value
            elif tag == "select":
                select = name
            elif name and (tag == "button" or attributes.get("type") == "submit"):
                buttons.append({name: value})
            elif name and name != "csrfmiddlewaretoken" and "__prefix__" not in name:
                fields[name] = value or ("1" if "required" in attributes else "")
        action = (form.get("action") or "").partition("#")[0]
        for button in buttons[:1] if "/admin/" in address else buttons or [{}]:
            yield action if action.startswith("/") else address, fields | button


def errors(requests):
    answers = [(request, call(*request)) for call, *request in requests]
    print(f"{len(answers)} requests")
    assert len(answers) > 500
    return "\n".join(f"{str(sent)[:200]} {each}" for sent, each in answers if each.status >= 500)


def test_no_id_or_parameter_causes_a_server_error(world):
    def requests():
        for pattern, callers in readers(world):
            call = list(callers.values())[-1]
            with asked_for() as names:
                is_read = call("GET", world.address(pattern)).status != 405
            if pattern.startswith("admin/"):
                # The admin site goes through all parameters, and its pages are much alike.
                if not THOROUGH and pattern.count("/") > 3 and "resource" not in pattern:
                    continue
                names["GET"] |= {"id__exact", "o"} if pattern.count("/") == 3 else set()
            for address in odd_addresses(world, pattern, names["GET"]):
                yield call, "GET" if is_read else "POST", address

    assert not (found := errors(requests())), found


def test_forms_refuse_a_list_an_id_or_options_that_cannot_be_stored(world):
    client = browser_of(world.people["admin"])
    for pattern, name, value in [
        ("skills/skill/{skill}", "aliases", "a\0b"),
        ("catalog/resource/{video}", "series", "²"),
        ("crawling/source/{source}", "options", "9" * 5000),
    ]:
        response = edit(client, world.address(f"admin/{pattern}/change/"), **{name: value})
        assert name in response.context["adminform"].form.errors


@pytest.mark.skipif(not THOROUGH, reason="takes minutes; set OERDASH_TEST_THOROUGH=1")
def test_no_field_of_a_form_causes_a_server_error(world):
    def requests():
        seen = set()
        for pattern, callers in readers(world):
            call, address = list(callers.values())[-1], world.address(pattern)
            page = call("GET", address).body.decode(errors="replace")
            for action, fields in forms(page, address):
                if (key := (re.sub(r"\d+", "", action), *fields)) not in seen:
                    seen.add(key)
                    for name in fields:
                        yield from ((call, "POST", action, fields | {name: odd}) for odd in ODD)

    assert not (found := errors(requests())), found
