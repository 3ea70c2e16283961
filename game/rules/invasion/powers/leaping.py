"""Leaping: a walk in which one straight leg is a jump."""

import math
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from game.engine.requests import Offer, Rule
from game.engine.world import Entity, World
from game.field.clearance import Clearance
from game.field.costs import Costs, Rates
from game.field.geometry import SLACK, Box, Point
from game.field.paths import Path, Pathfinder
from game.field.regions import Region, Route, Walk, is_way
from game.rules.cast import on_table
from game.rules.events import Gait
from game.rules.hooks import Owned, Power
from game.rules.invasion.hooks import POWERS, Doubts, TurnOffers
from game.rules.invasion.moves import Mode, Move, hop, move_offer, walk, walk_region
from game.rules.invasion.scale import scale
from game.rules.looks import Part
from game.systems.intents import arc

_LEAP_SPEED = 14.0  # inches a second
_BEARINGS = [turn * math.tau / 8 for turn in range(8)]

LEAPING = POWERS.add(Power("INV-power-leaping", "Leaping", levels=4, part=Part.SPRINGS))


class _Jump(NamedTuple):
    path: Path  # from the start, by the take-off, to the landing
    cost: float
    onward: Pathfinder


class _Jumps(dict[Region, tuple[Pathfinder, list[_Jump]]]):
    pass


class Leap(Region, frozen=True):
    """The jump is whichever leg of the way has most need of it."""

    rates: Rates
    span_inches: int

    @property
    def _on_foot(self) -> Walk:
        return Walk(self.figure, self.allowance, self.rates)

    def jump_in(self, world: World, way: Path) -> int | None:
        clearance = Clearance.of(world, self.figure)
        costs = Costs(clearance.field, self.rates)
        needs = {
            leg: (not clearance.is_clear(start, end), round(costs.of_line(start, end) - inches, 6), inches)
            for leg, (start, end) in enumerate(pairwise((self.origin(world), *way)))
            if (inches := start.distance(end)) <= self.span_inches + SLACK and clearance.fits(end)
        }
        return max(needs, key=needs.__getitem__, default=None)

    def refusal(self, world: World, value: Any) -> str:
        if not is_way(value):
            return "A leap needs a path"
        clearance = Clearance.of(world, self.figure)
        if not all(clearance.on_table(point) for point in value):
            return "That leaves the table"
        costs, jump, cost = Costs(clearance.field, self.rates), self.jump_in(world, value), 0.0
        for leg, (start, end) in enumerate(pairwise((self.origin(world), *value))):
            if leg != jump and not clearance.is_clear(start, end):
                return f"Something is in the way that one leap of {self.span_inches} in cannot clear"
            cost += start.distance(end) if leg == jump else costs.of_line(start, end)
        return "That is too far" if cost > self.allowance + SLACK else ""

    def route(self, world: World, goal: Point) -> Route | None:
        finder = self._on_foot.pathfinder(world)
        walked = _Jump((finder.start,), 0.0, finder)
        aimed = self._jumps_along(finder, finder.start.bearing(goal), finder.start.distance(goal))
        jumps = [*aimed, *self._jumps(world)]
        best, least = None, (math.inf, math.inf)
        for jump in (walked, *sorted(jumps, key=lambda jump: jump.cost + jump.path[-1].distance(goal))):
            if not least[0] and jump.cost + jump.path[-1].distance(goal) >= least[1]:
                break
            left, costs = self.allowance - jump.cost, jump.onward.costs
            whole = jump.onward.route(goal, left)
            if (score := (round(whole[-1].distance(goal), 3), jump.cost + costs.of_path(whole))) < least:
                path = costs.cut(whole, left)
                way = tuple(dict.fromkeys((*jump.path, *path)))[1:]
                if way and not self.refusal(world, way):
                    beyond = () if path == whole else (path[-1], *whole[max(1, len(path) - 1) :])
                    best, least = Route(way, jump.cost + costs.of_path(path), beyond), score
        return best

    def reach(self, world: World) -> list[Point]:
        spots = dict.fromkeys(self._on_foot.reach(world))
        for jump in self._jumps(world):
            spots.update(dict.fromkeys(jump.onward.reach(self.allowance - jump.cost)))
        return list(spots)

    def _ways_towards(self, world: World, goals: list[Point]) -> Iterable[Path]:
        ways = (jump.path[1:] for jump in self._jumps(world))
        return [way for way in ways if not self.refusal(world, way)] or self._on_foot.candidates(world)

    def _jumps(self, world: World) -> list[_Jump]:
        """Those that could beat walking: across narrow buildings, and over what lies straight ahead."""
        finder, known = self._on_foot.pathfinder(world), world.cache(_Jumps)
        if self not in known or known[self][0] is not finder:
            ahead = (
                jump for bearing in _BEARINGS for jump in self._jumps_along(finder, bearing, self.allowance)
            )
            known[self] = finder, [*self._jumps_across(finder), *ahead]
        return known[self][1]

    def _jumps_across(self, finder: Pathfinder) -> Iterator[_Jump]:
        start, clearance = finder.start, finder.clearance
        for building in clearance.field.near(Box.around(start, start, self.allowance)).values():
            x, y = building.footprint.nearest(start)
            west, north, east, south = building.footprint.grown(clearance.radius, clearance.radius)
            for sides in ((Point(west, y), Point(east, y)), (Point(x, north), Point(x, south))):
                take_off, landing = sorted(sides, key=start.distance)
                inches = take_off.distance(landing)
                if inches <= min(self.span_inches, self.allowance - start.distance(take_off)) + SLACK:
                    run = finder.route(take_off, self.allowance)
                    yield from self._jump(finder, run, landing) if run[-1] == take_off else ()

    def _jumps_along(self, finder: Pathfinder, bearing: float, inches: float) -> Iterator[_Jump]:
        """A straight run to the first obstacle or slow ground, and the longest jump from there."""
        start, inches = finder.start, min(inches, self.allowance)
        end = start.step(bearing, inches)
        contact, slowed = finder.clearance.contact(start, end), finder.costs.inches_at_par((start, end))
        run = min(inches * contact.share if contact else inches, inches if slowed is None else slowed)
        if run < inches:
            take_off = start.step(bearing, run)
            landing = take_off.step(bearing, min(self.span_inches, inches - run))
            yield from self._jump(finder, (start, take_off), landing)

    def _jump(self, finder: Pathfinder, run: Path, landing: Point) -> Iterator[_Jump]:
        cost = finder.costs.of_path(run) + run[-1].distance(landing)
        if cost <= self.allowance + SLACK and finder.clearance.fits(landing):
            path = tuple(dict.fromkeys((*run, landing)))
            yield _Jump(path, min(cost, self.allowance), Pathfinder(finder.clearance, self.rates, landing))


def _leap(world: World, move: Move) -> Rule[None]:
    figure, way = move.figure, move.way
    assert isinstance(move.region, Leap)
    jump = move.region.jump_in(world, way)
    if run_up := way[:jump]:
        yield from walk(world, move._replace(way=run_up))
        move = move._replace(reasons=())
    if jump is not None and on_table(world, figure):
        course = arc(world, figure, way[jump], _LEAP_SPEED)
        yield from hop(world, move._replace(way=(way[jump],)), Gait.LEAP, LEAPING.rule, course)
        if (rest := way[jump + 1 :]) and on_table(world, figure):
            yield from walk(world, Move(move.region, rest, ()))


@LEAPING.answers(TurnOffers)
def offer_to_leap(world: World, springs: Owned, _: TurnOffers) -> Iterator[Offer]:
    def region(world: World, figure: Entity) -> Leap:
        on_foot = walk_region(world, figure)
        return Leap(figure, on_foot.allowance, on_foot.rates, min(springs.level, scale(world).highest_level))

    yield move_offer(world, springs.owner, Mode("leap", "Leap", LEAPING.rule, region, _leap))


@LEAPING.answers(Doubts)
def doubt_span(world: World, springs: Owned, _: Doubts) -> Iterator[str]:
    if springs.level < 3:
        yield "A base is 2 inches wide, so Leaping clears no building below level 3."
