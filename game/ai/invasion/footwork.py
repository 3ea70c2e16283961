"""Which moves to weigh in a fight. Each spot is weighed as if in reach, and only the best are checked."""

import math
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from game.ai.invasion.actions import cloud_inches
from game.ai.invasion.outlook import SECOND_MOVE, Outlook
from game.ai.invasion.ways import Step
from game.ai.rated import Rated
from game.engine.decisions import Choice
from game.field.city import Terrain
from game.field.geometry import Point
from game.field.paths import Path
from game.rules.invasion.components import Below
from game.rules.invasion.scale import scale

_DIVE = 0.25  # the share of a blast that deep water turns aside
_WORTH_DIGGING = 0.7  # the least that a Burrowing Blast must promise
_NO_WAY_INCHES = 3  # what an inch is counted as where there is no way through
_SLIGHT_INCHES = 0.5  # of a detour
_AROUND = [turn * math.tau / 12 for turn in (0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6)]


class _Worths(NamedTuple):
    standing: float  # of ending the turn where a move does
    acting: float  # of the actions taken there


class Footwork:
    def __init__(self, outlook: Outlook) -> None:
        self._outlook, self._ways, self._world = outlook, outlook.ways, outlook.race.world
        self._nearest, self._reach = outlook.footing.standoffs[0], scale(self._world).reach_inches

    def plans(self, staying: float, acting_here: float) -> tuple[list[Rated], float]:
        """The best moves with what would follow each, and the best footing that a move could find."""
        outlook, ways, plans, getaway = self._outlook, self._ways, list[Rated](), staying
        acting_first = acting_here if outlook.turn.has_move else 0.0

        def weigh(step: Step | None, worths: _Worths | None = None) -> None:
            nonlocal getaway
            if step:
                standing, acting = worths or self._worths(step)
                if acting == SECOND_MOVE and standing <= staying:
                    acting = 0.0  # a move that gains nothing is no reason for another
                getaway = max(getaway, standing - step.toll)
                plans.append(Rated(standing + acting - step.toll, step.choice))

        def hope(worths: _Worths) -> float:
            return worths.standing + max(worths.acting, acting_first)

        for step in self._set_steps() if ways.regions else ():
            weigh(step)
        spots = (spot for spot in self._spots() if ways.may_reach(spot))
        hopes, searches = [(self._worths(Step(Choice("walk"), spot)), spot) for spot in spots], 0
        for worths, spot in sorted(hopes, key=lambda each: -hope(each[0])):
            to_beat = max(staying + acting_here, getaway + acting_first, *(plan.worth for plan in plans))
            if hope(worths) <= to_beat and (plans or not outlook.restless):
                break
            if step := ways.direct(spot):
                weigh(step, worths)
            elif (searches := searches + 1) <= outlook.footing.most_searches:
                weigh(ways.roundabout(spot))
        return plans, getaway

    def others(self) -> Iterator[Rated]:
        """Plain moves to all the spots that `plans` gives up on early."""
        ways = self._ways
        for spot in (*self._spots(), *ways.spread()) if ways.inches else ():
            if ways.may_reach(spot) and (step := ways.direct(spot)):
                yield Rated(sum(self._worths(step)) - step.toll, step.choice)

    def _worths(self, step: Step) -> _Worths:
        outlook, buried = self._outlook, step.choice.option == "tunnel"
        standing = outlook.standing(step.end, 0.0 if buried else self._detour_from(step), buried=buried)
        if step.choice.option == "swim" and self._nearest.mine.back.guns:
            standing += _DIVE * outlook.footing.caution * outlook.footing.threat()
        return _Worths(standing, outlook.acting(step.end, buried=buried))

    def _gap(self, spot: Point) -> float:
        return spot.distance(self._nearest.there) - self._nearest.mine.touching

    @cached_property
    def _approach(self) -> Path | None:
        """The walk to the nearest enemy, unless it is close enough to need no thought."""
        if self._gap(self._ways.start) <= self._reach + 1 or self._outlook.buried or not self._ways.regions:
            return None
        return self._ways.walk_to(self._outlook.beside(self._nearest, self._reach / 2))

    @cached_property
    def _shortfall(self) -> float:
        """From the end of the approach to the enemy."""
        gap = self._gap(self._approach[-1] if self._approach else self._ways.start)
        return gap + _NO_WAY_INCHES * max(0.0, gap - self._reach) * bool(self._approach)

    @cached_property
    def _walk_inches(self) -> float:
        return self._shortfall + (self._ways.cost_of(self._approach) if self._approach else 0.0)

    @cached_property
    def detour(self) -> float:
        """How much longer than a straight line the walk to the nearest enemy is."""
        return max(0.0, self._walk_inches - self._gap(self._ways.start))

    def _detour_from(self, step: Step) -> float:
        """Exact along the approach. Elsewhere it is never taken to be a shorter way than that."""
        gap, ways = self._gap(step.end), self._ways
        if step.to_go is not None:
            return max(0.0, step.to_go + self._shortfall - gap)
        if self.detour < _SLIGHT_INCHES or gap <= self._reach:
            return 0.0
        if step.choice.option != "walk" or self._outlook.footing.stride.hop_inches >= ways.inches:
            goal = step.end.step(step.end.bearing(self._nearest.there), gap - self._reach)
            return 0.0 if ways.clearance.is_clear(step.end, goal) else self.detour / 2
        return max(self.detour, self._walk_inches - ways.inches + _SLIGHT_INCHES - gap)

    def _set_steps(self) -> Iterator[Step | None]:
        """Those that are known to be legal: on to the enemy, out of harm's way, and below."""
        outlook, ways, nearest = self._outlook, self._ways, self._nearest
        if path := self._approach:
            yield ways.along(path)
            short = self._walk_inches - nearest.danger_gap - 0.2
            yield ways.along(path, short) if _SLIGHT_INCHES < short < ways.inches else None
            hindered = self.detour > _SLIGHT_INCHES
            if hindered or self._walk_inches > self._reach + ways.inches:
                yield from ways.shortcuts(outlook.beside(nearest, self._reach / 2), leaping=hindered)
        if outlook.safety:
            yield (step := ways.along(ways.walk_to(outlook.safety))) and step._replace(to_go=None)
            yield from ways.shortcuts(outlook.safety, leaping=True)
        yield from self._steps_below()

    def _steps_below(self) -> Iterator[Step]:
        outlook, ways, world = self._outlook, self._ways, self._world
        if tunnel := ways.regions.get("tunnel"):
            for standoff in outlook.footing.standoffs:
                digs = outlook.buried or standoff.mine.eruption > _WORTH_DIGGING
                if digs and (route := tunnel.route(world, standoff.there)):
                    yield Step(Choice("tunnel", route.way), route.way[-1])
        swim = ways.regions.get("swim")
        if swim and (self._nearest.mine.back.guns or world.has(swim.figure, Below)):
            field = ways.clearance.field
            wet = [way for way in swim.candidates(world) if field.terrain_at(way[-1]) is Terrain.DEEP]
            yield from (Step(Choice("swim", way), way[-1]) for way in wet)

    def _spots(self) -> Iterator[Point]:
        """At arm's length, at the edge of each range band, just out of danger, and all about."""
        outlook = self._outlook
        if not self._ways.inches:
            return
        attacks_next = outlook.turn.has_move and outlook.actions
        for standoff in outlook.footing.standoffs:
            mine = standoff.mine
            sides = 1 if not attacks_next else len(_AROUND) if mine.can_throw else 5
            yield from (outlook.beside(standoff, self._reach - 0.1, turned) for turned in _AROUND[:sides])
            if outlook.gassing and attacks_next:
                yield from (outlook.beside(standoff, cloud_inches(mine) - 0.1, it) for it in _AROUND[:3])
            bands = scale(self._world).bands[:3] if mine.guns and attacks_next else ()
            for gap in (*(inches + 0.4 - mine.touching for inches in bands), standoff.danger_gap + 0.1):
                yield from (outlook.beside(standoff, gap, turned) for turned in _AROUND[:3])
        yield from outlook.footing.best_spots(self._ways.inches, acting=bool(attacks_next))
        if not self._is_simple:
            yield from self._ways.spread()

    @property
    def _is_simple(self) -> bool:
        """One enemy, no blasts, no hazards, and either a plain way to it or no getting away from it."""
        outlook, mine = self._outlook, self._nearest.mine
        if len(outlook.matchups) > 1 or mine.guns or mine.back.guns or outlook.restless:
            return False
        gap = self._gap(self._ways.start)
        plain = gap + self._ways.inches <= self._nearest.danger_gap or gap > self._nearest.danger_gap
        return plain and not outlook.safety and not outlook.footing.perilous
