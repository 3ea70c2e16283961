"""Everything that it takes to start a match, and the same match again."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any, Generic, TypeVar

from msgspec import Struct

from game.ai.players import HARD, NORMAL, thinkers_for
from game.engine.dice import Dice, derived_seed
from game.engine.referee import Referee
from game.engine.world import World
from game.rules.catalogue import GAMES, MONSTER_GAMES
from game.rules.rulebook import USUAL, Billing, Entrant, Game, Rulebook, Scenario, Sheet, Terms
from game.storage.casting import draw_sheets as draw_sheets
from game.storage.casting import invent_sheets as invent_sheets
from game.storage.maps import DEFAULT_MAP, stock_map
from game.storage.supplies import AnyMap
from game.systems.ai import AiSystem
from game.tiled.scenery import CityMap

_DICE, _THOUGHT = range(2)  # separate streams from one seed; casting has the next two


Map = TypeVar("Map", bound=AnyMap)


class Seating(Struct, frozen=True):
    player: str
    sheet: Sheet
    team: int
    career: str = ""  # the id of the user's monster that takes home what it earns here


class Lineup(Struct, Generic[Map], frozen=True):
    game: str
    scenario: str
    map: Map
    seats: tuple[Seating, ...]
    options: dict[str, str]
    seed: int
    tour_stop: int | None = None  # where the first seat is on its career tour, counting from 0

    @property
    def rules(self) -> Game[Any]:
        return GAMES[self.game]

    @property
    def book(self) -> Rulebook:
        """For a game of monsters only."""
        return MONSTER_GAMES[self.game]

    @property
    def terms(self) -> Terms[Any]:
        entrants = tuple(Entrant(seat.sheet, seat.team) for seat in self.seats)
        career = any(seat.career for seat in self.seats)
        return Terms(self.scenario, self.map.ground, entrants, self.options, career)

    def start(self, world: World | None = None) -> tuple[Referee, AiSystem]:
        """From the beginning, or from a world that was stored."""
        thinkers = thinkers_for(self.game, [seat.player for seat in self.seats])
        computers = AiSystem(thinkers, derived_seed(self.seed, _THOUGHT))
        dice = Dice(derived_seed(self.seed, _DICE))
        computers.deputy, computers.adviser = thinkers_for(self.game, [NORMAL, HARD]).values()
        match = self.rules.start(self.terms) if world is None else self.rules.resume(world.copy())
        return Referee(match, dice, computers.poll), computers


def fresh_seed() -> int:
    return secrets.randbelow(1_000_000_000)


def usual_map(scenario: Scenario) -> CityMap:
    return stock_map(scenario.map or DEFAULT_MAP)


def stock_lineup(
    players: Sequence[str],
    seed: int,
    game: str = "invasion",
    scenario: str = "",
    options: Mapping[str, str] = USUAL.options,
) -> Lineup[CityMap]:
    """Drawn sheets, all against all, in the scenario's own city. The default scenario is the first."""
    billed = GAMES[game].scenario(scenario) if scenario else GAMES[game].scenarios[0]
    sheets = draw_sheets(game, len(players), seed, Billing(billed.id, options))
    seats = tuple(Seating(player, sheets[seat], seat) for seat, player in enumerate(players))
    return Lineup(game, billed.id, usual_map(billed), seats, dict(options), seed)
