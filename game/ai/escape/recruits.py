"""Which reinforcements to buy: those that will do most harm for their points before they are lost."""

from collections.abc import Iterator
from statistics import fmean

from game.ai.escape.replies import fire_on, rate_of_loss
from game.ai.escape.worth import loss_worth, strength_of
from game.ai.rated import Rated
from game.engine.decisions import Choice, Decision
from game.engine.world import Entity, World
from game.field.figures import position
from game.rules.escape import components as c
from game.rules.escape.armies import BLAST, BOMBARDMENT, STRIKES, TARGETING, UNITS
from game.rules.escape.attacks import chance_of, evade_of, losses_from
from game.rules.escape.figures import enlist, foes_of, has_trait, is_monster, kind_of, soldiers_of
from game.rules.escape.gunnery import gun_of
from game.rules.escape.room import put, top_speed

_INCHES = 12  # from the enemy, at which a unit is judged
_OTHER_ENDS = 0.25  # the chance each Turn that a unit's use is over, though the monster has not got it
_POINTS_A_TURN = 2.5
_PATIENCE, _LAST_DITCH = 0.85, 0.5  # the share of a purchase's worth that is left after a Turn's saving


def rate_recruits(world: World, decision: Decision) -> Iterator[Rated]:
    """Saving is worth as much as the best thing that it cannot yet afford, less the wait."""
    force, options = decision.actor, {it.id.removeprefix("buy-"): it for it in decision.options}
    foes = foes_of(world, force)
    prey = [it for it in foes if is_monster(world, it)] or foes[:1]
    soldiers, points = soldiers_of(world, force), world.get(force, c.Command).points
    spotted = any(has_trait(world, it, TARGETING) for it in soldiers)
    patience = _PATIENCE if sum(kind_of(world, it).dice > 1 for it in soldiers) > 1 else _LAST_DITCH
    for kind, stats in UNITS.items():
        useless = not stats.weapon or stats.swimming or (stats.weapon == BOMBARDMENT and not spotted)
        if kind in options and prey and not useless:
            worth = fmean(_harm(world, force, kind, it) for it in prey) / stats.cost
            if not options[kind].refusal:
                yield Rated(worth, Choice(options[kind].id))
            elif stats.cost > points:
                yield Rated(worth * patience ** (1 + (stats.cost - points) / _POINTS_A_TURN), Choice("save"))


def _harm(world: World, force: Entity, kind: str, foe: Entity) -> float:
    stats, skin = UNITS[kind], strength_of(world, foe) if is_monster(world, foe) else 1.0
    if kind in STRIKES:
        shell = gun_of(force, kind)
        hit = chance_of(evade_of(world, shell, foe) - shell.skill + 2)
        return loss_worth(world, foe, skin, losses_from(world, shell, foe, hit))
    after = world.copy()
    unit = enlist(after, kind, force)
    put(after, unit, position(world, foe).step(0, _INCHES), c.HIGH * bool(stats.flying))
    after.remove(unit, c.Inside)
    losses = rate_of_loss(after, unit, foe, top_speed(world, foe)) if is_monster(world, foe) else 0.0
    return fire_on(after, foe, skin, unit, 1) / (2 if stats.weapon == BLAST else 1) / (_OTHER_ENDS + losses)
