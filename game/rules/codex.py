"""The rules in players' words, keyed by the ids that events, options and modifiers carry."""

from functools import cache

import msgspec

from game.errors import fold
from game.paths import ASSETS


class Entry(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    text: str
    ruling: str = ""  # what we decided where the tabletop rules are silent or unclear
    stand_in: bool = False  # the whole rule is ours, because we lack the book that has it


@cache
def books() -> dict[str, dict[str, Entry]]:
    """Each game's entries, by the game's id."""
    paths = sorted((ASSETS / "codex").glob("*.toml"))
    return {fold(path.stem): msgspec.toml.decode(path.read_bytes(), type=dict[str, Entry]) for path in paths}


@cache
def codex() -> dict[str, Entry]:
    return {rule: entry for book in books().values() for rule, entry in book.items()}


def look_up(rule: str) -> Entry:
    return codex().get(rule) or Entry(rule, "")
