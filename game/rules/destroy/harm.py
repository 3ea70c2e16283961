"""Rolling a blow, and all that follows: wounds, rubble, falls and deaths."""

import math
from collections.abc import Sequence

from game.engine.requests import Rule
from game.engine.world import TABLE, Entity, World
from game.field.battlefield import Battlefield, Lot, raze
from game.field.figures import Place, position
from game.field.geometry import SLACK, Point
from game.rules.cast import credit, on_table
from game.rules.counting import counted
from game.rules.destroy import components as c
from game.rules.destroy.blows import Blow, Incoming, absorbs, clash_of
from game.rules.destroy.components import Go, Monster, Vitals, health_of, in_order, own_go
from game.rules.destroy.dice import Handful, damage_of, roll_handful
from game.rules.destroy.hooks import Limit, lifted
from game.rules.destroy.options import Options
from game.rules.destroy.table import clearance_at, feet, in_contact, roof_at
from game.rules.destroy.vitals import brace, heal
from game.rules.events import Battered, Collided, Damaged, Defeated, Gait, Moved, Noted, Rolled
from game.systems.intents import carry_out, here
from game.systems.movement import Course, Waypoint

_FALL, _FALL_SPEED = "DAM-move-fall", 16
_LASTING = (c.Festering, c.Afraid, c.Submerged, c.Perch, c.Scattered)


def suffer(world: World, blow: Blow, target: Entity) -> Rule[int]:
    """One blow on one target, which may brace for it first. Returns the damage."""
    yield from brace(world, target, blow)
    return (yield from land(world, blow, [target]))[0]


def land(world: World, blow: Blow, targets: Sequence[Entity]) -> Rule[list[int]]:
    """One attack roll, against which each target defends in turn."""
    attack = yield from roll_handful(blow.dice)
    per_die = clash_of(world, blow, targets[0]).per_die if len(targets) == 1 else blow.per_die
    total = attack.total(sum(modifier.amount for modifier in per_die))
    roller = targets[0] if blow.attacker is None else blow.attacker
    yield Rolled(
        roller, blow.label, attack.faces, total, bursts=attack.waves, modifiers=per_die, rule=blow.rule
    )
    damages = []
    for target in targets:
        world.put(target, Incoming(blow))
        damages.append((yield from _defend(world, blow, attack, target)))
        world.remove(target, Incoming)
    standing = world.the(Battlefield).standing
    for figure in in_order(world):
        if (perch := world.find(figure, c.Perch)) and perch.building not in standing:
            yield from fall(world, figure, blow.attacker)
    return damages


def _defend(world: World, blow: Blow, attack: Handful, target: Entity) -> Rule[int]:
    clash, is_building = clash_of(world, blow, target), world.has(target, Lot)
    defence = yield from roll_handful(clash.defence, weak=clash.weak)
    total, against = attack.total(clash.plus), defence.total()
    damage = damage_of(total, against)
    rule = "DAM-building-armor" if is_building else "DAM-dice-exploding"
    yield Rolled(
        target, blow.against.upper(), defence.faces, against, routine=not world.has(target, Monster),
        bursts=defence.waves, modifiers=clash.defence_notes, rule=rule,
    )  # fmt: skip
    if is_building:
        yield Battered(target, total, against, bool(damage), rule="DAM-building-rubble")
        if damage:
            raze(world, target)
            credit(world, blow.attacker, 0, target)
    elif blow.against in ("movement", "power") and damage:
        yield from (_slow if blow.against == "movement" else _frighten)(world, blow, target, damage)
    elif absorbs(world, target, blow):
        capped = world.the(Options).absorb_cap or blow.attacker == target
        yield Noted(target, f"absorbs the {blow.type}", rule="DAM-power-absorption")
        yield from heal(world, target, damage, "DAM-power-absorption", capped=capped)
        return 0
    else:
        before = health_of(world, target)
        lost = lose_health(world, target, damage, blow.attacker)
        yield Damaged(target, total, against, 0, before, before - lost, rule="DAM-dice-damage")
        if damage and blow.lingers and blow.attacker is not None and world.has(target, Monster):
            pool = world.find(target, c.Festering)
            world.put(target, c.Festering(blow.dice + (pool.dice if pool else 0), blow.type, blow.attacker))
        if blow.against == "health" and blow.attacker is not None:
            yield from heal(world, blow.attacker, lost, blow.rule)
    return damage


def lose_health(world: World, figure: Entity, damage: int, by: Entity | None) -> int:
    """Returns how much it really lost."""
    if lost := min(damage, health_of(world, figure)):
        world.change(figure, Vitals, health=health_of(world, figure) - lost, hurt_by=by)
        if by != figure and world.has(figure, Monster):
            credit(world, by, lost)
    return lost


def _slow(world: World, blow: Blow, figure: Entity, damage: int) -> Rule[None]:
    before = world.get(figure, Vitals).movement
    after = world.change(figure, Vitals, movement=max(0, before - 2 * damage)).movement
    if go := own_go(world, figure):
        world.change(TABLE, Go, left=max(0.0, go.left - (before - after)))
    yield Noted(figure, f"is slowed to MOV {after}", rule=blow.rule)


def _frighten(world: World, blow: Blow, figure: Entity, damage: int) -> Rule[None]:
    rounds, fear = min(damage, world.the(Options).scare_cap or damage), world.find(figure, c.Afraid)
    if blow.attacker is not None and (fear is None or rounds >= fear.rounds):
        world.put(figure, c.Afraid(rounds, blow.attacker))
        yield Noted(figure, f"will flee for {counted(rounds, 'round')}", rule=blow.rule)


def fall(world: World, figure: Entity, cause: Entity | None) -> Rule[None]:
    start, height = here(world, figure), feet(world, figure)
    altitude, roof = roof_at(world, start.at, start.altitude - SLACK)
    if not altitude or not clearance_at(world, figure, altitude).fits(start.at):
        altitude, roof = 0.0, None
    spot = clearance_at(world, figure, altitude).nearest_free_spot(start.at) or start.at
    world.remove(figure, c.Perch, Course)
    if own_go(world, figure):
        world.change(TABLE, Go, left=0.0, moved=True)
    yield Moved(figure, Gait.FALL, start.altitude - altitude, rule=_FALL)
    course = Course((start, Waypoint(spot, altitude)), _FALL_SPEED, faces_ahead=False)
    yield from carry_out(world, figure, course)
    yield Collided(figure, roof, rule=_FALL)
    if (inches := math.floor(height - feet(world, figure) + SLACK)) >= 1:
        if rule := lifted(world, figure, Limit.FALLS):
            yield Noted(figure, "bounces", rule=rule)
        else:
            yield from suffer(world, Blow(cause or figure, inches, "Fall", _FALL, "physical"), figure)
    if roof is not None and health_of(world, figure):
        yield from bear_down(world, figure, roof)


def bear_down(world: World, figure: Entity, building: Entity, *, clinging: bool = False) -> Rule[None]:
    """Its weight attacks a building that it has come onto."""
    if world.get(figure, Place).altitude:
        world.put(figure, c.Perch(building, clinging))
    yield from land(world, Blow(figure, health_of(world, figure), "Weight", "DAM-move-weight"), [building])


def clear_up(world: World) -> Rule[None]:
    """Remove the dead, and end the engagements of those who no longer touch."""
    for figure in [each for each in world.all(Place) if not health_of(world, each)]:
        killer = world.get(figure, Vitals).hurt_by
        killer = None if killer == figure else killer
        yield Defeated(figure, killer, rule="DAM-attribute-health")
        credit(world, killer, 0, figure)
        retire(world, figure)
        if world.has(figure, c.Soldier):
            world.put(TABLE, c.Casualties((*world.the(c.Casualties).units, figure)))
    if pairs := world.the(c.Engagements).pairs:
        kept = (
            it
            for it in pairs
            if on_table(world, it[0]) and on_table(world, it[1]) and in_contact(world, *it[:2])
        )
        world.put(TABLE, c.Engagements(tuple(kept)))


def retire(world: World, figure: Entity) -> None:
    world.change(figure, Vitals, health=0)
    world.remove(figure, Place, Course, *_LASTING)
    for other in [other for other, fear in world.all(c.Afraid).items() if fear.of == figure]:
        world.remove(other, c.Afraid)


def last_spot(world: World, figure: Entity) -> Point:
    scattered = world.find(figure, c.Scattered)
    return scattered.at if scattered else position(world, figure)
