"""The duels on which the computer players are tuned."""

from functools import cache
from typing import Any

from game.ai.players import NORMAL
from game.cli.match_arguments import Booking
from game.engine.dice import Dice
from game.rules.catalogue import GAMES
from game.storage.lineup import Lineup
from game.storage.supplies import AnyMap, supplies_for

FIRST_SEED = 1_000_000  # measurements use lower ones


def practice(game: str, seed: int, *, one_in: int) -> Lineup[Any]:
    """Of `normal` against itself. So often it has some other scenario, map or builds than the usual."""
    dice, supplies = Dice(seed), supplies_for(game)
    duels = [each for each in GAMES[game].scenarios if 2 in each.seats and each.id not in supplies.mapless]
    varied = not dice.below(one_in)
    scenario = dice.pick(duels) if varied else duels[0]
    anywhere = varied and scenario is duels[0]
    ground = dice.pick(sorted(supplies.map_names())) if anywhere else scenario.map or supplies.default_map
    options, invented = (
        ({"characters": "3"}, False) if game == "level" else ({}, varied and not dice.below(2))
    )
    return Booking(
        game, scenario.id, _map(game, ground), (NORMAL,) * 2, (), (0, 1), options, invented
    ).lineup(seed)


@cache
def _map(game: str, name: str) -> AnyMap:
    return supplies_for(game).find_map(name)
