"""Reads a table of a sheet as people really type it, and collects every fault instead of stopping at one."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from game.errors import InputError, fold, pick_name

_LONGEST_WORD = 60  # more than any name that a rulebook knows, and short enough to quote
_MOST_ENTRIES = 1000  # far more than any career earns
_MOST_FAULTS_TOLD = 10


class TypedTable:
    def __init__(self, typed: object, keys: Iterable[str], place: str, faults: list[str]) -> None:
        """`place` is how a message names the table, such as "power 2"."""
        self.place, self.faults = place, faults
        self._values: dict[str, Any] = {}
        self._is_table = isinstance(typed, Mapping)
        if not isinstance(typed, Mapping):
            self._fault(f"expected a table, not {_quoted(typed)}.")
            return
        known = tuple(keys)
        for name, value in typed.items():
            if (key := self.pick(str(name), known, "key")) in self._values:
                self._fault(f"{key} is given twice.")
            elif key:
                self._values[key] = value

    def _fault(self, text: str) -> None:
        self.faults.append(f"In {self.place}: {text}" if self.place else text[0].upper() + text[1:])

    def _get(self, key: str, default: object) -> Any:
        if key not in self._values and default is None and self._is_table:
            self._fault(f"the key {key!r} is missing.")
        return self._values.get(key, default)

    def pick(self, typed: object, known: Iterable[str], what: str) -> str:
        """The known name that was meant, or nothing."""
        if not isinstance(typed, str):
            self._fault(f"the {what} must be a name in quotes, not {_quoted(typed)}.")
            return ""
        try:
            return pick_name(typed[:_LONGEST_WORD], known, what)
        except InputError as error:
            self._fault(str(error))
            return ""

    def says(self, key: str, *words: str) -> bool:
        value = self._values.get(key)
        return isinstance(value, str) and fold(value) in words

    def number(self, key: str, default: int | None = None) -> int:
        value = self._get(key, default)
        if isinstance(value, str) and re.fullmatch(r"[-+]?[0-9]{1,9}", value.strip()):
            return int(value)
        if (
            isinstance(value, int | float)
            and not isinstance(value, bool)
            and abs(value) < 1e9
            and value % 1 == 0
        ):
            return int(value)
        if value is not None:
            self._fault(f"the value of {key} must be a whole number, not {_quoted(value)}.")
        return 0

    def flag(self, key: str) -> bool:
        value = self._values.get(key, False)
        if not isinstance(value, bool) and not self.says(key, "true", "yes", "on", "false", "no", "off"):
            self._fault(f"the value of {key} must be true or false, not {_quoted(value)}.")
        return value is True or self.says(key, "true", "yes", "on")

    def name(self, key: str, known: Iterable[str], what: str, default: str | None = None) -> str:
        value, names = self._get(key, default), tuple(known)
        if value is None or value == default:
            return default or ""
        if not names:
            self._fault(f"there is no {what} to choose, so leave {key} out.")
            return ""
        return self.pick(value, names, what)

    def text(self, key: str, longest: int) -> str:
        """On one line. Empty if it is left out."""
        value = self._values.get(key, "")
        if isinstance(value, str) and len(line := " ".join(value.split())) <= longest and line.isprintable():
            return line
        self._fault(f"the {key} must be text in quotes, of up to {longest} letters, not {_quoted(value)}.")
        return ""

    def items(self, key: str) -> list[Any]:
        value = self._get(key, [])
        if isinstance(value, list | tuple):
            return list(value)
        self._fault(f"the value of {key} must be a list in [ ], not {_quoted(value)}.")
        return []

    def numbered(self, key: str) -> list[tuple[int, Any]]:
        """A list's entries, counted from 1."""
        if len(entries := self.items(key)) > _MOST_ENTRIES:
            raise InputError(f"There are {len(entries)} {key}, and a sheet may list at most {_MOST_ENTRIES}.")
        return list(enumerate(entries, 1))

    def table(self, key: str, keys: Iterable[str]) -> "TypedTable":
        return TypedTable(self._get(key, {}), keys, key, self.faults)


def entry_table(typed: object, keys: Iterable[str], place: str, faults: list[str]) -> TypedTable:
    """A bare name will do for a table that has only an id."""
    return TypedTable({"id": typed} if isinstance(typed, str) else typed, keys, place, faults)


def refuse(faults: Iterable[str]) -> None:
    """Raises the first few, if there are any."""
    if found := list(dict.fromkeys(faults)):
        untold = len(found) - _MOST_FAULTS_TOLD
        raise InputError(" ".join(found[:_MOST_FAULTS_TOLD] + [f"({untold} more not shown.)"] * (untold > 0)))


def _quoted(value: object) -> str:
    if isinstance(value, int) and abs(value) >= 1e9:
        return "one so large"
    text = str(value).lower() if isinstance(value, bool) else repr(value)
    return text if len(text) <= _LONGEST_WORD else f"{text[:_LONGEST_WORD]}..."
