"""The games on the bill."""

from typing import Any

from game.rules.destroy.book import DESTROY
from game.rules.escape.book import ESCAPE
from game.rules.invasion.book import INVASION
from game.rules.level.book import LEVEL
from game.rules.red_alert.book import RED_ALERT
from game.rules.rulebook import Game, Rulebook

MONSTER_GAMES: dict[str, Rulebook] = {book.id: book for book in (INVASION, DESTROY, ESCAPE, RED_ALERT)}
GAMES: dict[str, Game[Any]] = {**MONSTER_GAMES, LEVEL.id: LEVEL}
