"""Finding a kind of row's fields, whatever a file calls them."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from metadata.sources.packs.fields import mappings, texts
from metadata.sources.record import NotAnInput, Unreadable
from metadata.sources.tables import values

# A row's place, and its values by column or what is wrong with it.
Entry = tuple[str, dict[str, Any] | Unreadable]

_NO_VALUE = {"", "-", "–", "—", "n/a", "#n/a", "na", "nan", "null", "none", "unknown", "?", "[]"}
_LISTED = 40


class Columns:
    def __init__(
        self,
        usual: Mapping[str, str],
        required: Mapping[str, Collection[str]],
        hint: str,
        *,
        named: Mapping[str, str] | None = None,
        types: str = "",
        verbatim: Collection[str] = (),
        loose: Mapping[str, str] | None = None,
    ) -> None:
        """
        `usual`: each field's names, the most telling first, with spaces between them.
        `required`: what a file must have, in a message's words, and the fields that provide it.
        `hint`: what to do when it does not.
        `named`: the user's own choice of a field's column, which must then be there.
        `types`: a pattern for the schema.org types of the wanted objects.
        `verbatim`: fields in which "None" or "?" is a value, and not the lack of one.
        `loose`: patterns for a field's other names, which rank where its usual ones have "*".
        """
        named = named or {}
        self._fields = {
            _key(name): (field, rank)
            for field, names in usual.items()
            if field not in named
            for rank, name in enumerate(names.split())
            if name != "*"
        } | {_key(name): (field, 0) for field, name in named.items()}
        self._required = {
            need: fields for need, fields in required.items() if named.keys().isdisjoint(fields)
        } | {repr(name): [field] for field, name in named.items()}
        self._hint, self._types, self._verbatim = hint, types, verbatim
        self._loose = {
            pattern: (field, usual[field].split().index("*"))
            for field, pattern in (loose or {}).items()
            if field in usual and field not in named
        }
        self._column = lru_cache(maxsize=1024)(self._field_and_rank)
        self._plan = lru_cache(maxsize=1024)(self._make_plan)

    def _field_and_rank(self, name: str) -> tuple[str, int] | None:
        key = _key(name)
        loosely = (at for pattern, at in self._loose.items() if re.fullmatch(pattern, key))
        return self._fields.get(key) or next(loosely, None)

    def field_of(self, name: str) -> str:
        """Empty for a column that is not read."""
        column = self._column(name)
        return column[0] if column else ""

    def fields(self, names: Iterable[str]) -> set[str]:
        return {column[0] for name in names if (column := self._column(name))}

    def missing(self, names: Iterable[str]) -> list[str]:
        fields = self.fields(names)
        return [need for need, any_of in self._required.items() if fields.isdisjoint(any_of)]

    def is_typed(self, item: Mapping[str, Any]) -> bool:
        return "@type" in item

    def other_type(self, item: Mapping[str, Any]) -> str:
        """The schema.org type of an object that says it is something else."""
        stated = ", ".join(texts(item.get("@type")))
        return "" if re.search(self._types, stated, re.I) else stated

    def fits(self, item: Any) -> bool:
        return isinstance(item, dict) and not self.missing(item) and not self.other_type(item)

    def refusal(self, names: Collection[str]) -> NotAnInput:
        """For a file whose columns are `names`."""
        shown = [" ".join(name.split())[:40] for name in names if name.strip()]
        listed = ", ".join(shown[:_LISTED] + ["…"] * (len(shown) > _LISTED))
        found = f" (its columns are: {listed})" if listed and listed.isprintable() else ""
        lacking = " and no ".join(self.missing(names))
        return NotAnInput(f"it has no {lacking} column{found}; {self._hint}")

    def wrong_type(self, stated: str) -> NotAnInput:
        return NotAnInput(f"it describes a {stated[:40]}; {self._hint}")

    def row(self, cells: Mapping[str, Any]) -> "Row":
        plan, offered = self._plan(tuple(cells))
        found: dict[str, list[Any]] = {}
        for name, field, is_verbatim in plan:
            value = cells[name]
            if type(value) is str:
                value = value.strip()
                if not value or (len(value) < 8 and value.lower() in _NO_VALUE and not is_verbatim):
                    continue
            elif value is None or value == [] or value != value:  # the last is NaN
                continue
            if field in found:
                found[field].append(value)
            else:
                found[field] = [value]
        return Row(found, offered)

    def _make_plan(self, names: tuple[str, ...]) -> tuple[list[tuple[str, str, bool]], set[str]]:
        known = [(at, name) for name in names if (at := self._column(name))]
        known.sort(key=lambda pair: pair[0])
        offered = self.fields(names)
        return [(name, at[0], self._is_verbatim(at[0], offered)) for at, name in known], offered

    def _is_verbatim(self, field: str, offered: set[str]) -> bool:
        return field in self._verbatim


class Row:
    """A row's values by field, those of the most telling column first."""

    __slots__ = ("offered", "values")

    def __init__(self, found: dict[str, list[Any]], offered: set[str]) -> None:
        self.values = found
        self.offered = offered  # the fields that have a column, filled in or not

    def first(self, field: str) -> Any:
        return self.values[field][0] if field in self.values else None

    def text(self, field: str) -> str:
        if field not in self.values:
            return ""
        value = self.values[field][0]
        if isinstance(value, str):
            return value
        named = [
            item.get("name") or item.get("@value")
            for item in mappings(value if isinstance(value, list) else [value])
        ]
        return ", ".join(texts([value, named]))

    def items(self, field: str, separators: Sequence[str]) -> list[str]:
        found: list[str] = []
        for value in self.values.get(field, ()):
            found += values.items(value, separators)
        return found


def _key(name: str) -> str:
    """Case, spaces and punctuation do not count."""
    return re.sub(r"[\W_]", "", name.lower())
