"""Drops a figure onto the tallest thing beneath it."""

import math

from game.engine.world import Component, Entity, World
from game.field.clearance import Clearance
from game.field.figures import Place
from game.field.geometry import Point
from game.systems.movement import Halt, Why

_PULL = 110.0  # inches a second, each second


class Fall(Component, frozen=True):
    start: float  # the altitude that it fell from
    seconds: float = 0.0


def floor_under(world: World, figure: Entity, spot: Point) -> tuple[float, Entity | None]:
    """The height that the figure would land at, and the building that is there, if any."""
    clearance = Clearance.of(world, figure)
    standing = clearance.field.standing
    roof = max(
        sorted(clearance.buildings_under(spot)), key=lambda entity: standing[entity].height, default=None
    )
    return (0.0 if roof is None else standing[roof].height), roof


def step_gravity(world: World, dt: float) -> bool:
    for figure, fall in list(world.all(Fall).items()):
        floor, roof = floor_under(world, figure, world.get(figure, Place).at)
        seconds = fall.seconds + dt
        altitude = max(floor, fall.start - _PULL * math.pow(seconds, 2) / 2)
        world.change(figure, Place, altitude=altitude)
        if altitude > floor:
            world.put(figure, Fall(fall.start, seconds))
        else:
            world.remove(figure, Fall)
            world.put(figure, Halt(Why.LANDED, max(0.0, fall.start - floor), roof))
    return bool(world.all(Fall))
