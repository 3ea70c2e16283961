"""An attack as data: whom it may name, whom it catches, what it needs, and its odds."""

import math
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from game.engine.world import Entity, World
from game.field.battlefield import Battlefield, Lot
from game.field.figures import Place
from game.field.geometry import Box, Point, overlaps_on_way
from game.rules.cast import are_enemies
from game.rules.odds import Chances, Forecast, Modifier, Pool, added, loss_results, merged, successes
from game.rules.red_alert.profiles import (
    Bunkered,
    Down,
    Glimpses,
    Profile,
    is_model,
    models,
    perks,
    stat,
    type_of,
    wounds_of,
)
from game.rules.red_alert.table import (
    TOLERANCE,
    View,
    centre_of,
    doors,
    footprint,
    gap,
    gap_from,
    in_forest,
    radius_of,
    view,
)
from game.rules.red_alert.upgrades import AIRCRAFT, INFANTRY, MONSTER
from game.rules.red_alert.weapons import AREAS, Gun

BASE_TARGET, REACH = 6, 2


class Attack(NamedTuple):
    attacker: Entity
    label: str
    rule: str
    damage: int
    reach: float
    gun: Gun | None = None  # None in close combat
    harder: int = 0  # a maneuver's +1

    @property
    def tech(self) -> str:
        return self.gun.tech if self.gun else ""

    @property
    def is_area(self) -> bool:
        return self.gun is not None and self.gun.kind in AREAS


def shot(attacker: Entity, gun: Gun) -> Attack:
    return Attack(attacker, gun.name, gun.rule, gun.damage, gun.range, gun)


def blow(world: World, attacker: Entity, name: str = "strike") -> Attack:
    reach = REACH + perks(world, attacker).reach_inches * (name != "stomp")
    if name == "strike":
        rule = "RED-core-melee" if type_of(world, attacker) == MONSTER else "RED-upgrade-close-combat"
        return Attack(attacker, "Strike", rule, world.get(attacker, Profile).damage, reach)
    return Attack(
        attacker,
        name.capitalize(),
        "RED-combat-stomp" if name == "stomp" else f"RED-core-{name}",
        int(name != "trip"),
        reach,
        None,
        1,
    )


def breaks_stone(world: World, attack: Attack) -> bool:
    return type_of(world, attack.attacker) == MONSTER or attack.tech == "stonebuster"


def objection(world: World, attack: Attack, target: Entity) -> str:
    attacker, kind = attack.attacker, type_of(world, target)
    if not is_model(world, target):
        if attack.harder or not breaks_stone(world, attack):
            return "That works only on models" if attack.harder else "Only a Stonebuster harms that"
    elif not are_enemies(world, attacker, target):
        return "That is a friend"
    elif (
        attack.gun is None
        and AIRCRAFT in (kind, mine := type_of(world, attacker))
        and not {kind, mine} <= {AIRCRAFT, MONSTER}
    ):
        return "Aircraft and ground units cannot strike each other"
    elif attack.label == "Stomp" and kind == MONSTER:
        return "Only units can be stomped"
    elif (
        attack.gun
        and not attack.is_area
        and (seen := world.find(attacker, Glimpses))
        and seen.passed.get(target) is False
    ):
        return "It has lost track of that one for this round"
    if gap(world, attacker, target) > attack.reach + TOLERANCE:
        return (
            f"Out of {'range' if attack.gun else 'reach'} by "
            f"{gap(world, attacker, target) - attack.reach:.1f} in"
        )
    sight = view(world, attacker, target)
    return "" if sight.blocker is None and sight.gap <= attack.reach + TOLERANCE else "It is out of sight"


def modifiers_of(
    world: World, attack: Attack, target: Entity, sight: View | None = None
) -> tuple[Modifier, ...]:
    found = tuple(
        each
        for each in _modifiers(world, attack, target, sight or view(world, attack.attacker, target))
        if each.amount
    )
    if (
        attack.gun
        and perks(world, attack.attacker).unerring
        and (dropped := sum(max(0, each.amount) for each in found))
    ):
        return (*found, Modifier("RED-upgrade-targeting", "Targeting", -dropped))
    return found


def _modifiers(world: World, attack: Attack, target: Entity, sight: View) -> Iterator[Modifier]:
    inches, rule = sight.gap - TOLERANCE, "RED-combat-modifiers"
    if attack.gun:
        yield Modifier("RED-combat-range", "Range", sum(inches > band for band in (6, 12, 24)) - 1)
        yield Modifier("RED-upgrade-shield", "Shield", perks(world, target).shield)
    else:
        yield Modifier("RED-combat-reach", "Reach", sum(inches > band for band in (2, 4)) - 1)
        yield Modifier(attack.rule, attack.label, attack.harder)
        yield Modifier("RED-unit-small-target", "Small target", 2 * _is_small(world, attack, target))
    if not is_model(world, target):
        yield Modifier("RED-core-building", "Building", -2)
        return
    if not attack.gun:
        yield Modifier(
            "RED-combat-dexterity",
            "Dexterity",
            stat(world, target, "dexterity") - stat(world, attack.attacker, "dexterity"),
        )
    yield Modifier("RED-core-cover", "Half hidden", int(sight.half_hidden))
    yield Modifier("RED-terrain-forest", "Forest", int(in_forest(world, target, wholly=True)))
    yield Modifier("RED-bunker-protect", "Bunker", 2 * world.has(target, Bunkered))
    yield Modifier(rule, "Down", -2 * world.has(target, Down))


def _is_small(world: World, attack: Attack, target: Entity) -> bool:
    return (
        not attack.gun and type_of(world, attack.attacker) == MONSTER and type_of(world, target) == INFANTRY
    )


def target_number(modifiers: tuple[Modifier, ...]) -> int:
    return BASE_TARGET + sum(each.amount for each in modifiers)


def damage_against(world: World, attack: Attack, target: Entity) -> int:
    return attack.damage + (attack.damage > 0 and _is_small(world, attack, target))


def save_of(world: World, model: Entity, tech: str = "") -> int:
    """What it absorbs damage with."""
    if tech == "psychegun":
        return stat(world, model, "instinct")
    return stat(world, model, "toughness") + in_forest(world, model) + 2 * world.has(model, Bunkered)


@cache
def _losses(number: int, damage: int, save: int, direct: int) -> Chances:
    """`direct` is how much of a critical hit's damage is not tested."""
    plain, fails = (10 - min(10, max(2, number))) / 10, 1 - min(10, save) / 10
    usual = ((loss, plain * chance) for loss, chance in successes(damage, fails).items())
    critical = ((loss + direct, 0.1 * chance) for loss, chance in successes(damage - direct, fails).items())
    return merged([(0, 0.9 - plain), *usual, *critical])


def direct_share(world: World, target: Entity, damage: int) -> int:
    return min(1, damage) if type_of(world, target) == MONSTER else damage


def losses_from(world: World, attack: Attack, target: Entity, sight: View | None = None) -> Chances:
    damage = damage_against(world, attack, target)
    number = target_number(modifiers_of(world, attack, target, sight))
    save = save_of(world, target, attack.tech) if is_model(world, target) else 0
    losses = _losses(number, damage, save, direct_share(world, target, damage))
    if not needs_spotting(world, attack, target):
        return losses
    spotted = stat(world, attack.attacker, "instinct") / 10
    return merged([(0, 1 - spotted), *((loss, chance * spotted) for loss, chance in losses.items())])


def needs_spotting(world: World, attack: Attack, target: Entity) -> bool:
    seen = world.find(attack.attacker, Glimpses)
    return (
        attack.gun is not None
        and not attack.is_area
        and perks(world, target).stealthy
        and not (seen and target in seen.passed)
    )


def sturdiness(world: World, target: Entity) -> int:
    """Its Wounds, or a building's sections."""
    building = world.the(Battlefield).standing.get(target)
    return math.ceil(building.height) if building else wounds_of(world, target)


def forecast_of(world: World, attacks: list[Attack], target: Entity) -> Forecast:
    """Of them all together. The workings are the first one's."""
    losses: Chances = {0: 1.0}
    for attack in attacks:
        losses = added(losses, losses_from(world, attack, target))
    first, modifiers = attacks[0], modifiers_of(world, attacks[0], target)
    damage, number = damage_against(world, first, target), min(10, max(2, target_number(modifiers)))
    pools = [Pool(first.label, 1, None, modifiers, f"d10, {number} or more")]
    if is_model(world, target):
        pools.append(
            Pool("Absorb", damage, None, (), f"{damage} x d10, {save_of(world, target, first.tech)} or less")
        )
    facts = [f"{len(attacks)} attacks in all"] * (len(attacks) > 1) + [
        "It must be spotted first"
    ] * needs_spotting(world, first, target)
    finish = (
        "Falls" if world.has(target, Lot) else "K.O." if type_of(world, target) == MONSTER else "Destroyed"
    )
    return Forecast(
        "to hurt", loss_results(losses, sturdiness(world, target), finish), tuple(pools), tuple(facts), losses
    )


def stream(world: World, attack: Attack, towards: Point) -> tuple[Point, Point]:
    """The middle line of a spray."""
    start = centre_of(world, attack.attacker)
    if bunker := world.find(attack.attacker, Bunkered):
        start = min(doors(footprint(world, bunker.building)), key=towards.distance)
    bearing, radius = start.bearing(towards), radius_of(world, attack.attacker)
    return start.step(bearing, radius), start.step(bearing, radius + attack.reach)


def area_victims(world: World, attack: Attack, towards: Point) -> list[Entity]:
    """Of a pulse or a spray, the nearest first."""
    attacker, centre = attack.attacker, centre_of(world, attack.attacker)
    assert attack.gun is not None
    things = [
        each
        for each in world.all(Place)
        if each != attacker and (breaks_stone(world, attack) or is_model(world, each))
    ]
    things += list(world.the(Battlefield).near(Box.around(centre, centre, attack.reach + 4))) * breaks_stone(
        world, attack
    )
    things = [
        each
        for each in things
        if gap(world, attacker, each) <= attack.reach + attack.gun.width / 2 + TOLERANCE
    ]
    if attack.gun.kind == "spraygun":
        start, end = stream(world, attack, towards)
        things = [each for each in things if _is_sprayed(world, each, start, end, attack.gun.width / 2)]
    seen = [
        (round(sight.gap, 6), each)
        for each in things
        if (sight := view(world, attacker, each)).blocker is None
    ]
    return [each for _, each in sorted(seen)]


def _is_sprayed(world: World, thing: Entity, start: Point, end: Point, half: float) -> bool:
    bearing, length = start.bearing(end), start.distance(end)
    if world.has(thing, Lot):
        return overlaps_on_way(
            start.step(bearing, half), end.step(bearing, -half), half, footprint(world, thing)
        )
    bunker = world.find(thing, Bunkered)
    for at in doors(footprint(world, bunker.building)) if bunker else (centre_of(world, thing),):
        along = Point(0, 0).step(start.bearing(at) - bearing, start.distance(at))
        if Box(0, -half, length, half).distance(along) <= radius_of(world, thing) + TOLERANCE:
            return True
    return False


def splashed(world: World, attack: Attack, target: Entity) -> list[Entity]:
    if not attack.gun or not attack.gun.radius:
        return []
    spot, solid = view(world, attack.attacker, target).end, world.has(target, Lot)
    others = (
        it
        for it in models(world)
        if it != target and not (solid and world.find(it, Bunkered) == Bunkered(target))
    )
    gaps = {each: gap_from(world, spot, each) if solid else gap(world, target, each) for each in others}
    near = (each for each, inches in gaps.items() if inches <= attack.gun.radius + TOLERANCE)
    return sorted(near, key=lambda each: (round(gap(world, attack.attacker, each), 6), each))
