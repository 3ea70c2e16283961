"""What an enemy could do next Turn, by the exact odds, were it to come straight on."""

import math

from game.ai.escape.tempo import will_be_ready
from game.ai.escape.worth import loss_worth, strength_of
from game.engine.world import Entity, World
from game.rules.escape import hooks
from game.rules.escape.attacks import BAND, Attack, chance_of, evade_of, losses_from
from game.rules.escape.components import Cocooned, Dazed
from game.rules.escape.figures import flies, level_of
from game.rules.escape.gunnery import unit_gun
from game.rules.escape.measure import ADJACENT, LEVEL_INCHES, gap, hider
from game.rules.escape.perks import Way
from game.rules.escape.room import speed_of, top_speed
from game.rules.escape.shooting import hurl_attack
from game.rules.escape.wrestling import melee


def chance_of_loss(world: World, unit: Entity, monster: Entity, unseen: float) -> float:
    attacks = [hurl_attack(world, monster)]
    attacks += [melee(world, monster, "strike")] * _may_strike(world, monster, unit)
    attacks += [
        it for it in hooks.ask(world, monster, hooks.Shots()) if will_be_ready(world, monster, it.name)
    ]
    speed = top_speed(world, monster)
    chance = max(_reply(world, attack, unit, speed, 1.0) for attack in attacks)
    return chance * (unseen if chance and hider(world, monster, unit) is not None else 1)


def rate_of_loss(world: World, unit: Entity, monster: Entity, speed: float) -> float:
    """The share of it that the monster would destroy each Turn, with a shot every other Turn."""
    plain = [hurl_attack(world, monster)] + [melee(world, monster, "strike")] * _may_strike(
        world, monster, unit
    )
    steady = max(_reply(world, attack, unit, speed, 1.0) for attack in plain)
    shots = (_reply(world, attack, unit, speed, 1.0) for attack in hooks.ask(world, monster, hooks.Shots()))
    return (steady + max([steady, *shots])) / 2


def _may_strike(world: World, monster: Entity, unit: Entity) -> bool:
    return not level_of(world, unit) or flies(world, monster)


def fire_on(world: World, monster: Entity, prize: float, unit: Entity, unseen: float) -> float:
    speed = max(speed_of(world, unit, way) for way in (Way.WALK, Way.FLY))
    worth = _reply(world, unit_gun(world, unit).attack, monster, speed, prize)
    return worth * (unseen if worth and unseen != 1 and hider(world, unit, monster) is not None else 1)


def full_fire(world: World, unit: Entity, monster: Entity) -> float:
    """Its shot's worth, were it close."""
    return _reply(world, unit_gun(world, unit).attack, monster, math.inf, strength_of(world, monster))


def _reply(world: World, attack: Attack, target: Entity, speed: float, prize: float) -> float:
    levels = 0 if attack.melee else level_of(world, attack.attacker) - level_of(world, target)
    inches = math.hypot(max(0.0, gap(world, attack.attacker, target) - speed), LEVEL_INCHES * levels)
    if inches > attack.reach:
        return 0.0
    bonus = attack.skill + sum(each.amount for each in attack.penalties) - int(inches // BAND)
    hit = chance_of(evade_of(world, attack, target) - bonus)
    return loss_worth(world, target, prize, losses_from(world, attack, target, hit))


def is_beset(world: World, unit: Entity, monster: Entity) -> bool:
    """It is within the monster's move and blow."""
    return gap(world, unit, monster) <= top_speed(world, monster) + ADJACENT


def is_idle(world: World, monster: Entity) -> bool:
    return world.has(monster, Cocooned) or world.find(monster, Dazed) == Dazed()
