"""The distances that depend on how big the monsters are."""

import math
from typing import NamedTuple

from game.engine.world import World
from game.field.figures import Body
from game.rules.invasion.options import Options


class Scale(NamedTuple):
    body: Body  # a building as tall as this blocks sight
    cover: tuple[tuple[int, int], ...]  # the least height for each penalty
    bands: tuple[int, int, int, int]  # the most inches that are point blank, short, medium and long range
    reach_inches: int
    roar_inches: int
    parting_inches: int
    flight_inches_per_stomp: int
    highest_level: int  # of a power that is measured in inches
    small: bool

    def shrunk(self, inches: float) -> float:
        return math.ceil(inches / 2) if self.small else inches


_FULL = Scale(Body(1.0, 6.0), ((5, -2), (3, -1)), (2, 5, 10, 15), 2, 3, 3, 3, 7, small=False)
_SMALL = Scale(Body(0.5, 4.0), ((3, -2), (2, -1)), (1, 3, 5, 7), 1, 2, 1, 2, 4, small=True)


def scale(world: World) -> Scale:
    return _SMALL if world.the(Options).small_scale else _FULL
