"""What a straight walk costs, square by square."""

import math
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise

import numpy as np

from game.field.battlefield import Battlefield
from game.field.city import Terrain
from game.field.geometry import Point
from game.field.grid import NODES_PER_INCH

# The allowance that an inch uses, for each terrain on which that is not 1.
Rates = tuple[tuple[Terrain, float], ...]

# A border belongs to the square south or east of it. So does a line that only rounding error takes off it.
_BORDER = 1e-9


class _Squares:
    """The rate of every square of one city."""

    def __init__(self, field: Battlefield, rates: Rates) -> None:
        table = dict(rates)
        self.rates = [table.get(terrain, 1.0) for terrain in field.terrain]
        self._array = np.array(self.rates, float).reshape(field.depth, field.width)
        self.cheapest = float(self._array.min())
        # For each corner, how many squares north-west of it have a rate other than 1.
        unusual = np.pad(self._array != 1, (1, 0))
        self.unusual_before: list[list[int]] = unusual.cumsum(0).cumsum(1).tolist()

    @cached_property
    def by_node(self) -> list[float]:
        cells = self._array.repeat(NODES_PER_INCH, 0).repeat(NODES_PER_INCH, 1)
        rates: list[float] = np.pad(cells, (0, 1), "edge").ravel().tolist()
        return rates


class Costs:
    def __init__(self, field: Battlefield, rates: Rates) -> None:
        key = _Squares, rates
        if key not in field.derived:
            field.derived[key] = _Squares(field, rates)
        self._squares: _Squares = field.derived[key]
        self._width, self._depth = field.width, field.depth
        self.cheapest_rate: float = self._squares.cheapest

    @property
    def node_rates(self) -> list[float]:
        """The rate just south-east of each node of the grid, row by row."""
        return self._squares.by_node

    def rate(self, point: Point) -> float:
        return self._rate_at(*point)

    def of_line(self, start: Point, end: Point) -> float:
        if self._is_plain(start, end):
            return start.distance(end)
        return sum((last - first) * rate for first, last, rate in self.stretches(start, end))

    def of_path(self, path: tuple[Point, ...]) -> float:
        return sum(self.of_line(start, end) for start, end in pairwise(path))

    def cut(self, path: tuple[Point, ...], allowance: float) -> tuple[Point, ...]:
        """As much of the path as the allowance pays for."""
        for leg, (start, end) in enumerate(pairwise(path)):
            for first, last, rate in self.stretches(start, end):
                if (last - first) * rate > allowance + _BORDER:
                    if (inches := first + allowance / rate) <= _BORDER:
                        return path[: leg + 1]
                    return (*path[: leg + 1], start.blend(end, inches / start.distance(end)))
                allowance -= (last - first) * rate
        return path

    def inches_at_par(self, path: tuple[Point, ...]) -> float | None:
        """How far the path goes before it first meets a terrain that has a rate, if it does."""
        inches = 0.0
        for start, end in pairwise(path):
            for first, last, rate in self.stretches(start, end):
                if rate != 1 and last - first > _BORDER:
                    return inches + first
            inches += start.distance(end)
        return inches if self.rate(path[-1]) != 1 else None

    def _square(self, x: float, y: float) -> tuple[int, int]:
        column, row = int(x + _BORDER), int(y + _BORDER)
        if 0 <= column < self._width and 0 <= row < self._depth:
            return column, row
        return min(max(column, 0), self._width - 1), min(max(row, 0), self._depth - 1)

    def _rate_at(self, x: float, y: float) -> float:
        column, row = self._square(x, y)
        return self._squares.rates[row * self._width + column]

    def _is_plain(self, start: Point, end: Point) -> bool:
        """Whether every square in the box round the line has a rate of 1."""
        (west, north), (east, south) = self._square(*start), self._square(*end)
        if west > east:
            west, east = east, west
        if north > south:
            north, south = south, north
        above, below = self._squares.unusual_before[north], self._squares.unusual_before[south + 1]
        return below[east + 1] - below[west] == above[east + 1] - above[west]

    def stretches(self, start: Point, end: Point) -> Iterator[tuple[float, float, float]]:
        """The inches along the line at which each stretch at one rate begins and ends, and that rate."""
        length = start.distance(end)
        if self._is_plain(start, end):
            yield 0.0, length, 1.0
            return
        shares = [0.0, 1.0]
        for first, last in zip(start, end, strict=True):
            borders = range(math.floor(min(first, last)) + 1, math.ceil(max(first, last)))
            shares += [(border - first) / (last - first) for border in borders]
        (x, y), across, down = start, end.x - start.x, end.y - start.y
        for enters, leaves in pairwise(sorted(shares)):
            middle = (enters + leaves) / 2
            yield enters * length, leaves * length, self._rate_at(x + across * middle, y + down * middle)
