"""Where each model can go and stand."""

from collections.abc import Iterator
from typing import Any

from game.engine.world import Entity, World
from game.field.battlefield import Battlefield
from game.field.city import Terrain
from game.field.clearance import Clearance, Disc
from game.field.costs import Rates
from game.field.figures import Body, Place, position
from game.field.geometry import Point
from game.field.paths import Path
from game.rules.cast import are_enemies
from game.rules.red_alert.profiles import Bunkered, perks, stat, type_of
from game.rules.red_alert.table import TOLERANCE, WATER, doors, footprint, roof_height
from game.rules.red_alert.upgrades import AIRCRAFT, INFANTRY, MONSTER, OBJECT
from game.rules.treks import Trek

DRIFT = 4
_CRUISE = 3.4  # an aircraft's altitude as drawn
_ROUGH = (Terrain.FOREST, Terrain.RUBBLE, Terrain.HILL, Terrain.TAR, Terrain.ACID)
_SLOW: Rates = tuple((terrain, 2.0) for terrain in (*_ROUGH, Terrain.SHALLOW, Terrain.DEEP))
_NEARBY = 3.0


def soars(world: World, model: Entity) -> bool:
    """It moves over everything."""
    return type_of(world, model) == AIRCRAFT or perks(world, model).soars


def must_keep_moving(world: World, model: Entity) -> bool:
    return type_of(world, model) == AIRCRAFT and not perks(world, model).hovers


def floats(world: World, model: Entity) -> bool:
    return type_of(world, model) in (MONSTER, AIRCRAFT) or perks(world, model).floats


def altitude_at(world: World, model: Entity, spot: Point) -> float:
    return (
        max(_CRUISE, roof_height(world.the(Battlefield), spot) + 1)
        if type_of(world, model) == AIRCRAFT
        else 0.0
    )


def _sky(world: World) -> Battlefield:
    return world.the(Battlefield).only("sky", lambda _: False)


def room_for(world: World, model: Entity, near: Point | None = None, inches: float = _NEARBY) -> Clearance:
    """What it must be clear of where it stops. With `near`, it leaves out bases that are far from there."""
    field, bunkered, bodies = world.the(Battlefield), world.all(Bunkered), world.all(Body)
    field = (
        _sky(world)
        if type_of(world, model) == AIRCRAFT
        else field
        if floats(world, model)
        else field.barred(WATER)
    )
    others = (
        Disc(each, place.at, bodies[each].radius)
        for each, place in world.all(Place).items()
        if (near is None or (abs(place.at.x - near.x) <= inches and abs(place.at.y - near.y) <= inches))
        and each != model
        and each not in bunkered
    )
    return Clearance(field, bodies[model].radius, tuple(others))


def put(world: World, model: Entity, spot: Point, facing: float | None = None) -> None:
    place = world.find(model, Place) or Place(spot, facing=1.57)
    world.remove(model, Bunkered)
    world.put(model, Place(spot, altitude_at(world, model, spot), place.facing if facing is None else facing))


class Going(Trek, frozen=True):
    def stand(self, world: World) -> Clearance:
        return room_for(world, self.figure, self.origin(world), self.allowance + _NEARBY)

    def clearance(self, world: World) -> Clearance:
        model, room = self.figure, self.stand(world)
        if soars(world, model):
            return Clearance(_sky(world), room.radius)
        blocking = (
            (MONSTER, OBJECT) if type_of(world, model) == MONSTER else (MONSTER, OBJECT, "vehicle", INFANTRY)
        )
        others = (
            it
            for it in room.others
            if type_of(world, it.figure) in blocking and are_enemies(world, model, it.figure)
        )
        return room._replace(others=tuple(others))

    def may_stop(self, world: World, stand: Clearance, spot: Point) -> bool:
        short = must_keep_moving(world, self.figure) and self.origin(world).distance(spot) < DRIFT - TOLERANCE
        return not short and stand.fits(spot)


def going(world: World, model: Entity, pace: float) -> Going:
    """`pace` is the multiple of its Distance."""
    level = soars(world, model) or perks(world, model).skims
    rates = () if level else _SLOW[: len(_ROUGH)] if perks(world, model).swims else _SLOW
    return Going(model, pace * stat(world, model, "distance"), rates)


def exits(world: World, unit: Entity) -> Iterator[Point]:
    """The legal spots that touch the middle of a side of its bunker."""
    box, room = footprint(world, world.get(unit, Bunkered).building), room_for(world, unit)
    return filter(room.fits, (door.step(box.centre.bearing(door), room.radius) for door in doors(box)))


def stepped_out(world: World, unit: Entity, spot: Point) -> World:
    after = world.copy()
    put(after, unit, spot)
    return after


def way_towards(world: World, model: Entity, pace: float, goal: Point) -> Path:
    """From a bunker, the way begins with the spot by the door."""
    if world.has(model, Bunkered):
        door = min(exits(world, model), key=goal.distance, default=None)
        return (door, *way_towards(stepped_out(world, model, door), model, pace, goal)) if door else ()
    aim, start = going(world, model, pace), position(world, model)
    if not must_keep_moving(world, model):
        return aim.steered(world, goal)
    inches, ahead = max(DRIFT, min(aim.allowance, start.distance(goal))), start.bearing(goal)
    return flight_near(world, model, ahead, inches) if aim.allowance >= DRIFT else ()


def flight_near(world: World, aircraft: Entity, bearing: float, inches: float) -> Path:
    """Straight, on the legal heading that is nearest to that one."""
    start, room = position(world, aircraft), room_for(world, aircraft)
    ends = (start.step(bearing + side * n * 0.2, inches) for n in range(16) for side in (1, -1))
    return next(((end,) for end in ends if room.fits(end)), ())


def way_objection(world: World, model: Entity, pace: float, way: Any) -> str:
    if world.has(model, Bunkered):
        if way[0] not in exits(world, model):
            return "A bunker is left by the middle of a side"
        return way_objection(stepped_out(world, model, way[0]), model, pace, way[1:]) if way[1:] else ""
    aim = going(world, model, pace)
    if must_keep_moving(world, model) and aim.allowance < DRIFT:
        drifts = len(way) == 1 and abs(position(world, model).distance(way[0]) - DRIFT) < TOLERANCE
        return (
            ""
            if drifts and room_for(world, model).fits(way[0])
            else f"It drifts exactly {DRIFT} in, to a free spot"
        )
    return aim.refusal(world, way)
