"""How a rule asks the systems for physical work, and hears how it went."""

import math
from collections.abc import Mapping

from msgspec.structs import replace

from game.engine.match import System
from game.engine.requests import Rule, Settle
from game.engine.world import Component, Entity, World
from game.field.battlefield import Battlefield
from game.field.figures import Body, Place, position
from game.field.geometry import Box, Point, sweep_box
from game.systems.collisions import step_collisions
from game.systems.gravity import step_board_gravity, step_gravity
from game.systems.knockback import step_knockback
from game.systems.movement import Course, Halt, Waypoint, step_movement
from game.systems.sight import step_sight

# In this order, a knock-back is swept before its first inch is travelled.
PHYSICS: tuple[System, ...] = (step_knockback, step_collisions, step_movement, step_gravity, step_sight)
BOARD_PHYSICS: tuple[System, ...] = (step_movement, step_board_gravity)


def carry_out(world: World, figure: Entity, intent: Component) -> Rule[Halt]:
    """Attach a course, a knock-back or a fall, and wait until the figure stops."""
    return (yield from carry_out_together(world, {figure: intent}))[figure]


def carry_out_together(world: World, intents: Mapping[Entity, Component]) -> Rule[dict[Entity, Halt]]:
    for figure, intent in intents.items():
        world.put(figure, intent)
    yield Settle()
    halts = {figure: world.get(figure, Halt) for figure in intents}
    for figure in intents:
        world.remove(figure, Halt)
    return halts


def resume(world: World, figure: Entity, pause_at: float = math.inf) -> Rule[Halt]:
    """Go on with a paused course. To give it up instead, remove it."""
    course = replace(world.get(figure, Course), pause_at=pause_at, paused_at=None)
    return (yield from carry_out(world, figure, course))


def here(world: World, figure: Entity) -> Waypoint:
    place = world.get(figure, Place)
    return Waypoint(place.at, place.altitude)


def arc(world: World, figure: Entity, end: Point, speed: float, altitude: float = 0.0) -> Course:
    """Through the air, clear of the roofs on the way."""
    start, radius = position(world, figure), world.get(figure, Body).radius
    nearby = world.the(Battlefield).near(Box.around(start, end, radius)).values()
    under = [building.height for building in nearby if sweep_box(start, end, radius / 2, building.footprint)]
    cruise = max([2.0, altitude, here(world, figure).altitude, *under]) + 0.5
    aloft = (Waypoint(start.blend(end, 0.15), cruise), Waypoint(start.blend(end, 0.85), cruise))
    return Course((here(world, figure), *aloft, Waypoint(end, altitude)), speed)
