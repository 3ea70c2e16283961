"""The games on the bill."""

from game.rules.invasion.book import INVASION
from game.rules.rulebook import Rulebook

MONSTER_GAMES: dict[str, Rulebook] = {book.id: book for book in (INVASION,)}
GAMES = MONSTER_GAMES
