"""Aims that are answered with a way across the table: the points to pass through, without the start."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from game.engine.decisions import Aim
from game.engine.world import Entity, World
from game.field.clearance import Clearance
from game.field.costs import Costs, Rates
from game.field.figures import position
from game.field.geometry import SLACK, Point
from game.field.paths import Path, Pathfinder

_SPREAD = [turn * math.tau / 12 for turn in range(12)]
_LEAST_INCHES = 0.05  # less than this is no move at all


class Route(NamedTuple):
    way: Path  # the answer to give
    cost: float
    beyond: Path = ()  # the rest of the way to a goal that is out of reach


class Region(Aim, frozen=True):
    figure: Entity
    allowance: float

    def route(self, world: World, goal: Point) -> Route | None:
        """The legal answer that comes nearest to what somebody pointed at."""
        raise NotImplementedError

    def reach(self, world: World) -> list[Point]:
        """The legal ends, half an inch apart."""
        raise NotImplementedError

    def origin(self, world: World) -> Point:
        return position(world, self.figure)

    def candidates(self, world: World) -> Sequence[Path]:
        start = self.origin(world)
        goals = [start.step(bearing, self.allowance * share) for share in (1, 0.5) for bearing in _SPREAD]
        return [route.way for goal in goals if (route := self.route(world, goal))]


class Walk(Region, frozen=True):
    """Any path on which the base overlaps nothing, paid for at each terrain's rate."""

    rates: Rates

    def refusal(self, world: World, value: Any) -> str:
        if not _is_way(value):
            return "A walk needs a path"
        clearance, path = Clearance.of(world, self.figure), (self.origin(world), *value)
        if not all(clearance.on_table(point) for point in value):
            return "That leaves the table"
        if any(clearance.contact(start, end) for start, end in pairwise(path)):
            return "Something is in the way"
        if Costs(clearance.field, self.rates).of_path(path) > self.allowance + SLACK:
            return "That is too far"
        return ""

    def route(self, world: World, goal: Point) -> Route | None:
        finder = self.pathfinder(world)
        whole = finder.route(goal)
        path = finder.costs.cut(whole, self.allowance)
        if finder.start.distance(path[-1]) < _LEAST_INCHES:
            return None
        return Route(path[1:], finder.costs.of_path(path), () if path == whole else whole[len(path) - 1 :])

    def reach(self, world: World) -> list[Point]:
        return self.pathfinder(world).reach(self.allowance)

    def pathfinder(self, world: World) -> Pathfinder:
        finders, key = world.cache(_Pathfinders), (self.figure, self.rates)
        clearance, start = Clearance.of(world, self.figure), self.origin(world)
        if key not in finders or (finders[key].clearance, finders[key].start) != (clearance, start):
            finders[key] = Pathfinder(clearance, self.rates, start)
        return finders[key]


class _Pathfinders(dict[tuple[Entity, Rates], Pathfinder]):
    pass


class Hop(Region, frozen=True):
    """A straight line over everything, to a spot where the base fits."""

    def lands(self, clearance: Clearance, spot: Point) -> bool:
        return clearance.fits(spot)

    def refusal(self, world: World, value: Any) -> str:
        if not _is_way(value) or len(value) != 1:
            return "That needs one spot"
        if self.origin(world).distance(value[0]) > self.allowance + SLACK:
            return "That is too far"
        return "" if self.lands(Clearance.of(world, self.figure), value[0]) else "There is no room there"

    def route(self, world: World, goal: Point) -> Route | None:
        start, clearance = self.origin(world), Clearance.of(world, self.figure)
        spot = start.step(start.bearing(goal), min(self.allowance, start.distance(goal)))
        if not self.lands(clearance, spot):
            spot = min(self._spots(start, clearance, near=spot), key=spot.distance, default=start)
        if start.distance(spot) < _LEAST_INCHES:
            return None
        return Route((spot,), start.distance(spot))

    def reach(self, world: World) -> list[Point]:
        start = self.origin(world)
        return self._landings(start, Clearance.of(world, self.figure), start, self.allowance)

    def _spots(self, start: Point, clearance: Clearance, near: Point) -> list[Point]:
        for inches in (1.0, 2.5, 2 * self.allowance):
            if spots := self._landings(start, clearance, near, inches):
                return spots
        return []

    def _landings(self, start: Point, clearance: Clearance, centre: Point, inches: float) -> list[Point]:
        span = range(-math.ceil(inches * 2), math.ceil(inches * 2) + 1)
        column, row = round(centre.x * 2), round(centre.y * 2)
        spots = (Point((column + across) / 2, (row + down) / 2) for down in span for across in span)
        return [
            spot for spot in spots if start.distance(spot) <= self.allowance and self.lands(clearance, spot)
        ]


def _is_way(value: object) -> bool:
    if not isinstance(value, tuple) or not value:
        return False
    return all(isinstance(point, Point) and math.isfinite(point.x + point.y) for point in value)
