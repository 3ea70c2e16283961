"""Where figures are, and the distances between them and buildings."""

from game.engine.world import Component, Entity, World
from game.field.battlefield import Lot
from game.field.geometry import Point


class Place(Component, frozen=True):
    """A figure with no place is off the table."""

    at: Point
    altitude: float = 0.0
    facing: float = 0.0  # radians clockwise from east


class Body(Component, frozen=True):
    radius: float
    height: float


class Buried(Component, frozen=True):
    """Under the table's surface, and in nobody's way."""


def position(world: World, figure: Entity) -> Point:
    return world.get(figure, Place).at


def aim_point(world: World, origin: Point, target: Entity) -> Point:
    """A figure's centre, or the nearest point of a building's footprint."""
    if lot := world.find(target, Lot):
        return lot.building.footprint.nearest(origin)
    return position(world, target)


def range_inches(world: World, figure: Entity, target: Entity) -> float:
    origin = position(world, figure)
    return origin.distance(aim_point(world, origin, target))


def gap_inches(world: World, figure: Entity, target: Entity) -> float:
    """From the edge of a base to the edge of another, or to a footprint."""
    other = world.find(target, Body)
    return (
        range_inches(world, figure, target) - world.get(figure, Body).radius - (other.radius if other else 0)
    )


def bearing_to(world: World, figure: Entity, target: Entity) -> float:
    origin = position(world, figure)
    return origin.bearing(aim_point(world, origin, target))


def face(world: World, figure: Entity, target: Entity) -> None:
    world.change(figure, Place, facing=bearing_to(world, figure, target))
