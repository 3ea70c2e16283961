"""Running away."""

import math
from functools import partial

from game.engine.decisions import Option
from game.engine.requests import Offer, Rule
from game.engine.world import TABLE, Entity, World
from game.field.figures import position
from game.field.geometry import Point
from game.rules.cast import on_table
from game.rules.destroy.climbs import descend
from game.rules.destroy.components import Afraid, Go, Perch
from game.rules.destroy.harm import last_spot
from game.rules.destroy.moves import is_clinging, set_off, travel
from game.rules.destroy.strides import LEAST, afford, slide, water_rate
from game.rules.destroy.windows import open_window
from game.rules.events import Gait

FLEE = "DAM-power-scare-flee"
_TURNS = (0, *(side * n for n in range(1, 8) for side in (1, -1)), 8)  # the least first, then clockwise


def flee_offer(world: World, figure: Entity) -> Offer:
    return Offer(Option("flee", "Run away", FLEE), partial(_flee, world, figure))


def refuge(world: World, figure: Entity, terror: Point) -> Point:
    start, left, ends = position(world, figure), world.the(Go).left, []
    for turn in _TURNS:
        bearing = terror.bearing(start) + turn * math.tau / 16
        furthest = left if world.has(figure, Perch) else left / min(1.0, water_rate(world, figure))
        end = start.step(bearing, slide(world, figure, bearing, furthest, wades=True).inches)
        ends.append(end if world.has(figure, Perch) else afford(world, figure, (start, end), left)[0][-1])
    return max(ends, key=lambda end: round(terror.distance(end), 6))


def _flee(world: World, figure: Entity, _: None) -> Rule[None]:
    yield from open_window(world)
    world.change(TABLE, Go, fled=True)
    if not on_table(world, figure) or (fear := world.find(figure, Afraid)) is None:
        world.change(TABLE, Go, fleeing=False, fled=False)
        return
    clinging, start = is_clinging(world, figure), position(world, figure)
    end = start if clinging else refuge(world, figure, last_spot(world, fear.of))
    if (clinging or start.distance(end) >= LEAST) and (yield from set_off(world, figure)):
        yield from descend(world, figure) if clinging else travel(world, figure, (end,), Gait.WALK, FLEE)
