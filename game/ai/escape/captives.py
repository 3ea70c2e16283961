"""What it is worth to pick a gun up, and to throw or drop it afterwards.

A Grab has no damage roll, so it silences armour that a Strike would often fail to crack. A monster is never
grabbed: a Strike does at once all the damage that a Throw would do a Turn later.
"""

from game.ai.escape.worth import LOOSE_END, loss_worth
from game.engine.world import Entity, World
from game.rules.escape.attacks import Attack, hit_chance, net_chances, toughness_of
from game.rules.escape.components import Trooper
from game.rules.escape.figures import build_of, cargo_of, flies, kind_name, kind_of, level_of, victim_of
from game.rules.escape.scenarios.rampage import Rampage
from game.rules.escape.scripts import script_of
from game.rules.escape.wrestling import contest_chance

_TURNS_HELD = 3


def grab_worth(world: World, grab: Attack, target: Entity, prize: float) -> float:
    """Nothing where only its end would count: for a score, or for what it carries."""
    if victim_of(world, grab.attacker) is not None:
        return 0.0
    is_gun = world.has(target, Trooper) and kind_of(world, target).dice > 1
    if not is_gun or cargo_of(world, target) is not None or isinstance(script_of(world), Rampage):
        return 0.0
    slips = contest_chance(world, target, grab.attacker) if kind_name(world, target) == "flying-tank" else 0
    return hit_chance(world, grab, target) * (1 - slips) ** _TURNS_HELD * (1 - LOOSE_END) * prize


def of_parting(world: World, monster: Entity, victim: Entity, loose_end: float) -> float:
    """Throwing a unit that is worth so much in the hand, which will fight again if it lives."""
    blow = net_chances(build_of(world, monster).strength, toughness_of(world, victim))
    ended = 1.0 if is_a_fatal_drop(world, monster) else loss_worth(world, victim, 1.0, blow)
    return loose_end * (1 - (1 - ended) / LOOSE_END)


def is_a_fatal_drop(world: World, monster: Entity) -> bool:
    victim = victim_of(world, monster)
    return victim is not None and level_of(world, monster) > 0 and not flies(world, victim)
