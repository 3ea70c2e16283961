"""What a screen says about a model, a force or a building, and what it draws on the table."""

from collections import Counter
from collections.abc import Iterator

from game.engine.world import Entity, World
from game.field.battlefield import Battlefield
from game.field.figures import position
from game.rules.cards import FigureCard, Gauge, Tag
from game.rules.cast import Force, name_of, units_of
from game.rules.events import Stance
from game.rules.marks import Circle, Hazard, Hue, Mark, Zone
from game.rules.red_alert import profiles as p
from game.rules.red_alert.attacks import REACH, sturdiness
from game.rules.red_alert.designs import STATS, Build
from game.rules.red_alert.profiles import Profile, points_of, stat, type_of, wounds_of
from game.rules.red_alert.scenarios import script_of
from game.rules.red_alert.upgrades import AIRCRAFT, KNACKS, MONSTER, OBJECT, UPGRADES, perks_from
from game.rules.rulebook import Sheet

_STATS = "RED-core-stats"


def profile_card(profile: Profile) -> FigureCard:
    tags = [gun.tag for gun in profile.guns]
    tags += [Tag(f"Strike {profile.attacks}x{profile.damage}", "RED-core-melee")] * bool(profile.attacks)
    tags += [Tag(KNACKS[each].name, f"RED-build-{each}") for each in profile.traits if each in KNACKS]
    tags += [
        Tag(UPGRADES[it].name, f"RED-upgrade-{it}")
        for it in profile.traits
        if it in UPGRADES and not UPGRADES[it].perks.blows
    ]
    tags += [Tag("Object", "RED-core-object")] * (profile.type == OBJECT)
    scores = tuple(
        Gauge(name.upper(), _STATS, value, 7)
        for name, value in zip(STATS, profile.stats, strict=True)
        if value
    )
    stance = Stance.AIRBORNE if profile.type == AIRCRAFT else Stance.STANDING
    return FigureCard(
        Gauge("WOUNDS", _STATS, profile.wounds, profile.wounds), (), scores, tuple(tags), (), stance
    )


def _force_card(names: Counter[str], left: int, full: int) -> FigureCard:
    tags = tuple(Tag(f"{name} x{count}", "RED-force-points") for name, count in names.items())
    return FigureCard(
        Gauge("UNITS", "RED-core-victory", left, max(1, full)), (), (), tags, (), Stance.STANDING
    )


def sheet_card(sheet: Sheet) -> FigureCard:
    build: Build = sheet.builds["red-alert"]
    force = _force_card(
        Counter(each.name for each in build.units for _ in range(each.count)),
        build.headcount,
        build.headcount,
    )
    if not build.monster:
        return force
    card = profile_card(p.beast_profile(build.monster))
    return card._replace(powers=(*card.powers, *force.powers))


def figure_card(world: World, figure: Entity) -> FigureCard:
    if world.has(figure, Force):
        units = units_of(world, figure)
        names = Counter(name_of(world, each) for each in units if wounds_of(world, each))
        return _force_card(names, names.total(), len(units))._replace(
            points=(Gauge("CP", "RED-command-roll", points_of(world, figure), 10),)
        )
    card, monstrous, down = (
        profile_card(world.get(figure, Profile)),
        type_of(world, figure) == MONSTER,
        world.has(figure, p.Down),
    )
    statuses = [
        Tag("Prone", "RED-core-knock-down") if monstrous else Tag("Disorganized", "RED-combat-regroup")
    ] * down
    if impaired := world.find(figure, p.Impaired):
        frozen = {"distance", "dexterity"} <= set(impaired.stats)
        statuses.append(
            Tag("Frozen", "RED-tech-freezegun") if frozen else Tag("Poisoned", "RED-tech-poisongun")
        )
    statuses += [Tag("Irradiated", "RED-terrain-radiation")] * world.has(figure, p.Irradiated)
    stance = (
        Stance.INSIDE
        if world.has(figure, p.Bunkered)
        else (Stance.PRONE if monstrous else Stance.PANICKED)
        if down
        else card.stance
    )
    return card._replace(
        health=card.health._replace(value=wounds_of(world, figure)),
        scores=tuple(it._replace(value=stat(world, figure, it.label.lower())) for it in card.scores),
        statuses=tuple(statuses),
        stance=stance,
        points=(Gauge("AP", "RED-core-atomic", points_of(world, figure), 10),) if monstrous else (),
    )


def building_card(world: World, building: Entity) -> Tag:
    sections = sturdiness(world, building) if building in world.the(Battlefield).standing else 0
    return Tag(f"{sections} SECTION{'S' * (sections != 1)}", "RED-core-building")


def marks(world: World) -> Iterator[Mark]:
    yield from (
        Zone(Hazard("fire" if it.hazard == "lava" else it.hazard), it.box)
        for it in world.the(p.Hazards).zones
    )
    yield from script_of(world).marks(world)


def threat(world: World, figure: Entity) -> Iterator[Mark]:
    profile, at, move = (
        world.get(figure, Profile),
        position(world, figure),
        2 * stat(world, figure, "distance"),
    )
    if profile.attacks:
        yield Circle(at, move + 1 + REACH + perks_from(profile.traits).reach_inches, Hue.DANGER)
    if profile.guns:
        yield Circle(
            at, move + 1 + max(gun.range for gun in profile.guns), Hue.WARNING, filled=profile.type != MONSTER
        )
