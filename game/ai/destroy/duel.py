"""A duel searched to its end: each side's chance of winning from every state, if both play their best.

The city is left out. The two are in contact or apart, and when apart have set chances of a shot or a charge.
"""

import math
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from game.ai.destroy.fighter import MOST_POISON, Fighter, Table, best_of, flipped, settled
from game.engine.world import TABLE, Entity, World
from game.rules.cast import rivals_of
from game.rules.destroy import components as c
from game.rules.destroy.blows import Blow
from game.rules.destroy.builds import Build
from game.rules.destroy.options import Options
from game.rules.destroy.powers.explosion import EXPLOSION, explosion_blow
from game.rules.destroy.powers.leaps import FLIGHT, TELEPORTATION
from game.rules.destroy.powers.melee import STRETCHING

_TURNS = 14  # that are searched, after which the less wounded is the favourite
_MOST_WORK = 150_000  # states times turns: a duel with many states is searched for fewer turns
_FEWEST_TURNS = 6
_MOST_STATES = 60_000  # beyond which it would take too long
_IN_SIGHT = 0.75
_IN_REACH, _AN_INCH = 0.6, 0.03  # the chance of a charge, and what an inch more of MOVEMENT adds
_LEAP = 2  # the points that a swoop or a stretch from some way off takes


class Tables(NamedTuple):
    apart: Table
    touching: Table

    def flipped(self) -> "Tables":
        return Tables(flipped(self.apart), flipped(self.touching))


class Duellist:
    """One side of a duel."""

    foe: "Duellist"
    # By whether it and its foe have this turn's attack left.
    tables: dict[tuple[bool, bool], Tables]

    def __init__(self, world: World, figure: Entity, foe: Entity) -> None:
        self.moves, self._explosion = Fighter(world, figure, foe), explosion_blow(world, figure)
        self.shooting, self.assaulting = cache(self._shooting), cache(self._assaulting)
        self.exploding = cache(self._exploding)

    def _shooting(self, blow: Blow, foe_armed: bool, touching: bool) -> Table:
        return self.moves.hit(self.tables[False, foe_armed][touching], blow)

    def _assaulting(self, blow: Blow, foe_armed: bool, touching: bool, returned: bool) -> Table:
        return self.assault(self.tables[False, foe_armed][touching], blow, returned=returned)

    def _exploding(self) -> Table:
        return self.explosion(self.tables[False, True].apart)

    def struck(self, after: Table) -> Table:
        """It takes a free strike."""
        return flipped(self.foe.moves.strike(flipped(after), self.foe.moves.punch))

    def assault(self, after: Table, blow: Blow, *, returned: bool, weight: int = 0) -> Table:
        return self.moves.assault(self.struck(after) if returned else after, blow, weight)

    def explosion(self, after: Table) -> Table:
        return self.moves.hit(settled(self.moves.bled(after)), self._explosion, weight=2)

    def plays(self, after: Tables) -> Tables:
        """Its move and attack for one turn."""
        moves, owned = self.moves, self.moves.build.owned
        firing, point_blank = (
            best_of(table, ((points, moves.hit(table, blow)) for points, blow in moves.shots))
            for table in after
        )
        near = [(0, self.assault(after.touching, moves.punch, returned=True))]
        if EXPLOSION.id in owned:
            near.append((EXPLOSION.points, self.explosion(after.apart)))
        leaps, escapes = [], [(0, firing)]
        if FLIGHT.id in owned:
            swoop = self.assault(after.touching, moves.punch, returned=False, weight=1)
            leaps, escapes = [(_LEAP, swoop)], [*escapes, (1, swoop)]
        if STRETCHING.id in owned:
            leaps.append((_LEAP, self.assault(after.apart, moves.punch, returned=False)))
        leaving = [(0, self.struck(settled(best_of(firing, escapes))))]
        if TELEPORTATION.id in owned:
            leaving.append((TELEPORTATION.points, firing))
        reach = _IN_REACH + _AN_INCH * (moves.build.movement - self.foe.moves.build.movement)
        far = after.apart + _IN_SIGHT * (firing - after.apart)
        apart = far + reach * (best_of(firing, near + leaps) - far)
        return Tables(settled(apart), settled(best_of(point_blank, near + leaving)))

    def look_back(self, following: Tables) -> None:
        """From the chances at the start of one turn, work out those during the turn before."""
        mine, theirs = self.moves, self.foe.moves
        spent = Tables(*(mine.between_turns(flipped(theirs.between_turns(flipped(it)))) for it in following))
        my_last, their_last = self.plays(spent), self.foe.plays(spent.flipped()).flipped()
        orders = zip(self.plays(their_last), self.foe.plays(my_last.flipped()).flipped(), strict=True)
        fresh = Tables(*((first + second) / 2 for first, second in orders))
        self.tables = {
            (False, False): spent,
            (True, False): my_last,
            (False, True): their_last,
            (True, True): fresh,
        }


@lru_cache(maxsize=2)
def _solved(options: Options, builds: tuple[Build, Build]) -> tuple[Duellist, Duellist] | None:
    world = World()
    world.put(TABLE, options)
    first, second = (world.spawn(c.Monster(it), c.Vitals(it.health), c.Wards()) for it in builds)
    one, other = Duellist(world, first, second), Duellist(world, second, first)
    one.foe, other.foe = other, one
    poisons = [1 + MOST_POISON * (each.moves.poison is not None) for each in (other, one)]
    shape = (*poisons, *(it.health + 1 for it in builds), *(it.power + 1 for it in builds))
    if math.prod(shape) > _MOST_STATES:
        return None
    my_poison, their_poison, mine, theirs, _, _ = np.indices(shape)
    lead = builds[1].health - theirs - (builds[0].health - mine) + (their_poison - my_poison) / 3
    following = Tables(*[settled(0.5 + np.tanh(lead / 2) / 2)] * 2)
    for _ in range(max(_FEWEST_TURNS, min(_TURNS, _MOST_WORK // math.prod(shape)))):
        one.look_back(following)
        following = one.tables[True, True]
    other.tables = {armed[::-1]: tables.flipped() for armed, tables in one.tables.items()}
    return one, other


def duellist_of(world: World, figure: Entity) -> Duellist | None:
    """If just the two are left."""
    living = sorted(c.in_order(world))
    if len(living) != 2 or figure not in living or not rivals_of(world, figure):
        return None
    pair = _solved(world.the(Options), (c.build_of(world, living[0]), c.build_of(world, living[1])))
    return pair and pair[living.index(figure)]
