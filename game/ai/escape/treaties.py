"""When to make an alliance: with the weaker of two enemies, where allies share the win."""

from collections.abc import Iterator

from game.ai.escape.worth import attack_worth, strength_of
from game.ai.rated import Rated
from game.engine.decisions import Choice, Option
from game.engine.world import Entity, World
from game.rules.cast import Force, leaders
from game.rules.escape.attacks import chance_of
from game.rules.escape.components import Treaties
from game.rules.escape.diplomacy import ALLIANCE_ROLL
from game.rules.escape.figures import are_friends, build_of, is_monster, side_of, sides_in_play
from game.rules.escape.scenarios.desert import Desert
from game.rules.escape.scenarios.rampage import Rampage, score_of
from game.rules.escape.scripts import script_of
from game.rules.escape.wrestling import melee

_AT_ONCE = 2000.0  # a proposal comes before anything else is done


def rate_proposals(world: World, side: Entity, options: list[Option]) -> Iterator[Rated]:
    """Only those that the other would be wise to accept."""
    for option in options:
        if option.id == "parley" and option.aim is not None:
            for other in option.aim.candidates(world):
                if _would_ally(world, side, other) and _would_ally(world, other, side):
                    yield Rated(_AT_ONCE, Choice(option.id, other))
        elif option.id.startswith("ally-"):
            other = int(option.id.removeprefix("ally-"))
            if _common_threat(world, side, other) > strength_of(world, side) + strength_of(world, other):
                yield Rated(_AT_ONCE, Choice(option.id))


def accepts(world: World, listener: Entity, proposal: Option) -> bool:
    side = side_of(world, listener) or listener
    if proposal.rule == Rampage.scenario.rule:  # to stop and count the score
        return all(score_of(world, side) > score_of(world, it) for it in leaders(world) if it != side)
    return _would_ally(world, side, world.the(Treaties).asked[-1])


def _would_ally(world: World, side: Entity, other: Entity) -> bool:
    if _common_threat(world, side, other) <= strength_of(world, side):
        return False
    if world.has(side, Force):
        return True
    if not is_monster(world, other):
        return world.has(other, Force)
    # Each gives up a blow at the other for the parley.
    chance = chance_of(ALLIANCE_ROLL - build_of(world, side).mind)
    chance *= chance_of(ALLIANCE_ROLL - build_of(world, other).mind)
    return chance * strength_of(world, other) + _blow(world, other, side) > _blow(world, side, other)


def _common_threat(world: World, side: Entity, other: Entity) -> float:
    """The strongest enemy of both, with its own allies."""
    if isinstance(script_of(world), Rampage | Desert):
        return 0.0
    sides = sides_in_play(world)
    enemies = [it for it in sides if not are_friends(world, it, side) and not are_friends(world, it, other)]
    blocs = (
        sum(strength_of(world, it) for it in enemies if are_friends(world, it, each)) for each in enemies
    )
    return max(blocs, default=0.0)


def _blow(world: World, monster: Entity, target: Entity) -> float:
    return attack_worth(world, melee(world, monster, "strike"), target, strength_of(world, target))
