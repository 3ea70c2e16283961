"""Finds the way round buildings. Movement is continuous: the grid only suggests a path to pull taut."""

from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from game.field.clearance import Clearance
from game.field.costs import Costs, Rates
from game.field.flood import START, Flood, Node
from game.field.geometry import SLACK, Point
from game.field.grid import STEP, nodes_within, streets

_GRID_ERROR = 1.09  # the most by which steps in eight directions overstate a straight line
_HORIZON_NODES = (
    8000  # how far past the allowance a search goes: about 26 inches in the open, more in streets
)
_SLIDES = (1 / 8, 1 / 4, 1 / 2, 1)  # shares of a leg by which a corner may slide along it

Path = tuple[Point, ...]


def length_of(path: Path) -> float:
    return sum(start.distance(end) for start, end in pairwise(path))


def split_at(path: Path, inches: float) -> tuple[Path, Path]:
    for leg, (start, end) in enumerate(pairwise(path)):
        if inches < start.distance(end):
            middle = start.blend(end, max(0.0, inches) / start.distance(end))
            return (*path[: leg + 1], middle), (middle, *path[leg + 1 :])
        inches -= start.distance(end)
    return path, path[-1:]


class _Taut(NamedTuple):
    cost: float
    path: Path
    anchor: Node  # where its last leg begins


class Pathfinder:
    """Every way that one base can walk from one spot. It searches only as far as it has been asked."""

    def __init__(self, clearance: Clearance, rates: Rates, start: Point) -> None:
        self.clearance, self.start = clearance, start
        self.costs = Costs(clearance.field, rates)
        self._pulled = {START: _Taut(0.0, (start,), START)}

    def route(self, goal: Point, allowance: float = 0.0) -> Path:
        """A cheap path to the goal, or to as near it as the base can get.

        It may cost more than the allowance, which is only the least distance that is searched.
        """
        goal = self.clearance.closest_fit(self.clearance.onto_table(goal)) or self.start
        if self._is_best_straight(goal):
            return self.start, goal
        flood, budget = self._flood, self._budget(allowance)
        doors = flood.doors(goal)
        flood.spread(budget, _HORIZON_NODES, until=doors)
        door = min((door for door in doors if door in flood.rank), key=flood.rank.__getitem__, default=None)
        ways: list[Path] = []
        if self.clearance.is_clear(self.start, goal):
            ways.append((self.start, goal))
        if door is not None and (flood.rank[door] < _HORIZON_NODES or flood.cost[door] <= budget):
            taut = self._taut(door)
            ways.append(self._tightened((taut if taut.path[-1] == goal else self._pull(door, goal)).path))
        if ways:
            return min(ways, key=self.costs.of_path)
        return self._taut(flood.nearest(goal, max(_HORIZON_NODES, flood.count_within(budget)))).path

    def towards(self, goal: Point, allowance: float) -> Path:
        """A quicker, rougher route: as near to the goal as the allowance gets, with no thought of later."""
        if not self._is_best_straight(goal):
            node = self._flood.nearest(goal, self._flood.count_within(self._budget(allowance)))
            if node != START:
                return self.costs.cut(self._taut(node).path, allowance)
            if contact := self.clearance.contact(self.start, goal):  # there is room for less than a step
                goal = self.start.blend(goal, contact.share)
        return self.costs.cut((self.start, goal), allowance)

    def reach(self, allowance: float) -> list[Point]:
        """The grid's spots that the allowance gets the base to. Beside costly ground it may miss a few."""
        flood = self._flood
        count = flood.count_within(self._budget(allowance))
        searched = {flood.point(node): node for node in flood.settled[:count]}
        nodes = streets(self.clearance.field, self.clearance.radius)
        inches = allowance / self.costs.cheapest_rate + SLACK / 2
        return [
            spot
            for spot in nodes_within(nodes, self.start, inches)
            if self._affords(spot, searched.get(spot), allowance)
        ]

    @cached_property
    def _flood(self) -> Flood:
        return Flood(self.clearance, self.costs, self.start)

    def _budget(self, allowance: float) -> float:
        """The most that the grid charges for a spot that a taut path can afford."""
        return allowance * _GRID_ERROR + STEP

    def _affords(self, spot: Point, node: Node | None, allowance: float) -> bool:
        if node is not None and self._flood.cost[node] <= allowance:
            return True
        allowance += SLACK / 2
        # A straight line may slip through a gap, or past costly ground, where the grid cannot.
        if self.clearance.is_clear(self.start, spot) and self.costs.of_line(self.start, spot) <= allowance:
            return True
        if node is None:
            return False
        cost, path, _ = self._taut(node)
        return cost <= allowance or self.costs.of_path(self._tightened(path)) <= allowance

    def _is_best_straight(self, goal: Point) -> bool:
        if not self.clearance.is_clear(self.start, goal):
            return False
        least = self.start.distance(goal) * self.costs.cheapest_rate
        return self.costs.of_line(self.start, goal) <= least + SLACK / 2

    def _taut(self, node: Node) -> _Taut:
        """The grid's way to a node, pulled taut. Ways share their beginnings, so each bend is pulled once."""
        bends = [node]
        while bends[-1] not in self._pulled:
            bends.append(self._flood.bend_before(bends[-1]))
        for bend, following in pairwise(reversed(bends)):
            self._pulled[following] = self._pull(bend, self._flood.point(following))
        return self._pulled[node]

    def _pull(self, bend: Node, end: Point) -> _Taut:
        """Go on from a bend to an end in clear sight of it, cutting the corner if that costs no more."""
        anchors = [bend]
        while anchors[-1] != self._pulled[bend].anchor:
            anchors.append(self._flood.bend_before(anchors[-1]))
        ways = []
        for anchor in reversed(anchors):
            cost, path, _ = self._pulled[anchor]
            ways.append(_Taut(cost + self.costs.of_line(path[-1], end), (*path, end), anchor))
        # Rounded, so that of two ways along the same line the one with fewer corners comes first.
        ways.sort(key=lambda way: round(way.cost, 9))
        return next(way for way in ways if way.anchor == bend or self.clearance.is_clear(*way.path[-2:]))

    def _tightened(self, path: Path) -> Path:
        """Slide each corner off the grid, along one of its legs and then the other, while that saves cost."""
        done = [path[0]]
        for corner, following in pairwise(path[1:]):
            corner = self._slid(corner, following, done[-1])
            if corner != following and (corner := self._slid(corner, done[-1], following)) != done[-1]:
                done.append(corner)
        return (*done, path[-1])

    def _slid(self, corner: Point, towards: Point, other: Point) -> Point:
        cost, best = self.costs.of_line, corner
        least = cost(other, corner) + cost(corner, towards)
        for share in _SLIDES:
            moved = corner.blend(towards, share)
            if not self.clearance.is_clear(other, moved):
                break
            if (total := cost(other, moved) + cost(moved, towards)) < least - SLACK:
                best, least = moved, total
        return best
