"""How far everywhere is from a goal, round the buildings. Rough, but one wave serves a whole army.

The grid is held as the bits of one integer, so each half inch of spreading is a few shifts.
"""

import math
from bisect import bisect_left
from collections.abc import Iterable, Iterator

import numpy as np

from game.field.battlefield import Battlefield
from game.field.geometry import Box, Point
from game.field.grid import NODES_PER_INCH, STEP, streets

_MOST_KEPT = 48


class Wavefront:
    def __init__(self, field: Battlefield, radius: float, goal: Box) -> None:
        mask = streets(field, radius)
        self._rows, self._columns = mask.shape
        if (Wavefront, radius) not in field.derived:
            packed = np.packbits(mask, bitorder="little").tobytes()
            field.derived[Wavefront, radius] = int.from_bytes(packed, "little")
        self._open: int = field.derived[Wavefront, radius]
        self._reached = [self._bits_in(goal) & self._open]  # after each step

    @classmethod
    def towards(cls, field: Battlefield, radius: float, goal: Box) -> "Wavefront":
        """One that is shared with other askers. The goal is grown to whole inches."""
        box = Box(math.floor(goal.west), math.floor(goal.north), math.ceil(goal.east), math.ceil(goal.south))
        kept: dict[tuple[float, Box], Wavefront] = field.derived.setdefault(Wavefront, {})
        if (radius, box) not in kept:
            if len(kept) >= _MOST_KEPT:
                kept.clear()
            kept[radius, box] = cls(field, radius, box)
        return kept[radius, box]

    def inches(self, spot: Point) -> float:
        """Infinite where there is no way."""
        return self._steps(self._nodes_round(spot)) * STEP

    def trail(self, spot: Point, inches: float) -> list[Point]:
        """About so much of the way from the spot, node by node. Empty where there is no way."""
        nodes, row = self._nodes_round(spot), self._columns
        if (steps := self._steps(nodes)) == math.inf:
            return []
        found = []
        for step in range(int(steps), max(-1, int(steps - inches * NODES_PER_INCH) - 1), -1):
            node = next(node for node in nodes if self._reached[step] >> node & 1)
            found.append(Point(node % row * STEP, node // row * STEP))
            nodes = [node + each for each in (1, -1, row, -row, row + 1, row - 1, 1 - row, -1 - row, 0)]
        return found

    def _steps(self, nodes: Iterable[int]) -> float:
        wanted, reached = sum(1 << node for node in nodes), self._reached
        while not reached[-1] & wanted:
            if not self._spread():
                return math.inf
        return bisect_left(reached, True, key=lambda bits: bool(bits & wanted))

    def _spread(self) -> bool:
        bits, row = self._reached[-1], self._columns
        across = (bits | bits << 1 | bits >> 1) & self._open
        # Diagonal steps on every other turn make the wave an octagon, which is near enough a circle.
        source = across if len(self._reached) % 2 else bits
        grown = (across | source << row | source >> row) & self._open
        if grown != bits:
            self._reached.append(grown)
        return bool(grown != bits)

    def _nodes_round(self, spot: Point) -> list[int]:
        return [
            row * self._columns + column
            for row, columns in self._spans(Box(*spot, *spot))
            for column in columns
        ]

    def _bits_in(self, box: Box) -> int:
        return sum(
            (1 << len(columns)) - 1 << row * self._columns + columns.start
            for row, columns in self._spans(box)
        )

    def _spans(self, box: Box) -> Iterator[tuple[int, range]]:
        west, north = (max(0, math.floor(edge * NODES_PER_INCH)) for edge in box[:2])
        east, south = (math.ceil(edge * NODES_PER_INCH) + 1 for edge in box[2:])
        return ((row, range(west, min(east, self._columns))) for row in range(north, min(south, self._rows)))
