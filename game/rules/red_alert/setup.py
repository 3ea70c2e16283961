"""Setting the table."""

from game.engine.dice import Dice
from game.engine.world import TABLE, Entity, World
from game.errors import InputError
from game.field.battlefield import Battlefield, lay_out
from game.field.city import City
from game.field.figures import Body
from game.field.geometry import Point
from game.rules.cast import NEUTRAL, Force, Identity, Round, Side, Tally, Unit, told_apart
from game.rules.hosting import check_hosts
from game.rules.looks import Appearance, Kit, Model
from game.rules.red_alert import profiles as p
from game.rules.red_alert.designs import Build, Design
from game.rules.red_alert.judging import MOST_UNITS, faults
from game.rules.red_alert.likeness import appearance, appearance_of
from game.rules.red_alert.options import Options, options_from
from game.rules.red_alert.room import put, room_for
from game.rules.red_alert.scenarios import SCENARIOS
from game.rules.red_alert.upgrades import OBJECT, VEHICLE
from game.rules.rulebook import Billing, Role, Sheet, Terms

_TRUCK = Appearance(kit=Kit(Model.TRUCK))


def bare_table(scenario: str, city: City, options: Options) -> World:
    world = World()
    for component in (
        options,
        p.Mission(scenario),
        p.Hazards(),
        Round(limit=SCENARIOS[scenario].rounds or options.round_limit),
    ):
        world.put(TABLE, component)
    lay_out(world, city, roads=frozenset({"bridge"}))
    return world


def deploy(terms: Terms[City]) -> World:
    script, builds = (
        SCENARIOS[terms.scenario],
        [entrant.sheet.builds["red-alert"] for entrant in terms.entrants],
    )
    check_hosts(terms.ground, script.scenario.rule)
    if (count := sum(build.headcount for build in builds)) > MOST_UNITS:
        raise InputError(f"There are {count} units in this match, and it can hold {MOST_UNITS}.")
    world = bare_table(terms.scenario, terms.ground, options_from(terms.options))
    names = told_apart([entrant.sheet.name for entrant in terms.entrants])
    for seat, (entrant, build) in enumerate(zip(terms.entrants, builds, strict=True)):
        role, wanted = Role.MONSTER if build.monster else Role.FORCE, script.scenario.role(seat)
        if wanted not in (role, Role.EITHER):
            raise InputError(
                f"Seat {seat + 1} of {script.scenario.title} is for a {wanted}, and {names[seat]} is a "
                f"{role}."
            )
        if found := faults(build, Billing(terms.scenario, terms.options, seat)):
            raise InputError(f"{names[seat]} cannot play on these terms. {found[0]}")
        if (
            force := field_side(world, entrant.sheet, names[seat], Side(seat, entrant.team))
        ) and role is Role.FORCE:
            for _ in range(script.trucks):
                enlist(
                    world,
                    force,
                    "Truck",
                    _TRUCK,
                    p.Profile(VEHICLE, p.unit_profile(Design("", VEHICLE)).stats, traits=("truck",)),
                )
    _scatter_objects(world)
    world.put(TABLE, p.Setup((("edges", TABLE), ("objectives", TABLE))))
    return world


def field_side(world: World, sheet: Sheet, name: str, side: Side) -> Entity | None:
    """Its monster and its units, off the table. Returns its force, if it has one."""
    build: Build = sheet.builds["red-alert"]
    if beast := build.monster:
        world.spawn(
            Identity(name, appearance(sheet)),
            side,
            Body(1, 4),
            p.beast_profile(beast),
            p.Wounds(beast.wounds),
            p.Pool(),
            Tally(),
        )
    if not build.headcount:
        return None
    flag = appearance_of(max(build.units, key=lambda each: each.price))
    force = world.spawn(
        Identity(f"{name[:31]}'s troops" if beast else name, flag), side, Force(), p.Pool(), Tally()
    )
    for design in build.units:
        for _ in range(design.count):
            enlist(world, force, design.name, appearance_of(design), p.unit_profile(design))
    return force


def enlist(world: World, force: Entity | None, name: str, looks: Appearance, profile: p.Profile) -> Entity:
    side = Side(NEUTRAL, NEUTRAL) if force is None else world.get(force, Side)
    return world.spawn(
        Identity(name, looks), side, Unit(force), Body(0.5, 0.5), profile, p.Wounds(profile.wounds)
    )


def place_object(world: World, spot: Point) -> Entity:
    thing = enlist(world, None, "Parked lorry", _TRUCK, p.Profile(OBJECT, (0, 0, 0, 0)))
    put(world, thing, room_for(world, thing).closest_fit(spot) or spot)
    return thing


def _scatter_objects(world: World) -> None:
    field = world.the(Battlefield)
    dice = Dice(field.width * field.depth)
    for _ in range(world.the(Options).objects):
        place_object(
            world, Point(field.width * (25 + dice.below(50)) / 100, field.depth * (25 + dice.below(50)) / 100)
        )
