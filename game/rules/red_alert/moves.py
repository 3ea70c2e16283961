"""Moving a model: hazards on the way, passengers, bunkers and knock back."""

import math
from collections.abc import Sequence

from game.engine.requests import Rule
from game.engine.world import Entity, World
from game.field.battlefield import Battlefield
from game.field.clearance import Clearance, rings
from game.field.figures import Place, position
from game.field.geometry import Box, Point
from game.field.paths import Path, length_of, split_at
from game.rules.cast import on_table
from game.rules.events import Collided, Entered, Gait, Knocked, Moved, Noted, Posed, Stance
from game.rules.plans import Errand
from game.rules.red_alert.harm import Fallen, clear_up, d10, damage, knock_down, meet_hazards
from game.rules.red_alert.profiles import Bunkered, Down, Profile, is_model, is_truck, perks, type_of
from game.rules.red_alert.room import altitude_at, floats, put, room_for, soars
from game.rules.red_alert.table import TOLERANCE, WATER, footprint, gap, has_zones, zones_at
from game.rules.red_alert.upgrades import AIRCRAFT, INFANTRY, MONSTER, OBJECT, UPGRADES, VEHICLE
from game.rules.treks import follow
from game.systems.intents import arc, carry_out, here
from game.systems.movement import Course, Waypoint

_SAMPLE = 0.2


def _first_entry(world: World, path: Path) -> float | None:
    """The inches to where the centre first enters a zone."""
    inside = set(zones_at(world, path[0]))
    for step in range(1, math.ceil(length_of(path) / _SAMPLE) + 1):
        if (now := set(zones_at(world, split_at(path, step * _SAMPLE)[0][-1]))) - inside:
            return step * _SAMPLE
        inside = now
    return None


def travel(
    world: World, model: Entity, way: Path, rule: str, passengers: Sequence[Errand] = ()
) -> Rule[None]:
    """Each passenger's way is the spot where it is to be set down."""
    monstrous, above = type_of(world, model) == MONSTER, soars(world, model)
    if world.has(model, Bunkered):
        put(world, model, way[0])
        yield Noted(model, "leaves its bunker", rule="RED-bunker-leave")
    for errand in passengers:
        world.remove(errand.figure, Place)
    path, before = (position(world, model), *way), set(zones_at(world, position(world, model)))
    traits = world.get(model, Profile).traits
    trait, gait = next(
        ((name, it.gait) for name, it in UPGRADES.items() if it.gait and name in traits), ("", None)
    )
    rule = f"RED-upgrade-{trait}" if trait else "RED-build-flight" if monstrous and above else rule
    yield Moved(model, gait or (Gait.FLY if above else Gait.WALK), length_of(path), rule=rule)
    if above and type_of(world, model) != AIRCRAFT:
        yield from carry_out(world, model, arc(world, model, path[-1], 13))
        path = path[-1:]
    careful = has_zones(world) and not above and not perks(world, model).skims
    while len(path) > 1 and not world.has(model, Fallen) and not (monstrous and world.has(model, Down)):
        entry = _first_entry(world, path) if careful else None
        done, path = split_at(path, entry or math.inf)
        yield from follow(
            world,
            model,
            done[1:],
            6.5 if monstrous else 16 if above else 12,
            altitude_at(world, model, done[-1]),
        )
        if entry:
            yield from meet_hazards(world, model)
    if not careful and set(zones_at(world, position(world, model))) - before:
        yield from meet_hazards(world, model)
    if len(path) > 1 and not world.has(model, Fallen):
        put(world, model, room_for(world, model).closest_fit(path[0]) or path[0])
    for errand in passengers:
        yield from _set_down(world, errand.figure, model, errand.way[0])
    yield from clear_up(world)


def berth(world: World, passenger: Entity, carrier_at: Point, wanted: Point) -> Point | None:
    """A legal spot within 2 inches of the carrier."""
    room = room_for(world, passenger, carrier_at, 5)
    return next(
        (it for it in rings(wanted, 3.5) if 1 <= it.distance(carrier_at) <= 3 + TOLERANCE and room.fits(it)),
        None,
    )


def _set_down(world: World, passenger: Entity, carrier: Entity, wanted: Point) -> Rule[None]:
    at = position(world, carrier)
    spot = berth(world, passenger, at, wanted if wanted.distance(at) <= 3 + TOLERANCE else at)
    put(world, passenger, spot or at)
    yield Entered(
        passenger, rule="RED-upgrade-hoist" if perks(world, carrier).hoisted else "RED-upgrade-transport"
    )
    if spot is None:
        world.put(passenger, Fallen(None))
    else:
        yield from meet_hazards(world, passenger)


def may_carry(world: World, carrier: Entity, unit: Entity) -> bool:
    kind = VEHICLE if perks(world, carrier).hoisted else INFANTRY if perks(world, carrier).ferried else ""
    loadable = type_of(world, unit) == kind and not (perks(world, unit).bulky or is_truck(world, unit))
    return loadable and not world.has(unit, Bunkered) and gap(world, carrier, unit) <= 2 + TOLERANCE


def capacity(world: World, carrier: Entity) -> int:
    its = perks(world, carrier)
    return (its.hoisted + its.ferried) * (1 + its.bulky)


def takes_cover(world: World, unit: Entity) -> bool:
    return type_of(world, unit) == INFANTRY and not perks(world, unit).bulky


def bunkers_by(world: World, unit: Entity) -> list[Entity]:
    if not takes_cover(world, unit) or not on_table(world, unit) or world.has(unit, Bunkered):
        return []
    at = position(world, unit)
    return [
        it
        for it in sorted(world.the(Battlefield).near(Box.around(at, at, 1.6)))
        if gap(world, unit, it) <= 1 + TOLERANCE
    ]


def shelter(world: World, unit: Entity, building: Entity) -> None:
    put(world, unit, footprint(world, building).grown(-0.4, -0.4).nearest(position(world, unit)))
    world.put(unit, Bunkered(building))


def enter_bunker(world: World, unit: Entity, building: Entity) -> Rule[None]:
    if building in bunkers_by(world, unit):
        shelter(world, unit, building)
        yield Posed(unit, Stance.INSIDE, rule="RED-bunker-enter")


def _slide_room(world: World, model: Entity) -> Clearance:
    room, kind = room_for(world, model), type_of(world, model)
    passed = (VEHICLE, INFANTRY, OBJECT) if kind == AIRCRAFT else () if kind == MONSTER else (AIRCRAFT,)
    room = room._replace(
        others=tuple(disc for disc in room.others if type_of(world, disc.figure) not in passed)
    )
    return room._replace(field=world.the(Battlefield)) if kind == VEHICLE else room


def knock_back(world: World, attacker: Entity, model: Entity) -> Rule[None]:
    if (
        model == attacker
        or not is_model(world, model)
        or world.has(model, Fallen)
        or world.has(model, Bunkered)
    ):
        return
    monstrous, start = type_of(world, model) == MONSTER, here(world, model)
    rule, bearing = (
        "RED-core-knock-back" if monstrous else "RED-combat-knock-back",
        position(world, attacker).bearing(start.at),
    )
    end = start.at.step(bearing, (yield from d10(model, "Knock back", rule)) / 2)
    if contact := _slide_room(world, model).contact(start.at, end):
        end = start.at.blend(end, contact.share)
    while room_for(world, model).figures_under(end) and end.distance(start.at) > 0.05:
        end = end.step(bearing, -0.05)
    before = set(zones_at(world, start.at))
    yield Knocked(model, round(start.at.distance(end), 1), rule=rule)
    yield from carry_out(
        world, model, Course((start, Waypoint(end, altitude_at(world, model, end))), 14, faces_ahead=False)
    )
    if contact and (struck := contact.obstacle) is not None:
        yield Collided(
            model, struck if struck > 0 else None, rule="RED-core-collision" if monstrous else rule
        )
        yield from damage(world, model, 1, attacker, direct=not monstrous)
        if monstrous:
            yield from knock_down(world, model, "RED-core-collision")
        if monstrous or (is_model(world, struck) and type_of(world, struck) != MONSTER):
            yield from damage(world, struck, 1, attacker, direct=not monstrous)
    if (
        world.the(Battlefield).terrain_at(end) in WATER
        and not floats(world, model)
        and not world.has(model, Fallen)
    ):
        yield Noted(model, "sinks", rule="RED-unit-sink")
        world.put(model, Fallen(attacker))
    if perks(world, model).bulky:
        yield from knock_down(world, model, "RED-combat-massive-knock-back", tested=False)
    if set(zones_at(world, end)) - before:
        yield from meet_hazards(world, model)
