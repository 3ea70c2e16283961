"""Everything that it takes to start a match, and the same match again."""

import secrets
from collections.abc import Sequence

from msgspec import Struct

from game.ai.players import thinkers_for
from game.engine.dice import Dice, derived_seed
from game.engine.referee import Referee
from game.rules.catalogue import GAMES
from game.rules.rulebook import Entrant, Rulebook, Sheet, Terms
from game.storage.maps import DEFAULT_MAP, stock_map
from game.storage.monsters import stock_sheets
from game.systems.ai import AiSystem
from game.tiled.scenery import CityMap

_DICE, _THOUGHT, _CASTING = range(3)  # separate streams from one seed


class Seating(Struct, frozen=True):
    player: str
    sheet: Sheet
    team: int


class Lineup(Struct, frozen=True):
    game: str
    scenario: str
    city_map: CityMap
    seats: tuple[Seating, ...]
    options: dict[str, str]
    seed: int

    @property
    def book(self) -> Rulebook:
        return GAMES[self.game]

    @property
    def terms(self) -> Terms:
        entrants = tuple(Entrant(seat.sheet, seat.team) for seat in self.seats)
        return Terms(self.scenario, self.city_map.city, entrants, self.options)

    def start(self) -> tuple[Referee, AiSystem]:
        thinkers = thinkers_for(self.game, [seat.player for seat in self.seats])
        computers = AiSystem(thinkers, derived_seed(self.seed, _THOUGHT))
        dice = Dice(derived_seed(self.seed, _DICE))
        return Referee(self.book.start(self.terms), dice, computers.poll), computers


def fresh_seed() -> int:
    return secrets.randbelow(1_000_000_000)


def draw_sheets(game: str, count: int, seed: int) -> Sequence[Sheet]:
    """Stock monsters, all different for as long as there are enough."""
    deck = Dice(derived_seed(seed, _CASTING)).shuffled(list(stock_sheets(game).values()))
    return [deck[seat % len(deck)] for seat in range(count)]


def stock_lineup(players: Sequence[str], seed: int, game: str = "invasion") -> Lineup:
    """Drawn monsters, all against all, in the usual scenario and city."""
    sheets = draw_sheets(game, len(players), seed)
    seats = tuple(Seating(player, sheets[seat], seat) for seat, player in enumerate(players))
    return Lineup(game, GAMES[game].scenarios[0].id, stock_map(DEFAULT_MAP), seats, {}, seed)
