"""Up and down walls, and off roofs."""

import math
from collections.abc import Iterable, Iterator
from functools import partial

from game.engine.decisions import Option
from game.engine.requests import Offer, Rule
from game.engine.world import TABLE, Entity, World
from game.field.battlefield import Battlefield
from game.field.figures import Place, face, gap_inches, position
from game.field.geometry import SLACK, Box, Point
from game.rules.cast import on_table
from game.rules.destroy.blows import forecast_of, weight_blow
from game.rules.destroy.components import Go, Perch, Submerged
from game.rules.destroy.harm import bear_down, clear_up, fall, land
from game.rules.destroy.hooks import Pace, rate_of
from game.rules.destroy.moves import arrive, is_clinging, move_refusal, note_contacts, set_off, touched
from game.rules.destroy.strides import Stop, climb_rate, slide
from game.rules.destroy.table import RADIUS, TOUCH, clearance_at, roof_at
from game.rules.events import Gait, Moved, Posed, Stance
from game.rules.odds import Forecast
from game.rules.targets import Pick
from game.systems.intents import carry_out, here
from game.systems.movement import Course, Waypoint

CLIMB = "DAM-move-climb"
_SPEED = 3.0
_INSET = 0.01  # so that a centre on the edge of a roof is clearly on it


class Walls(Pick, frozen=True):
    def forecast(self, world: World, value: Entity) -> Forecast:
        if (perch := world.find(self.actor, Perch)) and perch.building == value:
            return Forecast("", ())
        return forecast_of(world, weight_blow(world, self.actor, "Weight", "DAM-move-weight"), value)


def walls_by(world: World, figure: Entity) -> Iterable[Entity]:
    place = world.get(figure, Place)
    if is_clinging(world, figure):
        return (world.get(figure, Perch).building,)
    nearby = world.the(Battlefield).near(Box.around(place.at, place.at, RADIUS + TOUCH))
    return (
        it
        for it in sorted(nearby)
        if nearby[it].height > place.altitude and gap_inches(world, figure, it) <= TOUCH
    )


def climb_offers(world: World, figure: Entity) -> Iterator[Offer]:
    barred, walls = move_refusal(world, figure), Walls(figure, tuple(walls_by(world, figure)))
    most = world.the(Go).left / climb_rate(world, figure)
    refusal = barred or ("" if walls.among else "It is touching no wall")
    for name, label, inches in (("climb", "Climb", math.inf), ("climb-inch", "Up 1 in", 1))[
        : 1 + (not refusal)
    ]:
        option = Option(name, label, CLIMB, "Climb", f"{round(min(most, inches), 1):g} in", refusal, walls)
        yield Offer(option, partial(_climb, world, figure, inches))
    if world.has(figure, Perch):
        refusal = barred or ("" if _way_down(world, figure) else "There is no room at the foot of the wall")
        for name, label, inches in (("descend", "Climb down", math.inf), ("descend-inch", "Down 1 in", 1)):
            yield Offer(
                Option(name, label, CLIMB, "Climb", "", refusal), partial(_descend, world, figure, inches)
            )
        refusal = barred or (
            "" if is_clinging(world, figure) or _brink(world, figure) else "Face a near edge first"
        )
        yield Offer(
            Option("jump", "Jump off", "DAM-move-fall", "Climb", "Falls", refusal),
            partial(_jump, world, figure),
        )


def _spend(world: World, figure: Entity, inches: float) -> float:
    """Returns as much of the climb as it can pay for."""
    left, rate = world.the(Go).left, climb_rate(world, figure)
    world.change(TABLE, Go, left=max(0.0, left - inches * rate))
    return min(inches, left / rate)


def _scale(world: World, figure: Entity, *waypoints: Waypoint) -> Rule[None]:
    course = Course((here(world, figure), *waypoints), _SPEED, faces_ahead=False)
    _, rule = rate_of(world, figure, Pace.CLIMB, 2, CLIMB)
    yield Moved(figure, Gait.CLIMB, abs(waypoints[-1].altitude - course.waypoints[0].altitude), rule=rule)
    yield from carry_out(world, figure, course)


def _climb(world: World, figure: Entity, inches: float, building: Entity) -> Rule[None]:
    if not (yield from set_off(world, figure)) or building not in world.the(Battlefield).standing:
        return
    (start, altitude), perch, touching = (
        here(world, figure),
        world.find(figure, Perch),
        touched(world, figure),
    )
    wall = world.the(Battlefield).standing[building]
    face(world, figure, building)
    if perch is None or perch.building != building:
        world.remove(figure, Perch)
        yield from land(world, weight_blow(world, figure, "Weight", "DAM-move-weight"), [building])
        if building not in world.the(Battlefield).standing:
            if perch is not None:
                world.put(figure, perch)
            _spend(world, figure, 1)
            yield from clear_up(world)
            return
    top = Waypoint(start, altitude + _spend(world, figure, min(inches, wall.height - altitude)))
    ledge = Waypoint(wall.footprint.grown(-_INSET, -_INSET).nearest(start), wall.height)
    over = top.altitude >= wall.height - SLACK and not clearance_at(world, figure, wall.height).figures_under(
        ledge.at
    )
    world.remove(figure, Submerged)
    world.put(figure, Perch(building, clinging=True))
    yield from _scale(world, figure, top, *[ledge] * over)
    world.put(figure, Perch(building, clinging=not over))
    if not over:
        yield Posed(figure, Stance.CLINGING, rule=CLIMB)
    note_contacts(world, figure, touching)
    yield from clear_up(world)


def _way_down(world: World, figure: Entity) -> tuple[Point, Entity] | None:
    """Where it would hang, and from which building."""
    place, perch = world.get(figure, Place), world.get(figure, Perch)
    if perch.clinging:
        return place.at, perch.building
    if (spot := clearance_at(world, figure, 0).closest_fit(place.at)) is None:
        return None
    nearby = world.the(Battlefield).near(Box.around(spot, spot, RADIUS + TOUCH)).items()
    walls = (
        each
        for each, it in nearby
        if it.height == place.altitude and it.footprint.distance(spot) <= RADIUS + TOUCH
    )
    return next(((spot, wall) for wall in walls), None)


def _descend(world: World, figure: Entity, inches: float, _: None) -> Rule[None]:
    if (yield from set_off(world, figure)) and world.has(figure, Perch):
        yield from descend(world, figure, inches)


def descend(world: World, figure: Entity, inches: float = math.inf) -> Rule[None]:
    if (way := _way_down(world, figure)) is None:
        return
    (spot, wall), altitude, touching = way, world.get(figure, Place).altitude, touched(world, figure)
    floor, roof = roof_at(world, spot, altitude - SLACK)
    bottom = altitude - _spend(world, figure, min(inches, altitude - floor))
    bottom = floor if bottom < floor + SLACK else bottom
    world.put(figure, Perch(wall, clinging=True))
    yield from _scale(world, figure, Waypoint(spot, altitude), Waypoint(spot, bottom))
    if bottom == floor:
        world.remove(figure, Perch)
        if roof is not None:
            yield from bear_down(world, figure, roof)
        yield from arrive(world, figure, (spot, spot))
    if on_table(world, figure):
        note_contacts(world, figure, touching)


def _brink(world: World, figure: Entity) -> Point | None:
    """Just past the edge of the roof, straight ahead."""
    facing = world.get(figure, Place).facing
    run = slide(world, figure, facing, world.the(Go).left)
    return position(world, figure).step(facing, run.inches + _INSET) if run.why is Stop.DROP else None


def _jump(world: World, figure: Entity, _: None) -> Rule[None]:
    if (yield from set_off(world, figure)) and world.has(figure, Perch):
        start = here(world, figure)
        if not is_clinging(world, figure) and (brink := _brink(world, figure)):
            yield Moved(figure, Gait.WALK, start.at.distance(brink), rule="DAM-move-fall")
            yield from carry_out(world, figure, Course((start, Waypoint(brink, start.altitude)), 2 * _SPEED))
        yield from fall(world, figure, None)
        yield from arrive(world, figure, (position(world, figure),) * 2)
