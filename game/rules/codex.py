"""The rules in players' words, keyed by the ids that events, options and modifiers carry."""

from functools import cache

import msgspec

from game.paths import ASSETS


class Entry(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    text: str
    ruling: str = ""  # what we decided where the tabletop rules are silent or unclear
    stand_in: bool = False  # the whole rule is ours, because we lack the book that has it


@cache
def codex() -> dict[str, Entry]:
    books = sorted((ASSETS / "codex").glob("*.toml"))
    pages = (msgspec.toml.decode(book.read_bytes(), type=dict[str, Entry]) for book in books)
    return {rule: entry for page in pages for rule, entry in page.items()}


def look_up(rule: str) -> Entry:
    return codex().get(rule) or Entry(rule, "")
