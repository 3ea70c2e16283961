"""The games on the bill."""

from importlib import import_module
from importlib.util import find_spec
from typing import Any

from game.rules.invasion.book import INVASION
from game.rules.level.book import LEVEL
from game.rules.rulebook import Game, Rulebook

_PRESENT = [
    getattr(import_module(f"game.rules.{name}.book"), name.upper())
    for name in ("destroy", "escape", "red_alert")
    if find_spec(f"game.rules.{name}") and find_spec(f"game.rules.{name}.book")
]

MONSTER_GAMES: dict[str, Rulebook] = {book.id: book for book in (INVASION, *_PRESENT)}
GAMES: dict[str, Game[Any]] = {**MONSTER_GAMES, LEVEL.id: LEVEL}
