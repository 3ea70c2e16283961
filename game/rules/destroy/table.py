"""Heights, contact, sight and arcs."""

import math
from enum import StrEnum

from game.engine.world import Entity, World
from game.field.battlefield import Battlefield, Lot
from game.field.city import Terrain
from game.field.clearance import Clearance, Disc
from game.field.figures import Place, aim_point, gap_inches, position
from game.field.geometry import SLACK, Box, Point
from game.rules.destroy.components import Monster
from game.rules.destroy.hooks import Limit, lifted
from game.systems.sight import Eye, first_across

RADIUS, HEIGHT = 1.0, 3.0
TOUCH = 0.05 + SLACK
WATER = (Terrain.SHALLOW, Terrain.DEEP)
FRONT, BACK = math.pi / 2, math.pi / 2  # the widths of those arcs


class Arc(StrEnum):
    FRONT = "front"
    SIDE = "side"
    BACK = "back"


def monsters(world: World) -> list[Entity]:
    """Those on the table."""
    return [figure for figure in world.all(Monster) if world.has(figure, Place)]


def ground_under(world: World, figure: Entity) -> Terrain | None:
    place = world.get(figure, Place)
    return None if place.altitude else world.the(Battlefield).terrain_at(place.at)


def height_at(world: World, spot: Point, altitude: float = 0.0) -> float:
    """Hills are drawn flat, so their inch is added here and is no part of a figure's altitude."""
    return altitude or float(world.the(Battlefield).terrain_at(spot) is Terrain.HILL)


def feet(world: World, figure: Entity) -> float:
    place = world.get(figure, Place)
    return height_at(world, place.at, place.altitude)


def roof_at(world: World, spot: Point, ceiling: float = math.inf) -> tuple[float, Entity | None]:
    """The highest roof under a point, no higher than the ceiling, or else the ground."""
    nearby = world.the(Battlefield).near(Box.around(spot, spot)).items()
    roofs = [
        (it.height, each) for each, it in nearby if it.height <= ceiling and not it.footprint.distance(spot)
    ]
    return max(roofs, default=(0.0, None))


def clearance_at(
    world: World, figure: Entity, altitude: float, *ignored: Entity, gap: float = 0
) -> Clearance:
    """Monsters, with a gap round each, and the buildings that are taller than its feet."""
    field = world.the(Battlefield)
    if altitude:
        field = field.only(altitude, lambda building: building.height > altitude)
    others = (each for each in monsters(world) if each != figure and each not in ignored)
    return Clearance(field, RADIUS, tuple(Disc(each, position(world, each), RADIUS + gap) for each in others))


def in_contact(world: World, figure: Entity, other: Entity) -> bool:
    if gap_inches(world, figure, other) > TOUCH:
        return False
    if building := world.the(Battlefield).standing.get(other):
        return feet(world, figure) <= building.height + 2
    return abs(feet(world, figure) - feet(world, other)) <= 2 + SLACK


def arc_towards(world: World, figure: Entity, spot: Point) -> Arc:
    place = world.get(figure, Place)
    if spot == place.at:
        return Arc.FRONT
    off = abs(math.remainder(place.at.bearing(spot) - place.facing, math.tau)) - SLACK
    if off <= FRONT / 2 or lifted(world, figure, Limit.FLANKS):
        return Arc.FRONT
    return Arc.SIDE if off <= math.pi - BACK / 2 else Arc.BACK


def eye_at(world: World, spot: Point, altitude: float = 0.0) -> Eye:
    return spot, height_at(world, spot, altitude) + HEIGHT


def eye_of(world: World, figure: Entity) -> Eye:
    return position(world, figure), feet(world, figure) + HEIGHT


def hider(world: World, viewer: Entity, target: Entity) -> Entity | None:
    """The building that hides a figure or another building."""
    eye = eye_of(world, viewer)
    if lot := world.find(target, Lot):
        return screen(
            world, eye, (aim_point(world, eye[0], target), min(eye[1], lot.building.height)), target
        )
    return screen(world, eye, eye_of(world, target))


def screen(world: World, eye: Eye, mark: Eye, ignored: Entity | None = None) -> Entity | None:
    return first_across(world.the(Battlefield), eye, mark, ignored)
