"""Setting the table."""

from game.engine.world import TABLE, Entity, World
from game.errors import InputError
from game.field.city import City
from game.field.figures import Body
from game.rules.cast import Force, Identity, Round, Side, Tally, told_apart
from game.rules.escape import components as c
from game.rules.escape.armies import STRIKES, Army
from game.rules.escape.builds import Build
from game.rules.escape.city import lay_out_city
from game.rules.escape.diplomacy import share_secrets
from game.rules.escape.figures import MONSTER_RADIUS, enlist
from game.rules.escape.judging import faults, pool_for
from game.rules.escape.likeness import appearance
from game.rules.escape.options import Options, options_from
from game.rules.escape.scripts import SCRIPTS
from game.rules.hosting import check_hosts
from game.rules.looks import Appearance, Look
from game.rules.rulebook import Billing, Role, Sheet, Terms


def bare_table(scenario: str, city: City, options: Options) -> World:
    world = World()
    for component in (options, c.Bill(scenario, city.urban), Round(limit=options.turn_limit), c.Agenda()):
        world.put(TABLE, component)
    for kind in (c.Fires, c.Volleys, c.Treaties, c.Holders):
        world.put(TABLE, kind())
    lay_out_city(world, city)
    return world


def deploy(terms: Terms[City]) -> World:
    script, options = SCRIPTS[terms.scenario], options_from(terms.options)
    check_hosts(terms.ground, script.map_rule or script.setup_rule)
    world, builds = (
        bare_table(terms.scenario, terms.ground, options),
        [it.sheet.builds["escape"] for it in terms.entrants],
    )
    names, armies = told_apart([entrant.sheet.name for entrant in terms.entrants]), {}
    for seat, (entrant, build) in enumerate(zip(terms.entrants, builds, strict=True)):
        role, wanted = Role.FORCE if isinstance(build, Army) else Role.MONSTER, script.scenario.role(seat)
        if wanted not in (role, Role.EITHER):
            raise InputError(
                f"Seat {seat + 1} of {script.scenario.title} is for a {wanted}, and {names[seat]} is a "
                f"{role}."
            )
        billing = Billing(terms.scenario, terms.options, seat)
        pool = pool_for(build, billing) * (
            script.allies_faced(options, len(builds)) if role is Role.FORCE else 1
        )
        if found := faults(build, billing, pool):
            raise InputError(f"{names[seat]} cannot play on these terms. {found[0]}")
        side = Side(seat, entrant.team)
        if isinstance(build, Army):
            armies[raise_army(world, entrant.sheet, names[seat], side, pool)] = build
        else:
            hatch(world, build, entrant.sheet.look, names[seat], side, pool)
    for force, army in armies.items():
        civilians = script.civilians_for(world, force)
        for kind, count in (
            *civilians,
            *[("idol", 1)] * (army.idol and script.idol_allowed and bool(civilians)),
        ):
            for _ in range(count):
                unit = enlist(world, kind, None if kind == "crowd" else force)
                if kind == "crowd":
                    world.put(unit, c.Controlled(force))
    steps = [*script.prepare(world), *((step, force) for force in armies for step in ("set-out", "adjust"))]
    world.put(TABLE, c.Agenda((*steps, *script.entrances(world))))
    share_secrets(world)
    return world


def hatch(world: World, build: Build, look: Look, name: str, side: Side, pool: int) -> Entity:
    design = c.Design(frozenset({side.seat}), build, pool)
    return world.spawn(
        Identity(name, Appearance(look)), side, Body(MONSTER_RADIUS, 4), design, c.Life(build.life), Tally()
    )


def raise_army(world: World, sheet: Sheet, name: str, side: Side, pool: int) -> Entity:
    army: Army = sheet.builds["escape"]
    kinds = [kind for kind, count in army.units.items() for _ in range(count)]
    strikes = c.Strikes(
        frozenset({side.seat}), tuple(kind for kind in kinds if kind in STRIKES), army.spent_on(*STRIKES)
    )
    force = world.spawn(Identity(name, appearance(sheet)), side, Force(), Tally(), c.Command(pool), strikes)
    for kind in ("hq", *(kind for kind in kinds if kind not in STRIKES)):
        enlist(world, kind, force)
    return force
