"""How many steps a character needs to get at another, on a board with nobody else on it."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from game.field.board import Square
from game.rules.level.atlas import BoardAtlas

ROLLS = range(1, 7)
NEVER = 99
_LIGHTING = [(dx, dy) for dx in range(-2, 3) for dy in range(-2, 3)]


class Approach(NamedTuple):
    """The steps to each way of doing harm."""

    above: int
    level: int
    below: int
    bomb: int
    shove: int  # to where the pit is certain


@lru_cache(maxsize=512)
def steps_from(atlas: BoardAtlas, start: Square) -> Mapping[Square, int]:
    return atlas.steps_from(start, ROLLS[-1])


@lru_cache(maxsize=20_000)
def approach(atlas: BoardAtlas, start: Square, prey: Square) -> Approach:
    steps, around, (x, y) = steps_from(atlas, start), atlas.around, prey
    rows, shove = [NEVER] * 3, NEVER
    for near in filter(steps.__contains__, around.adjacent(prey)):
        row = 1 - (y - near[1]) * around.down
        rows[row] = min(rows[row], steps[near])
        shove = min(shove, steps[near] + shoves_to_the_pit(atlas, near, prey))
    lit = min(steps.get((x + dx, y + dy), NEVER) for dx, dy in _LIGHTING)
    return Approach(rows[0], rows[1], rows[2], lit, shove)


def shoves_to_the_pit(atlas: BoardAtlas, near: Square, prey: Square) -> int:
    """By a neighbour, if two are enough."""
    x, y = prey
    for shoves in (1, 2):
        beyond = x + shoves * (x - near[0]), y + shoves * (y - near[1])
        if beyond not in atlas.around.board.passable:
            break
        if beyond not in atlas.landings:
            return shoves
    return NEVER
