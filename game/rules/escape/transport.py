"""Passengers, the egg and the subway."""

from game.engine.requests import Rule
from game.engine.world import Entity, World
from game.field.battlefield import Battlefield
from game.field.figures import Place, position
from game.field.geometry import Box, Point
from game.rules.cast import on_table
from game.rules.escape import components as c
from game.rules.escape.armies import PERSONNEL, TRANSPORT
from game.rules.escape.city import building_of, is_shelter, lots_called, site, stands
from game.rules.escape.figures import (
    activity,
    are_friends,
    cargo_of,
    flies,
    has_trait,
    kind_name,
    kind_of,
    level_of,
    note,
    turn_number,
    units_called,
)
from game.rules.escape.harm import take_off
from game.rules.escape.measure import ADJACENT, gap, within
from game.rules.escape.room import may_occupy, put, spot_near
from game.rules.escape.science import set_back
from game.rules.events import Departed, Entered, Gait, Moved
from game.rules.treks import follow

_SUBWAY = "ESC-building-train-station"


def _is_free(world: World, unit: Entity, carrier: Entity) -> bool:
    """Whether the carrier is a friendly transport, empty and unmoved."""
    master = world.find(unit, c.Controlled)
    friendly = has_trait(world, carrier, TRANSPORT) and are_friends(
        world, master.force if master else unit, carrier
    )
    return (
        friendly
        and cargo_of(world, carrier) is None
        and not activity(world, carrier).moved
        and not world.has(carrier, c.Held)
    )


def has_a_lift(world: World, unit: Entity) -> bool:
    reach = ADJACENT + max(kind_of(world, unit).move, kind_of(world, unit).flying)
    lifts = (each for each in world.all(Place) if _is_free(world, unit, each))
    return has_trait(world, unit, PERSONNEL) and any(gap(world, unit, each) <= reach for each in lifts)


def board_objection(world: World, unit: Entity, carrier: Entity) -> str:
    if not _is_free(world, unit, carrier):
        return "That is not an empty transport that has yet to move"
    inside = world.find(unit, c.Inside)
    level = level_of(world, carrier)
    level_with = level <= site(world, inside.building).top if inside else level == level_of(world, unit)
    return (
        ""
        if level_with and gap(world, unit, carrier) <= ADJACENT + 1e-6
        else "It cannot reach that transport"
    )


def stow(world: World, unit: Entity, carrier: Entity) -> None:
    take_off(world, unit)
    world.put(unit, c.Aboard(carrier, turn_number(world)))


def board(world: World, unit: Entity, carrier: Entity) -> Rule[None]:
    yield Departed(unit, "climbs aboard", rule="ESC-transport-board")
    note(world, carrier, pinned=True)
    stow(world, unit, carrier)


def may_unload(world: World, carrier: Entity) -> bool:
    cargo = cargo_of(world, carrier)
    return cargo is not None and world.get(cargo, c.Aboard).since < turn_number(world)


def _exit(world: World, carrier: Entity) -> tuple[Point, int] | None:
    cargo, place, level = cargo_of(world, carrier), world.get(carrier, Place), level_of(world, carrier)
    assert cargo is not None
    if level and not flies(world, cargo):
        nearby = (
            world.the(Battlefield).near(Box.around(place.at, place.at, 2)) if may_occupy(world, cargo) else {}
        )
        homes = (
            it
            for each, it in nearby.items()
            if is_shelter(it) and site(world, each).top >= level and within(world, carrier, each, ADJACENT)
        )
        return next(((home.footprint.nearest(place.at), c.GROUND) for home in homes), None)
    spot = spot_near(world, cargo, place.at.step(place.facing, 0.9), level)
    return (spot, level) if spot.distance(place.at) <= 1.6 else None


def unload_objection(world: World, carrier: Entity, _: Entity) -> str:
    return "" if _exit(world, carrier) else "There is nowhere to get out"


def unload(world: World, carrier: Entity, _: Entity) -> Rule[None]:
    cargo, way_out = cargo_of(world, carrier), _exit(world, carrier)
    if cargo is not None and way_out is not None:
        yield from set_back(world, cargo)
        put(world, cargo, *way_out)
        note(world, cargo, moved=True, halved=True)
        note(world, carrier, pinned=True)
        yield Entered(cargo, rule="ESC-transport-air" if level_of(world, carrier) else "ESC-transport-exit")


def egg_by(world: World, carrier: Entity) -> Entity | None:
    eggs = (
        units_called(world, "egg")
        if has_trait(world, carrier, TRANSPORT) and cargo_of(world, carrier) is None
        else ()
    )
    return next(
        (
            it
            for it in eggs
            if on_table(world, it) and not world.has(it, c.Inside) and within(world, carrier, it, ADJACENT)
        ),
        None,
    )


def load_egg(world: World, carrier: Entity, _: Entity) -> Rule[None]:
    if (egg := egg_by(world, carrier)) is not None:
        yield Departed(egg, "is loaded", rule="ESC-cradle-egg")
        note(world, carrier, pinned=True)
        stow(world, egg, carrier)


def _line(world: World, unit: Entity) -> c.Riding | None:
    """Stations are paired in the order in which the map lists them."""
    stations, inside = lots_called(world, "train_station"), world.find(unit, c.Inside)
    if (
        inside is None
        or inside.building not in stations
        or (other := stations.index(inside.building) ^ 1) >= len(stations)
    ):
        return world.find(unit, c.Riding)
    return c.Riding(stations[other], inside.building)


def may_ride(world: World, unit: Entity) -> bool:
    return (
        kind_name(world, unit) != "egg" and not activity(world, unit).moved and _line(world, unit) is not None
    )


def ride(back: bool, world: World, unit: Entity, _: Entity) -> Rule[None]:
    line = _line(world, unit)
    assert line is not None
    line = c.Riding(line.away_from, line.towards) if back else line
    start, end = position(world, unit), building_of(world, line.towards).footprint.centre
    inches = min(kind_of(world, unit).move, start.distance(end))
    yield from set_back(world, unit)
    note(world, unit, moved=True)
    put(world, unit, start, c.UNDERGROUND)
    world.put(unit, line)
    yield Moved(unit, Gait.TUNNEL, inches, rule=_SUBWAY)
    yield from follow(world, unit, (start.step(start.bearing(end), inches),), 10)
    if inches == start.distance(end) and stands(world, line.towards):
        world.remove(unit, c.Riding)
        put(world, unit, end)


def trap_riders(world: World) -> Rule[None]:
    for unit, line in list(world.all(c.Riding).items()):
        if not stands(world, line.towards) and not stands(world, line.away_from):
            yield Departed(unit, "is trapped in the subway", rule=_SUBWAY)
            world.put(unit, c.Left())
            take_off(world, unit)
