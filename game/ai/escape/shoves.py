"""What a shove is worth, by where it would send a monster.

A vehicle is never shoved: the contest is as hard as a Strike's damage roll, which destroys it outright.
"""

from game.ai.escape.worth import LIFE_POINT
from game.engine.world import Entity, World
from game.field.figures import position
from game.rules.escape.attacks import Attack, hit_chance, net_chances, toughness_of
from game.rules.escape.components import Perched
from game.rules.escape.figures import build_of, is_airborne, is_monster, level_of, perk
from game.rules.escape.measure import is_floundering
from game.rules.escape.perks import Way
from game.rules.escape.room import put, room_for
from game.rules.escape.wrestling import melee, shoved_by
from game.rules.odds import added, mean, merged, totals

_KNOCKDOWN, _DROWNING = 2.0, 3


def shove_worth(world: World, shove: Attack, target: Entity) -> float:
    if not is_monster(world, target):
        return 0.0
    theirs = {-total: chance for total, chance in totals(build_of(world, target).strength).items()}
    margins = added(totals(build_of(world, shove.attacker).strength), theirs)
    results = merged((shoved_by(margin), chance) for margin, chance in margins.items() if margin > 0)
    return hit_chance(world, shove, target) * sum(
        chance * _of_sliding(world, shove.attacker, target, inches, floored)
        for (inches, floored), chance in results.items()
    )


def _of_sliding(world: World, shover: Entity, target: Entity, inches: int, floored: bool) -> float:
    def harm(dice: int) -> float:
        return LIFE_POINT * mean(net_chances(dice, toughness_of(world, target)))

    start, level = position(world, target), level_of(world, target)
    if world.has(target, Perched) or (floored and is_airborne(world, target)):
        return harm(3 * level) + _KNOCKDOWN
    end = start.step(position(world, shover).bearing(start), inches)
    contact = room_for(world, target, level, forced=True).contact(start, end)
    end, worth = start.blend(end, contact.share) if contact else end, _KNOCKDOWN * floored
    worth += harm(4) if contact and contact.obstacle is not None else 0
    # It flounders back an inch a Turn, unless it can fly or leap out.
    after, turns = world.copy(), 0
    for back in range(1 if perk(world, target, Way.FLY) or perk(world, target, Way.BOUND) else inches):
        put(after, target, end.step(end.bearing(start), back), level)
        turns += is_floundering(after, target)
    blow = mean(net_chances(melee(world, target, "strike").dice, toughness_of(world, shover)))
    return worth + LIFE_POINT * (_DROWNING * turns + blow * max(0, turns - 1 + floored * bool(turns)))
