"""Drops a figure onto the tallest thing beneath it or, on a board, into the next square."""

import math

from game.engine.world import Component, Entity, World
from game.field.clearance import Clearance
from game.field.figures import Place
from game.field.geometry import Point
from game.systems.movement import Halt, Why

_PULL = 110.0  # inches a second, each second
_BOARD_PULL = 60.0  # squares a second, each second


class Fall(Component, frozen=True):
    start: float  # the altitude that it fell from
    seconds: float = 0.0


class SquareFall(Component, frozen=True):
    """One square of a fall, up or down a board."""

    start: Point
    end: Point
    fallen: int = 0  # the squares before this one, which give it its speed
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


def step_board_gravity(world: World, dt: float) -> bool:
    for figure, fall in list(world.all(SquareFall).items()):
        seconds = fall.seconds + dt
        share = math.sqrt(2 * _BOARD_PULL * fall.fallen) * seconds if fall.fallen else 0.0
        share += _BOARD_PULL * math.pow(seconds, 2) / 2
        world.change(figure, Place, at=fall.start.blend(fall.end, share))
        if share < 1:
            world.change(figure, SquareFall, seconds=seconds)
        else:
            world.remove(figure, SquareFall)
            world.put(figure, Halt(Why.ARRIVED))
    return bool(world.all(SquareFall))
