"""Who will act next."""

from itertools import product

from game.engine.world import Entity, World
from game.rules.cast import Round
from game.rules.escape.armies import BLAST
from game.rules.escape.combat import is_charged
from game.rules.escape.figures import build_of, kind_of, side_of
from game.rules.escape.rounds import army_initiative, precedence


def is_to_come(world: World, side: Entity) -> bool:
    """In this Turn."""
    now = world.the(Round)
    return side in now.order[now.begun :]


def chance_of_lead(world: World, force: Entity, monster: Entity) -> float:
    """That the army will act before the monster in the next Turn."""
    bonus, mind = sum(each.amount for each in army_initiative(world, force)), build_of(world, monster).mind
    rolls = product(range(1, 7), repeat=2)
    return sum(precedence(own, bonus) < precedence(other, mind) for own, other in rolls) / 36


def shots_to_come(world: World, gun: Entity, monster: Entity) -> float:
    """Before the monster, whose phase it is, acts again."""
    force = side_of(world, gun) or gun
    now, later = is_to_come(world, force), chance_of_lead(world, force, monster)
    if kind_of(world, gun).weapon != BLAST:
        return now + later
    return 1.0 if now and is_charged(world, gun, BLAST) else later * is_charged(world, gun, BLAST, turns_on=1)


def will_be_ready(world: World, monster: Entity, weapon: str) -> bool:
    """When it next acts."""
    return is_charged(world, monster, weapon, turns_on=not is_to_come(world, monster))
