"""How likely a seat is to win, from signs that each game reads and weights that self-play has fitted."""

import math
import tomllib
from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cache

from game.engine.decisions import Seat
from game.engine.world import Entity, World
from game.paths import ASSETS
from game.rules.cast import leaders, seat_of, team_of

Signs = Callable[[World, Entity], Mapping[str, float]]  # of one monster or force
WEIGHTS = ASSETS / "ai" / "weights.toml"


@cache
def weights_for(game: str) -> dict[str, float]:
    weights: dict[str, float] = tomllib.loads(WEIGHTS.read_text("utf-8"))[game]
    return weights


def balance_of(signs: Signs, world: World, seat: Seat, mover: Entity) -> dict[str, float]:
    """The signs of the seat's team, less those of the average rival team."""
    everybody = leaders(world)
    mine = next(team_of(world, each) for each in everybody if seat_of(world, each) == seat)
    rivals = len({team_of(world, each) for each in everybody}) - 1
    balance: dict[str, float] = defaultdict(float)
    for leader in everybody:
        share = 1 if team_of(world, leader) == mine else -1 / rivals
        for name, value in (*signs(world, leader).items(), ("to move", leader == mover)):
            balance[name] += share * value
    return balance


def chance_of_winning(balance: Mapping[str, float], weights: Mapping[str, float]) -> float:
    odds = sum(weights.get(name, 0.0) * value for name, value in balance.items())
    return 0.5 + math.tanh(odds / 2) / 2
