"""Wounds, knock-downs, hazards, collapses and explosions."""

import math

from msgspec.structs import replace

from game.engine.requests import Roll, Rule
from game.engine.world import TABLE, Component, Entity, World
from game.field.battlefield import Battlefield, Lot, raze, remodel
from game.field.figures import Place, position
from game.rules.cast import credit
from game.rules.events import (
    Battered,
    Burst,
    Damaged,
    Defeated,
    Entered,
    Lowered,
    Noted,
    Posed,
    Rolled,
    Scorched,
    Stance,
)
from game.rules.red_alert import profiles as p
from game.rules.red_alert.attacks import save_of
from game.rules.red_alert.profiles import is_model, models, owner_of, perks, stat, type_of, wounds_of
from game.rules.red_alert.room import put, room_for
from game.rules.red_alert.table import TOLERANCE, footprint, gap, zones_at
from game.rules.red_alert.upgrades import AIRCRAFT, MONSTER, OBJECT

_LEFT_BEHIND = {
    "power_station": "electricity",
    "refinery": "fire",
    "chemical_plant": "fire",
    "nuclear_plant": "radiation",
}
_FLEETING = (Place, p.Bunkered, p.Down, p.Impaired, p.Irradiated, p.Glimpses, p.Crossed)


class Fallen(Component, frozen=True):
    """It is at 0 Wounds or sections, and goes when the attack is over."""

    by: Entity | None
    explodes: bool = False


def d10(figure: Entity, purpose: str, rule: str) -> Rule[int]:
    faces: tuple[int, ...] = yield Roll(1, 10)
    yield Rolled(figure, purpose, faces, faces[0], sides=10, routine=True, rule=rule)
    return faces[0]


def passes(figure: Entity, purpose: str, score: int, rule: str, dice: int = 1) -> Rule[int]:
    """Returns how many of the tests it passes."""
    faces: tuple[int, ...] = yield Roll(dice, 10)
    passed = sum(face <= score for face in faces)
    yield Rolled(figure, purpose, faces, passed, need=score, sides=10, routine=True, rule=rule)
    return passed


def damage(
    world: World, target: Entity, amount: int, by: Entity | None, *, direct: int = 0, tech: str = ""
) -> Rule[int]:
    """`direct` of the amount is not tested. Returns the Wounds or sections lost."""
    if not amount or world.has(target, Fallen):
        return 0
    if world.has(target, Lot):
        return (yield from _chip(world, target, amount, by))
    tested, before = (amount - direct) * is_model(world, target), wounds_of(world, target)
    saved = (
        (yield from passes(target, "Absorb", save_of(world, target, tech), "RED-core-absorb", tested))
        if tested
        else 0
    )
    lost = min(before, amount - saved)
    world.put(target, p.Wounds(before - lost))
    yield Damaged(
        target,
        amount,
        saved,
        0,
        before,
        before - lost,
        rule="RED-combat-critical" if direct else "RED-core-absorb",
    )
    if type_of(world, target) == MONSTER:
        world.change(target, p.Pool, losses=world.get(target, p.Pool).losses + lost)
    credit(world, by, lost * is_model(world, target))
    if lost == before:
        world.put(target, Fallen(by, perks(world, target).explodes))
    return lost


def _chip(world: World, building: Entity, amount: int, by: Entity | None) -> Rule[int]:
    it = world.the(Battlefield).standing[building]
    sections = math.ceil(it.height)
    if amount >= sections:
        world.put(building, Fallen(by))
    else:
        remodel(world, building, replace(it, height=sections - amount))
        yield Lowered(building, it.height, sections - amount, rule="RED-core-building")
    return min(amount, sections)


def knock_down(world: World, model: Entity, rule: str, *, tested: bool = True) -> Rule[None]:
    monstrous = type_of(world, model) == MONSTER
    if not is_model(world, model) or world.has(model, Fallen):
        return
    score, check = (
        stat(world, model, "dexterity" if monstrous else "instinct"),
        "RED-core-knock-down" if monstrous else "RED-combat-disorganize",
    )
    if not tested or not (yield from passes(model, "Footing" if monstrous else "Nerve", score, check)):
        world.put(model, p.Down())
        yield (
            Posed(model, Stance.PRONE, rule=rule) if monstrous else Noted(model, "is disorganized", rule=rule)
        )


def meet_hazards(world: World, model: Entity, *, lingering: bool = False) -> Rule[None]:
    """Those that it has just entered or, as its turn starts, those that it lingers in."""
    if type_of(world, model) in (AIRCRAFT, OBJECT) or world.has(model, p.Bunkered):
        return
    monstrous = type_of(world, model) == MONSTER
    for number, hazard in zones_at(world, position(world, model)):
        crossed = (world.find(model, p.Crossed) or p.Crossed(())).zones
        if world.has(model, Fallen) or (hazard not in ("fire", "lava") if lingering else number in crossed):
            continue
        world.put(model, p.Crossed((*crossed, number)))
        if hazard in perks(world, model).immunities or (monstrous and hazard == "radiation"):
            yield Noted(
                model,
                f"shrugs off the {hazard}",
                rule="RED-build-hide" if monstrous else "RED-upgrade-hazard-armor",
            )
            continue
        rule = "RED-core-monster-hazards" if monstrous and hazard != "fire" else f"RED-terrain-{hazard}"
        yield Scorched(model, hazard, rule=rule)
        if hazard in ("fire", "lava"):
            yield from damage(world, model, 1, None, direct=hazard == "lava")
        elif hazard == "radiation":
            world.put(
                model, p.Irradiated((world.find(model, p.Irradiated) or p.Irradiated(0)).toughness_lost + 1)
            )
            if world.get(model, p.Profile).stats[2] <= world.get(model, p.Irradiated).toughness_lost:
                world.put(model, Fallen(None))
        elif not (yield from passes(model, "Shock", stat(world, model, "toughness"), rule)):
            yield from knock_down(world, model, rule, tested=False)


def clear_up(world: World) -> Rule[None]:
    """Collapses, and then deaths and their explosions in the order in which they came."""
    while fallen := world.all(Fallen):
        thing = min(fallen, key=lambda each: not world.has(each, Lot))
        by, explodes = fallen[thing].by, fallen[thing].explodes
        if world.has(thing, Lot):
            yield from _collapse(world, thing, by)
            continue
        victims = (
            sorted((gap(world, thing, each), each) for each in models(world) if each != thing)
            if explodes
            else []
        )
        at = position(world, thing)
        yield Defeated(thing, by and owner_of(world, by), rule="RED-core-stats")
        credit(world, by, 0, *[thing] * is_model(world, thing))
        take_off(world, thing)
        if is_model(world, thing) and (force := owner_of(world, thing)) != thing:
            world.change(force, p.Pool, losses=world.get(force, p.Pool).losses + 1)
        if explodes:
            yield Burst(at, 2.5, "Self Destruct", rule="RED-upgrade-self-destruct")
        for _, victim in (pair for pair in victims if pair[0] <= 2 + TOLERANCE):
            yield from damage(world, victim, 1, thing)


def take_off(world: World, model: Entity) -> None:
    world.remove(model, Fallen, *_FLEETING)
    world.put(model, p.Wounds(0))


def _collapse(world: World, building: Entity, by: Entity | None) -> Rule[None]:
    it, rule = world.the(Battlefield).standing[building], "RED-bunker-collapse"
    yield Battered(building, math.ceil(it.height), math.ceil(it.height), True, rule="RED-core-building")
    raze(world, building)
    world.remove(building, Fallen)
    credit(world, by, 0, building)
    if it.kind in _LEFT_BEHIND:
        world.put(
            TABLE, p.Hazards((*world.the(p.Hazards).zones, p.Zone(_LEFT_BEHIND[it.kind], it.footprint)))
        )
    for unit in [
        each
        for each, bunker in world.all(p.Bunkered).items()
        if bunker.building == building and not world.has(each, Fallen)
    ]:
        spot = room_for(world, unit).closest_fit(position(world, unit))
        if (
            (yield from d10(unit, "Collapse", rule)) <= 7
            or spot is None
            or footprint(world, building).distance(spot) > 1.5
        ):
            world.put(unit, Fallen(by))
        else:
            put(world, unit, spot)
            yield Entered(unit, rule=rule)
            yield from meet_hazards(world, unit)
