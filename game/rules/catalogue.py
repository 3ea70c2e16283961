"""The games on the bill."""

from game.rules.invasion.book import INVASION
from game.rules.rulebook import Rulebook

GAMES: dict[str, Rulebook] = {book.id: book for book in (INVASION,)}
