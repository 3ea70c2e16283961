"""Dijkstra's search over the grid. It goes on from where it stopped, and only as far as it is asked."""

import heapq
import math
from bisect import bisect_right
from collections.abc import Collection, Iterable

import numpy as np

from game.field.clearance import Clearance
from game.field.costs import Costs
from game.field.geometry import SLACK, Point
from game.field.grid import NODES_PER_INCH, STEP, streets

Node = int  # row * columns + column
START: Node = -1  # where the base stands, which is seldom on the grid

_DIAGONAL = STEP * math.sqrt(2)


class Flood:
    """Nodes are settled in one fixed order, so no answer depends on what was asked before."""

    def __init__(self, clearance: Clearance, costs: Costs, start: Point) -> None:
        self._clearance, self._rates, self._start = clearance, costs.node_rates, start
        mask = streets(clearance.field, clearance.radius)
        self._columns: int = mask.shape[1]
        self._open = bytearray(mask.tobytes())
        for disc in clearance.others:
            # Grown so that the line between two open nodes cannot cut the circle.
            self._close(disc.centre, math.hypot(clearance.radius + disc.radius, _DIAGONAL / 2))
        self.settled: list[Node] = []  # cheapest first
        self.rank: dict[Node, int] = {}  # each one's place in that list
        self.cost = {node: costs.of_line(start, self.point(node)) for node in self.doors(start)}
        self._before = dict.fromkeys(self.cost, START)
        self._frontier = sorted((cost, node) for node, cost in self.cost.items())
        self._xs = self._ys = np.empty(0)

    def point(self, node: Node) -> Point:
        if node == START:
            return self._start
        row, column = divmod(node, self._columns)
        return Point(column * STEP, row * STEP)

    def doors(self, spot: Point) -> list[Node]:
        """The open nodes close by that are a clear straight line from the spot."""
        column, row = round(spot.x * NODES_PER_INCH), round(spot.y * NODES_PER_INCH)
        for steps in (0, 1, 3) if spot == (column * STEP, row * STEP) else (1, 3):
            doors = [
                node
                for node in self._around(column, row, steps)
                if self._open[node] and self._clearance.is_clear(spot, self.point(node))
            ]
            if doors:
                break
        return doors

    def bend_before(self, node: Node) -> Node:
        """Where the cheapest way to a settled node last changed direction."""
        before = self._before
        bend = before[node]
        step = node - bend
        while bend != START and before[bend] != START and bend - before[bend] == step:
            bend = before[bend]
        return bend

    def count_within(self, budget: float) -> int:
        """How many nodes cost no more than the budget. They are the first so many of those settled."""
        self.spread(budget, 0)
        return bisect_right(self.settled, budget, key=self.cost.__getitem__)

    def nearest(self, goal: Point, among: int) -> Node:
        """Of the start and the first so many nodes settled, the nearest to the goal."""
        if len(self._xs) < min(among, len(self.settled)):
            rows, columns = np.divmod(self.settled, self._columns)
            self._xs, self._ys = columns * STEP, rows * STEP
        squares = (self._xs[:among] - goal.x) ** 2 + (self._ys[:among] - goal.y) ** 2
        nodes = [START, self.settled[squares.argmin()]] if len(squares) else [START]
        return min(nodes, key=lambda node: self.point(node).distance(goal))

    def spread(self, budget: float, count: int, until: Collection[Node] = ()) -> None:
        """Settle all that the budget pays for and at least so many nodes, or stop at one of `until`."""
        grid, rates, costs, before, row = self._open, self._rates, self.cost, self._before, self._columns
        frontier, settled, rank = self._frontier, self.settled, self.rank
        # Each step, the cell whose rate it pays, its length, and two nodes that must be open beside it.
        steps = [(step, min(step, 0), STEP, 0, 0) for step in (1, -1, row, -row)] + [
            (across + down, min(across, 0) + min(down, 0), _DIAGONAL, across, down)
            for across in (1, -1)
            for down in (row, -row)
        ]
        done = any(node in rank for node in until)
        while not done and frontier and (frontier[0][0] <= budget or len(settled) < count):
            cost, node = heapq.heappop(frontier)
            if node in rank:
                continue
            rank[node], done = len(settled), node in until
            settled.append(node)
            for step, cell, inches, left, right in steps:
                onward = node + step
                if grid[onward] and onward not in rank and grid[node + left] and grid[node + right]:
                    total = cost + inches * rates[node + cell]
                    if onward not in costs or total < costs[onward] - SLACK:
                        costs[onward], before[onward] = total, node
                        heapq.heappush(frontier, (total, onward))

    def _around(self, column: int, row: int, steps: int) -> Iterable[Node]:
        rows = range(max(0, row - steps), min(len(self._open) // self._columns, row + steps + 1))
        columns = range(max(0, column - steps), min(self._columns, column + steps + 1))
        return (down * self._columns + across for down in rows for across in columns)

    def _close(self, centre: Point, inches: float) -> None:
        column, row = round(centre.x * NODES_PER_INCH), round(centre.y * NODES_PER_INCH)
        for node in self._around(column, row, math.ceil(inches * NODES_PER_INCH)):
            if self._open[node] and self.point(node).distance(centre) <= inches:
                self._open[node] = False
