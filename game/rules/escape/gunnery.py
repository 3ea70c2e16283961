"""An army's fire: guns, lasers and bombardment."""

import math
from collections.abc import Iterator

from game.engine.requests import Rule
from game.engine.world import Entity, World
from game.field.battlefield import Battlefield
from game.field.figures import Place
from game.field.geometry import SLACK, Box
from game.rules.escape import components as c
from game.rules.escape.armies import BLAST, BOMBARDMENT, KINDS, PERSONNEL, TARGETING, rule_of
from game.rules.escape.attacks import REACH, Attack, dice_against, objection
from game.rules.escape.city import lots_called, stands
from game.rules.escape.combat import Mark, assail, cause_of, is_charged, roll_to_hit
from game.rules.escape.figures import activity, are_friends, has_trait, kind_name, level_of
from game.rules.escape.harm import hurt, is_exposed, roll_total
from game.rules.escape.measure import (
    ADJACENT,
    Wet,
    centre_of,
    hider,
    range_from,
    range_of,
    shape_of,
    wetness,
    within,
)
from game.rules.escape.science import lend_shells, shell_lender
from game.rules.escape.shooting import Spread, blast
from game.rules.events import Launched, Style
from game.rules.marks import Circle, Hue, Ring
from game.rules.marks import Mark as Shape
from game.rules.odds import Forecast

SCATTER = (0, 60, 300, 180, 120, 240)  # degrees clockwise from north, by the die
LEAST_SHELLING_INCHES, _WIDEST_MISS = 6, 5
_STYLES = {"bombing-raid": Style.BOMB, "missile-strike": Style.MISSILE, "attack-helicopter": Style.MISSILE}


def gun_of(attacker: Entity, kind: str) -> Attack:
    stats = KINDS[kind]
    style = {BLAST: Style.BEAM, BOMBARDMENT: Style.SHELL}.get(
        stats.weapon, Style.GUN if stats.dice == 1 or PERSONNEL in stats.traits else Style.CANNON
    )
    reach, laser = REACH if stats.weapon == "firepower" else math.inf, stats.weapon == BLAST
    label = {BLAST: "a laser", BOMBARDMENT: "a bombardment"}.get(stats.weapon, "gunfire")
    plain = Attack(
        attacker,
        stats.weapon,
        label,
        rule_of(kind),
        _STYLES.get(kind, style),
        stats.attack,
        stats.dice,
        reach,
    )
    return plain._replace(element="laser", incendiary=True) if laser else plain


def spotter_for(world: World, attacker: Entity, target: Entity) -> Entity | None:
    eyes = [
        each
        for each in world.all(Place)
        if has_trait(world, each, TARGETING) and are_friends(world, attacker, each)
        if not world.has(each, c.Held) and level_of(world, each) >= 0
    ]
    eyes.sort(key=lambda each: range_of(world, each, target))
    return next((each for each in eyes if hider(world, each, target) is None), None)


def is_laser_ready(world: World, unit: Entity) -> bool:
    plants = (each for each in lots_called(world, "nuclear_plant") if stands(world, each))
    return is_charged(world, unit, BLAST) or any(within(world, unit, plant, ADJACENT) for plant in plants)


class Gun(Mark, frozen=True):
    def aimed(self, world: World, target: Entity) -> Attack:
        indirect = self.attack.name == BOMBARDMENT
        return (
            self.attack._replace(spotter=spotter_for(world, self.actor, target)) if indirect else self.attack
        )

    def objection(self, world: World, target: Entity) -> str:
        gun = self.actor
        if self.attack.name == BLAST and not is_laser_ready(world, gun):
            return "It is recharging"
        if self.attack.halves and shell_lender(world, gun) is None:
            return "It must stand still beside the scientist"
        if refusal := objection(world, self.attack, target):
            return refusal
        if self.attack.name != BOMBARDMENT:
            return ""
        if kind_name(world, gun) and activity(world, gun).moved:
            return "Artillery cannot move and fire"
        if kind_name(world, gun) and range_of(world, gun, target) < LEAST_SHELLING_INCHES - SLACK:
            return f"That is under {LEAST_SHELLING_INCHES} in away"
        return "No spotter can see it" * (spotter_for(world, gun, target) is None)

    def forecast(self, world: World, value: Entity) -> Forecast:
        return Mark(self.actor, self.aimed(world, value)).forecast(world, value)

    def marks(self, world: World, value: Entity | None) -> Iterator[Shape]:
        if value is not None and self.attack.name == BOMBARDMENT:
            yield Circle(
                centre_of(world, value), self.attack.dice - 1 + shape_of(world, value)[1], Hue.WARNING
            )
            yield from (Ring(each, Hue.DANGER) for each in self.friends_at_risk(world, value))

    def friends_at_risk(self, world: World, target: Entity) -> list[Entity]:
        if self.attack.name != BOMBARDMENT:
            return []
        near = (
            each
            for each in world.all(Place)
            if each != target and within(world, each, target, self.attack.dice - 1)
        )
        return [
            it
            for it in near
            if is_exposed(world, it)
            and (are_friends(world, self.actor, it) or kind_name(world, it) == "crowd")
        ]


def unit_gun(world: World, unit: Entity, *, x_shells: bool = False) -> Gun:
    return Gun(unit, gun_of(unit, kind_name(world, unit))._replace(halves=x_shells))


def fire(world: World, gun: Gun, target: Entity) -> Rule[None]:
    attack = gun.aimed(world, target)
    if attack.halves:
        yield from lend_shells(world, gun.actor)
    if attack.name == BOMBARDMENT:
        yield from _bombard(world, attack, target)
    elif attack.name == BLAST:
        yield from blast(world, Spread(gun, attack.dice), (target,))
    else:
        yield from assail(world, attack, target)


def scatter_bearing(figure: Entity, rule: str) -> Rule[float]:
    (face,) = yield from roll_total(figure, 1, "Direction", rule)
    return math.radians(SCATTER[face - 1] - 90)


def _bombard(world: World, attack: Attack, target: Entity) -> Rule[None]:
    margin, centre = (yield from roll_to_hit(world, attack, target)), centre_of(world, target)
    spot, rule, (box, radius) = centre, "ESC-bombard-hit", shape_of(world, target)
    if margin < 0:
        bearing, rule = (
            (yield from scatter_bearing(attack.attacker, "ESC-bombard-scatter-table")),
            "ESC-bombard-miss",
        )
        spot = centre.step(bearing, radius + _inches_to_edge(box, bearing) + min(-margin, _WIDEST_MISS))
    yield Launched(
        attack.attacker, spot, attack.label, attack.style, attack.dice - 1, aimed_at=centre, rule=attack.rule
    )
    reach = attack.dice + max(box.east - box.west, box.south - box.north) + radius
    nearby = sorted(world.the(Battlefield).near(Box.around(spot, spot, reach)))
    hits = {}
    for each in (*(it for it in sorted(world.all(Place)) if is_exposed(world, it)), *nearby):
        inches = range_from(world, spot, each) if margin < 0 else range_of(world, each, target)
        deep = wetness(world, each) is Wet.DEEP
        direct = each == target and margin >= 0
        hits[each] = (
            dice_against(world, attack, each)
            if direct
            else attack.dice - max(1, math.ceil(inches - SLACK)) - deep
        )
    for each in sorted(hits, key=lambda each: each != target):
        yield from hurt(world, each, hits[each], cause_of(attack)._replace(rule=rule))


def _inches_to_edge(box: Box, bearing: float) -> float:
    halves = (
        ((box.east - box.west) / 2, abs(math.cos(bearing))),
        ((box.south - box.north) / 2, abs(math.sin(bearing))),
    )
    return min(half / share for half, share in halves if share > SLACK)
