"""What a screen says about a monster, a unit or a building."""

from collections.abc import Iterator

from game.engine.world import Entity, World
from game.field.figures import position
from game.rules.cards import Arcs, FigureCard, Gauge, Tag
from game.rules.destroy import components as c
from game.rules.destroy.army import KINDS
from game.rules.destroy.blows import armor_of
from game.rules.destroy.charges import pace_of
from game.rules.destroy.components import build_of, health_of
from game.rules.destroy.hooks import Limit, lifted
from game.rules.destroy.moves import is_clinging
from game.rules.destroy.rounds import muster
from game.rules.destroy.shots import range_of
from game.rules.destroy.table import BACK, FRONT, RADIUS
from game.rules.events import Stance
from game.rules.marks import Circle, Hue, Mark
from game.rules.rulebook import Sheet


def figure_card(world: World, figure: Entity) -> FigureCard:
    if soldier := world.find(figure, c.Soldier):
        kind = KINDS[soldier.kind]
        numbers = {"MOVE": kind.move, "RANGE": kind.range, "DICE": kind.dice, "ARMOR": kind.armor}
        scores = tuple(
            Gauge(label, "DAM-army-units", value, max(6, value)) for label, value in numbers.items()
        )
        return FigureCard(
            Gauge("HP", "DAM-army-units", health_of(world, figure), 1), (), scores, (), (), Stance.STANDING
        )
    build, vitals, wards = build_of(world, figure), world.get(figure, c.Vitals), world.get(figure, c.Wards)
    values = {
        "strength": build.strength,
        "armor": build.armor,
        "power": build.power,
        "movement": vitals.movement,
    }
    under = Stance.SUBMERGED if world.has(figure, c.Submerged) else Stance.STANDING
    pool = world.find(figure, c.Festering)
    return FigureCard(
        Gauge("HEALTH", "DAM-attribute-health", health_of(world, figure), max(build.health, vitals.health)),
        (),
        tuple(Gauge(name.upper(), f"DAM-attribute-{name}", value, 10) for name, value in values.items()),
        (*(each.tag for each in build.powers), Tag(f"Weak to {build.weakness}", "DAM-weakness-roll")),
        tuple(_statuses(world, figure)),
        Stance.CLINGING if is_clinging(world, figure) else under,
        veiled=bool(wards.camouflage),
        shielded=bool(wards.field),
        points=(Gauge("PP", "DAM-attribute-power", vitals.points, build.power),),
        arcs=Arcs(4 * FRONT, 0) if lifted(world, figure, Limit.FLANKS) else Arcs(FRONT, BACK),
        ready=world.get(figure, c.Allowance).attack,
        burning=pool is not None and pool.type == "fire",
    )


def _statuses(world: World, figure: Entity) -> Iterator[Tag]:
    wards, slowed = (
        world.get(figure, c.Wards),
        build_of(world, figure).movement - world.get(figure, c.Vitals).movement,
    )
    if fear := world.find(figure, c.Afraid):
        yield Tag(f"Scared {fear.rounds or ''}".strip(), "DAM-power-scare")
    if pool := world.find(figure, c.Festering):
        yield Tag(f"{(pool.type or 'venom').capitalize()} {pool.dice}", "DAM-power-continuous")
    if slowed:
        yield Tag(f"Goo {slowed}", "DAM-power-goo")
    if wards.field:
        yield Tag(f"Field {wards.field}", "DAM-power-force-field")
    if wards.camouflage:
        yield Tag(f"Hidden {wards.camouflage}", "DAM-power-camouflage")
    if world.has(figure, c.Scattered):
        yield Tag("Exploded", "DAM-power-explosion")


def sheet_card(sheet: Sheet) -> FigureCard:
    world = World()
    return figure_card(world, muster(world, sheet, sheet.name))


def building_card(world: World, building: Entity) -> Tag:
    return Tag(f"ARMOR {armor_of(world, building)}", "DAM-building-armor")


def threat(world: World, figure: Entity) -> Iterator[Mark]:
    at, movement = position(world, figure), world.get(figure, c.Vitals).movement
    yield Circle(at, movement * pace_of(world, figure) + RADIUS, Hue.DANGER)
    if build_of(world, figure).has_rays:
        yield Circle(at, movement + range_of(world, figure) + RADIUS, Hue.WARNING, filled=False)
