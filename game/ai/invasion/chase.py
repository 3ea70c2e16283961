"""How the next turns of a duel would go from every pair of spots, with both moving as best they can.

Each blow keeps the price that it has now. Nobody digs, so a duel with a tunneller goes without.
"""

from collections.abc import Callable, Iterator

import numpy as np

from game.ai.invasion.arena import Arena, Floats
from game.ai.invasion.duel import goes_first
from game.ai.invasion.footing import Footing
from game.ai.invasion.race import Race
from game.ai.invasion.runner import Runner
from game.ai.tempers import goes_last
from game.field.battlefield import Battlefield
from game.field.figures import Body, position
from game.field.geometry import Point

_MY_SLACK, _THEIR_SLACK = 0.35, 0.4  # of a base's radius
_RESTLESS = 0.5  # with less patience than this it minds the foe less and less, and so ends a stand-off
_BEST_SPOTS = 10
_FARTHEST_RADII = 24


class Chase(Footing):
    most_searches = 8

    def __init__(self, race: Race, arena: Arena) -> None:
        super().__init__(race)
        standoff, self._arena, self._start = self.standoffs[0], arena, position(race.world, race.figure)
        self._me = me = Runner(arena, standoff.mine, _MY_SLACK)
        foe = Runner(arena, standoff.mine.back, _THEIR_SLACK)
        me.face(foe, standoff, race.eagerness)
        foe.face(me, standoff, race.temper.wariness * min(1.0, race.patience / _RESTLESS))
        table = _searched(me, foe, race.temper.fading, last=goes_last(race.world, race.figure))
        self._worths, self._acts = table[:, foe.start], me.acts[:, foe.start]

    def _of_exchanges(self, spot: Point, promise: float, threat: float) -> float:
        guess, temper = super()._of_exchanges(spot, promise, threat), self._race.temper
        nearest = self._arena.inches_from(spot)[self._me.spots].argmin()
        return temper.chase * self._worths.item(nearest) + temper.instinct * guess

    def best_spots(self, inches: float, *, acting: bool) -> Iterator[Point]:
        spots = self._me.spots
        near = self._me.in_reach & (self._arena.inches_from(self._start)[spots] <= inches)
        for worths in (self._worths, self._worths + self._acts)[: 1 + acting]:
            yield from map(
                self._arena.spot, spots[near][(-worths[near]).argsort(kind="stable")[:_BEST_SPOTS]]
            )


def _searched(me: Runner, foe: Runner, fading: float, *, last: bool) -> Floats:
    """From the end of this turn to the end of the next round or, if it goes last, of the one after."""
    first = goes_first(me.initiative - foe.initiative)

    def mine(after: Floats) -> Floats:
        return me.plays(fading * after)

    def theirs(after: Floats) -> Floats:
        return -foe.plays(-fading * after.T).T

    def their_next(after: Floats) -> Floats:
        return fading * after - foe.acts.T if foe.rooted else theirs(after)

    def round_before(after: Floats, reply: Callable[[Floats], Floats]) -> Floats:
        return first * mine(reply(after)) + (1 - first) * reply(mine(after))

    table = round_before(np.zeros_like(me.acts), theirs)
    return round_before(table, their_next) if last else their_next(table)


def footing_for(race: Race) -> Footing:
    world, figure = race.world, race.figure
    digging = any("tunneling" in each.levels for each in race.physiques.values())
    if not race.temper.chase or len(race.physiques) != 2 or digging:
        return Footing(race)
    radius, ends = world.get(figure, Body).radius, [position(world, each) for each in race.physiques]
    if ends[0].distance(ends[1]) > _FARTHEST_RADII * radius:
        return Footing(race)
    arena = Arena.around(world.the(Battlefield), radius, ends[0].blend(ends[1], 0.5))
    return Chase(race, arena) if all(map(arena.has_spot_by, ends)) else Footing(race)
