"""Gaps, ranges, sight and water."""

import math
from enum import Enum, auto

from game.engine.world import Entity, World
from game.field.battlefield import Battlefield, Lot
from game.field.city import Terrain
from game.field.figures import Body, Place, position
from game.field.geometry import SLACK, Box, Point, enters_box
from game.rules.escape import components as c
from game.rules.escape.city import WATER, building_of, land, site, site_of
from game.rules.escape.figures import is_monster, kind_name, level_of, perk
from game.rules.escape.options import Options
from game.rules.escape.perks import Perk, Way

LEVEL_INCHES = 6
ADJACENT = 1.0


class Wet(Enum):
    DRY = auto()
    SWIMMING = auto()
    SHALLOW = auto()  # wading there
    DEEP = auto()  # wading or floundering there


def shape_of(world: World, entity: Entity) -> tuple[Box, float]:
    """Everything within a radius of a box. An occupant is measured from its building."""
    inside = world.find(entity, c.Inside)
    if lot := world.find(inside.building if inside else entity, Lot):
        return lot.building.footprint, 0.0
    x, y = world.get(entity, Place).at
    return Box(x, y, x, y), world.get(entity, Body).radius


def centre_of(world: World, entity: Entity) -> Point:
    return building_of(world, entity).footprint.centre if world.has(entity, Lot) else position(world, entity)


def gap(world: World, one: Entity, other: Entity) -> float:
    places, indoors, bodies = world.all(Place), world.all(c.Inside), world.all(Body)
    if one in places and other in places and one not in indoors and other not in indoors:  # the usual case
        return max(
            0.0, math.dist(places[one].at, places[other].at) - bodies[one].radius - bodies[other].radius
        )
    (a, first), (b, second) = shape_of(world, one), shape_of(world, other)
    return max(0.0, a.gap(b) - first - second)


def range_of(world: World, one: Entity, other: Entity) -> float:
    if world.has(one, Lot):
        one, other = other, one
    level = max(c.GROUND, level_of(world, one))
    if world.has(other, Lot):
        apart = 0 if world.has(one, Lot) else max(0, level - site(world, other).top)
    else:
        apart = level - max(c.GROUND, level_of(world, other))
    return math.hypot(gap(world, one, other), LEVEL_INCHES * apart)


def range_from(world: World, spot: Point, entity: Entity) -> float:
    """From a point on the ground."""
    box, radius = shape_of(world, entity)
    return math.hypot(max(0.0, box.distance(spot) - radius), LEVEL_INCHES * max(0, level_of(world, entity)))


def within(world: World, one: Entity, other: Entity, inches: float) -> bool:
    return range_of(world, one, other) <= inches + SLACK


def home_of(world: World, entity: Entity) -> Entity | None:
    """The building that it is, or is in or on."""
    home = world.find(entity, c.Inside) or world.find(entity, c.Perched)
    return home.building if home else entity if world.has(entity, Lot) else None


def hider(world: World, viewer: Entity, target: Entity) -> Entity | None:
    start, end = position(world, viewer), centre_of(world, target)
    level, homes = (
        max(level_of(world, viewer), level_of(world, target)),
        (home_of(world, viewer), home_of(world, target)),
    )
    both_low = not level and bool(kind_name(world, viewer) and kind_name(world, target))
    field = world.the(Battlefield) if both_low and world.the(Options).bridges_block_sight else land(world)
    if not both_low:
        field = field.only(("sight", level), lambda building: site_of(building).top > max(c.GROUND, level))
    for entity, building in field.along(start, end, 0):
        box = building.footprint
        crossed = entity not in homes and enters_box(start, end, box.grown(-SLACK, -SLACK)) is not None
        if crossed and box.distance(start) and box.distance(end):
            return entity
    return None


def ground_under(world: World, figure: Entity) -> Terrain | None:
    """None for a figure that is above it, beneath it or indoors."""
    if level_of(world, figure) or world.has(figure, c.Inside):
        return None
    field = world.the(Battlefield) if kind_name(world, figure) == "patrol-boat" else land(world)
    return field.terrain_at(position(world, figure))


def wetness(world: World, figure: Entity) -> Wet:
    """Of a monster."""
    if not is_monster(world, figure) or (terrain := ground_under(world, figure)) not in WATER:
        return Wet.DRY
    if perk(world, figure, Way.SWIM) and not (terrain is Terrain.DEEP and world.has(figure, c.Seabed)):
        return Wet.SWIMMING
    return Wet.DEEP if terrain is Terrain.DEEP else Wet.SHALLOW


def is_floundering(world: World, figure: Entity) -> bool:
    return wetness(world, figure) is Wet.DEEP and not perk(world, figure, Perk.GILLS)
