"""The streets round two monsters, as spots a base's radius apart: what walk, and what walls, lie between."""

import math
from functools import cached_property
from itertools import product

import numpy as np
from numpy.typing import NDArray

from game.ai.crossings import crossings
from game.field.battlefield import Battlefield
from game.field.costs import Costs, Rates
from game.field.geometry import Box, Point
from game.field.grid import NODES_PER_INCH, streets

Floats = NDArray[np.float32]
Flags = NDArray[np.bool_]
Indices = NDArray[np.intp]

_RADII, _DRIFT_RADII = 17, 4  # its own radius, and the steps in which it follows a fight
_LONGEST_WALK = 8
_FAR = np.float32(999)
# With a knight's moves, a way over the grid is within 3% of the true one. Double steps save passes.
_STRIDES = [(x, y) for x, y in product(range(-2, 3), repeat=2) if 0 < abs(x) + abs(y) < 4]
_GRAZE = 0.01


class Arena:
    def __init__(self, field: Battlefield, radius: float, centre: Point) -> None:
        self.field, self.radius, self._open = field, radius, streets(field, radius)
        self._pitch = round(radius * NODES_PER_INCH)
        down, across = (self._pitch * each for each in self._open[:: self._pitch, :: self._pitch].nonzero())
        xs, ys = across / NODES_PER_INCH, down / NODES_PER_INCH
        near = (xs - centre.x) ** 2 + (ys - centre.y) ** 2 <= (_RADII * radius) ** 2
        self._down, self._across = down[near], across[near]
        self.xs, self.ys = xs[near].astype(np.float32), ys[near].astype(np.float32)
        self.sparse: Flags = (self._down + self._across) // self._pitch % 2 == 0  # every other spot
        self._walks: dict[Rates, Floats] = {}

    @classmethod
    def around(cls, field: Battlefield, radius: float, middle: Point) -> "Arena":
        """The last one serves until the fight moves on or a building falls."""
        step = _DRIFT_RADII * radius
        key = radius, Point(*(step * round(each / step) for each in middle))
        if field.derived.get(cls, (None,))[0] != key:
            field.derived[cls] = key, cls(field, *key)
        arena: Arena = field.derived[cls][1]
        return arena

    def has_spot_by(self, point: Point) -> bool:
        return bool((self.inches_from(point) <= 2 * self.radius).any())

    def spot(self, index: int) -> Point:
        return Point(self.xs.item(index), self.ys.item(index))

    def inches_from(self, spot: Point) -> Floats:
        return _length(self.xs - spot.x, self.ys - spot.y)

    @cached_property
    def inches(self) -> Floats:
        """Between each pair of spots, as the crow flies."""
        return _length(self.xs - self.xs[:, None], self.ys - self.ys[:, None])

    def walks(self, rates: Rates) -> Floats:
        """Between each pair of spots. One that is longer than any move may be left at any higher figure."""
        if rates not in self._walks:
            rate = np.array(Costs(self.field, rates).node_rates, np.float32).reshape(self._open.shape)
            rate = rate[self._down, self._across]
            costs = np.full_like(self.inches, _FAR)
            np.fill_diagonal(costs, 0)
            for _ in range(math.ceil(_LONGEST_WALK / self.radius / 2)):
                for inches, onward in self._strides:
                    np.minimum(
                        costs, costs[onward] + (inches * (rate + rate[onward]) / 2)[:, None], out=costs
                    )
            self._walks[rates] = costs
        return self._walks[rates]

    @cached_property
    def _strides(self) -> list[tuple[float, Indices]]:
        """The length of each, and where it leads from each spot. One that is blocked leads nowhere new."""
        here, margin = np.arange(len(self.xs)), 2 * self._pitch
        free, index = np.pad(self._open, margin), np.full(np.add(self._open.shape, 2 * margin), -1)
        down, across = self._down + margin, self._across + margin
        index[down, across] = here
        strides = []
        for x, y in _STRIDES:
            onward = index[down + y * self._pitch, across + x * self._pitch]
            midway = free[down + y * self._pitch // 2, across + x * self._pitch // 2]
            strides.append((math.hypot(x, y) * self.radius, np.where(midway & (onward >= 0), onward, here)))
        return strides

    def hidden(self, height: float, mine: Indices, theirs: Indices) -> Flags:
        """Between those pairs of spots, by a building so tall."""
        hidden = np.zeros((len(mine), len(theirs)), np.bool_)
        xs, ys = self.xs[mine, None], self.ys[mine, None]
        across, down = self.xs[theirs] - xs, self.ys[theirs] - ys
        around = Box(*map(float, (self.xs.min(), self.ys.min(), self.xs.max(), self.ys.max())))
        for building in (it for it in self.field.near(around).values() if it.height >= height):
            enters, leaves = crossings(building.footprint.grown(-_GRAZE, -_GRAZE), xs, ys, across, down)
            hidden |= np.maximum(0, enters) < np.minimum(1, leaves)
        return hidden


def _length(east: Floats, south: Floats) -> Floats:
    """Unlike hypot, this rounds alike on every computer."""
    length: Floats = np.sqrt(east * east + south * south)
    return length
