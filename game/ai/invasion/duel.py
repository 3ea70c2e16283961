"""A duel searched to its end: each side's chance of winning from every state, if both play their best.

The city is left out. Either can always reach the other, unless it has just been thrown or is in a lock.
"""

from collections.abc import Iterable, Iterator
from enum import IntEnum
from functools import lru_cache, reduce
from itertools import product

import numpy as np

from game.ai.invasion.bodies import FALLEN, Body, Table
from game.ai.invasion.fighter import Fighter, Stance
from game.ai.invasion.physique import Totals, totals_of
from game.rules import odds
from game.rules.invasion.military import VOLLEYS
from game.rules.invasion.order import WINDED

_ROUNDS = 12  # that are searched, after which the sturdier is the favourite
_MOST_WORK = 500_000  # states times rounds: a duel with many states is searched for fewer rounds
_FEWEST_ROUNDS = 5
_ARMY, _PUSH = totals_of(VOLLEYS), totals_of(odds.die(3))


class Edge(IntEnum):
    """What it has over its foe. The foe has the negative."""

    NONE = 0
    THROWN = 1
    LOCKED = 2  # and one more for each time that the foe has failed to break free


_LOCKS = range(Edge.LOCKED, Edge.LOCKED + 3)
EDGES = range(-_LOCKS[-1], _LOCKS[-1] + 1)
Tables = dict[int, Table]  # by edge, with its own body in the rows


def flipped(tables: Tables) -> Tables:
    """As the foe sees them."""
    return {-edge: _flip(table) for edge, table in tables.items()}


def _flip(table: Table) -> Table:
    return np.subtract(1, table.T, order="C")


def _settled(table: Table) -> Table:
    table[:, FALLEN], table[FALLEN] = 1, 0
    table[FALLEN, FALLEN] = 0.5
    return table


def _best(tables: Iterable[Table]) -> Table:
    return reduce(np.maximum, tables)


class Duellist:
    foe: "Duellist"
    # As a turn begins. The key is whose turn that is, and whether it is the round's last.
    tables: dict[tuple[bool, bool], Tables]
    between_rounds: Tables

    def __init__(self, fighter: Fighter, foe: Fighter) -> None:
        self.fighter, self.body = fighter, Body(fighter.hits, fighter.tough, fighter.armor)
        grab = foe.upright.grab or foe.pouncing.grab
        self._escapes = _escapes(dict(grab.scores if grab else {1: 1.0}), fighter.wriggling)

    def hits(self, after: Table, totals: Totals) -> Table:
        return np.ascontiguousarray(self.foe.body.hurt(np.ascontiguousarray(after.T), totals).T)

    def squeezes(self, after: Table, turns_kept: int) -> Table:
        return self.hits(after, totals_of(odds.die(3, turns_kept)))

    def plays(self, after: Tables) -> Tables:
        fighter, free = self.fighter, after[Edge.NONE]
        acts = self._acts(after, fighter.upright)
        before: Tables = {
            Edge.NONE: acts,
            Edge.THROWN: self._acts(after, fighter.pouncing),
            -Edge.THROWN: self._gets_up(free),
        }
        for tries, (edge, escape) in enumerate(zip(_LOCKS, self._escapes, strict=True)):
            before[edge] = np.maximum(acts, self.squeezes(after[edge], max(1, tries)))
            still_held = after.get(-edge - 1, free)
            before[-edge] = still_held + np.float32(escape) * (free - still_held)
        return {edge: _settled(self.body.hurt(_settled(table), _ARMY)) for edge, table in before.items()}

    def _acts(self, after: Tables, stance: Stance) -> Table:
        free = after[Edge.NONE]
        for _ in range(self.fighter.actions - 1):
            free = _settled(np.maximum(self.hits(free, stance.strike), self._heals(free)))
        best = _best(self._blows(after, free, stance))
        if fumes := self.foe.fighter.fumes:
            best = self.body.hurt(_settled(best), fumes)
        if stance.shot:
            best = np.maximum(best, self.hits(free, stance.shot))
        # Extra heads quarrel unless one of them attacks.
        return best if self.fighter.actions > 1 else np.maximum(best, self._heals(free))

    def _blows(self, after: Tables, free: Table, stance: Stance) -> Iterator[Table]:
        yield self.hits(free, stance.strike)
        if gust := self.fighter.gust:
            yield self.hits(self.hits(free, gust[1]), gust[0])
        if grab := stance.grab:
            locks = np.float32(grab.won) * self.squeezes(after[Edge.LOCKED], 0)
            holds = np.maximum(locks, self.hits(after[Edge.THROWN], grab.throw))
            pushed = self.hits(self.body.hurt(free, _PUSH), _PUSH)
            upright = stance is self.fighter.upright
            countered = self.body.hurt(free, self.foe.fighter.upright.strike) if upright else free
            yield holds + np.float32(grab.tied) * pushed + np.float32(grab.beaten) * countered

    def _gets_up(self, after: Table) -> Table:
        shot = self.fighter.shot_from_the_floor
        return _best([self._heals(after), *([self.hits(after, shot)] if shot else [])])

    def _heals(self, after: Table) -> Table:
        return self.body.healed(after, self.fighter.healing)

    def look_back(self, following: Tables) -> Tables:
        """From the chances as one round begins, work out those all through the round before."""
        mine, theirs = self.fighter, self.foe.fighter
        regrown = {edge: self.body.regrown(table, mine.regrowth) for edge, table in following.items()}
        ending = {edge: self.foe.body.regrown(it, theirs.regrowth) for edge, it in flipped(regrown).items()}
        self.between_rounds = flipped(ending)
        my_last, their_last = self.plays(self.between_rounds), flipped(self.foe.plays(ending))
        my_first, their_first = self.plays(their_last), flipped(self.foe.plays(flipped(my_last)))
        self.tables = {
            (True, False): my_first,
            (True, True): my_last,
            (False, False): their_first,
            (False, True): their_last,
        }
        leads = {edge: mine.initiative - theirs.initiative + WINDED * _grip(edge) for edge in EDGES}
        return {
            edge: their_first[edge] + goes_first(leads[edge]) * (my_first[edge] - their_first[edge])
            for edge in EDGES
        }


def _grip(edge: int) -> int:
    return (edge >= Edge.LOCKED) - (edge <= -Edge.LOCKED)


def goes_first(lead: int) -> np.float32:
    rolls = [mine + lead - theirs for mine, theirs in product(range(6), repeat=2)]
    return np.float32(sum(roll > 0 for roll in rolls) / sum(roll != 0 for roll in rolls))


def _escapes(scores: odds.Chances, wriggling: Totals) -> list[float]:
    """The chance at each try, if those before it failed. The last is taken to be sure."""
    slips, chances = odds.merged((-max(1, total), chance) for total, chance in wriggling), []
    for _ in _LOCKS[:-1]:
        left = {score: chance for score, chance in odds.added(scores, slips).items() if score > 0}
        chances.append(1 - sum(left.values()) / sum(scores.values()) if scores else 1.0)
        scores = left
    return [*chances, 1.0]


@lru_cache(maxsize=2)
def solved(mine: Fighter, theirs: Fighter) -> Duellist | None:
    """Unless there are too many states to search in time."""
    one, other = Duellist(mine, theirs), Duellist(theirs, mine)
    one.foe, other.foe = other, one
    rounds = min(_ROUNDS, _MOST_WORK // (len(one.body.hits) * len(other.body.hits)))
    if rounds < _FEWEST_ROUNDS:
        return None
    my_bulk, their_bulk = (
        np.square(1 + it.body.hits + 2 * it.body.defence, dtype=np.float32) for it in (one, other)
    )
    following = dict.fromkeys(EDGES, _settled(my_bulk[:, None] / (my_bulk[:, None] + their_bulk)))
    for _ in range(rounds):
        following = one.look_back(following)
    return one
