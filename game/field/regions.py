"""Aims that are answered with a way across the table: the points to pass through, without the start."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Any, ClassVar, NamedTuple

import numpy as np

from game.engine.decisions import Aim
from game.engine.dice import Dice
from game.engine.world import Entity, World
from game.field.clearance import Clearance
from game.field.costs import Costs, Rates
from game.field.figures import position
from game.field.geometry import SLACK, Point
from game.field.grid import Mask, nodes_outward, nodes_within, streets
from game.field.paths import Path, Pathfinder

_SPREAD = [turn * math.tau / 12 for turn in range(12)]
_LEAST_INCHES = 0.05  # less than this is no move at all


class Route(NamedTuple):
    way: Path  # the answer to give
    cost: float
    beyond: Path = ()  # from the end of the way on to a goal that is out of reach


class Region(Aim, frozen=True):
    figure: Entity
    allowance: float
    treads: ClassVar[bool] = False  # whether the figure is on the ground all the way
    perches: ClassVar[bool] = False  # whether it may end on a roof

    def route(self, world: World, goal: Point) -> Route | None:
        """The legal answer that comes nearest to what somebody pointed at."""
        raise NotImplementedError

    def reach(self, world: World) -> list[Point]:
        """The legal ends, half an inch apart."""
        raise NotImplementedError

    def clearance(self, world: World) -> Clearance:
        """What is in the figure's way."""
        return Clearance.of(world, self.figure)

    def origin(self, world: World) -> Point:
        return position(world, self.figure)

    def candidates(self, world: World) -> Sequence[Path]:
        return list(dict.fromkeys(self._ways_towards(world, self._all_round(world))))

    def sample(self, world: World, dice: Dice) -> Path | None:
        for goal in dice.dealt(self._all_round(world)):
            for way in dice.dealt(list(self._ways_towards(world, [goal]))):
                if not self.refusal(world, way):  # a subclass may have stricter terms, and its own candidates
                    return way
        return next(dice.dealt(self.candidates(world)), None)

    def _all_round(self, world: World) -> list[Point]:
        start = self.origin(world)
        return [start.step(bearing, self.allowance * share) for share in (1, 0.5) for bearing in _SPREAD]

    def _ways_towards(self, world: World, goals: list[Point]) -> Iterable[Path]:
        return (route.way for goal in goals if (route := self.route(world, goal)))


class Walk(Region, frozen=True):
    """Any path on which the base overlaps nothing, paid for at each terrain's rate."""

    rates: Rates
    treads: ClassVar[bool] = True

    def refusal(self, world: World, value: Any) -> str:
        if not is_way(value):
            return "A walk needs a path"
        clearance, path = self.clearance(world), (self.origin(world), *value)
        if not all(clearance.on_table(point) for point in value):
            return "That leaves the table"
        if not all(clearance.is_clear(start, end) for start, end in pairwise(path)):
            return "Something is in the way"
        if Costs(clearance.field, self.rates).of_path(path) > self.allowance + SLACK:
            return "That is too far"
        return ""

    def route(self, world: World, goal: Point) -> Route | None:
        finder = self.pathfinder(world)
        whole = finder.route(goal, self.allowance)
        path = finder.costs.cut(whole, self.allowance)
        if finder.start.distance(path[-1]) < _LEAST_INCHES:
            return None
        passed = len(path) if path[-1] == whole[len(path) - 1] else len(path) - 1
        beyond = () if path == whole else (path[-1], *whole[passed:])
        return Route(path[1:], finder.costs.of_path(path), beyond)

    def _ways_towards(self, world: World, goals: list[Point]) -> Iterable[Path]:
        finder = self.pathfinder(world)
        paths = (finder.towards(goal, self.allowance) for goal in goals)
        return (path[1:] for path in paths if finder.start.distance(path[-1]) >= _LEAST_INCHES)

    def reach(self, world: World) -> list[Point]:
        return self.pathfinder(world).reach(self.allowance)

    def pathfinder(self, world: World) -> Pathfinder:
        finders, key = world.cache(_Pathfinders), (self.figure, self.rates)
        clearance, start = self.clearance(world), self.origin(world)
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
        if not is_way(value) or len(value) != 1:
            return "That needs one spot"
        if self.origin(world).distance(value[0]) > self.allowance + SLACK:
            return "That is too far"
        return "" if self.lands(self.clearance(world), value[0]) else "There is no room there"

    def route(self, world: World, goal: Point) -> Route | None:
        start, clearance = self.origin(world), self.clearance(world)
        spot = start.step(start.bearing(goal), min(self.allowance, start.distance(goal)))
        if not self.lands(clearance, spot):
            nodes = nodes_outward(self._possible(clearance), spot, start.distance(spot) + self.allowance)
            in_range = (node for node in nodes if start.distance(node) <= self.allowance)
            spot = next((node for node in in_range if self.lands(clearance, node)), start)
        if start.distance(spot) < _LEAST_INCHES:
            return None
        return Route((spot,), start.distance(spot))

    def reach(self, world: World) -> list[Point]:
        clearance = self.clearance(world)
        nodes = nodes_within(self._possible(clearance), self.origin(world), self.allowance)
        return [node for node in nodes if self.lands(clearance, node)]

    def _possible(self, clearance: Clearance) -> Mask:
        """The nodes worth trying. A subclass with its own test may land on roofs."""
        nodes = streets(clearance.field, clearance.radius)
        return nodes if type(self).lands is Hop.lands else np.ones_like(nodes)


def is_way(value: object) -> bool:
    if not isinstance(value, tuple) or not value:
        return False
    return all(isinstance(point, Point) and all(map(_is_coordinate, point)) for point in value)


def _is_coordinate(value: object) -> bool:
    return isinstance(value, int | float) and math.isfinite(value)
