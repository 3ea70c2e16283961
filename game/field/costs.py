"""What a straight walk costs, square by square."""

import math
from collections.abc import Iterator
from itertools import pairwise

from game.field.battlefield import Battlefield
from game.field.city import Terrain
from game.field.geometry import Point

# The allowance that an inch uses, for each terrain on which that is not 1.
Rates = tuple[tuple[Terrain, float], ...]


class Costs:
    def __init__(self, field: Battlefield, rates: Rates) -> None:
        self._field, self._rates = field, dict(rates)

    def rate(self, point: Point) -> float:
        return self._rates.get(self._field.terrain_at(point), 1.0)

    def of_line(self, start: Point, end: Point) -> float:
        return sum((last - first) * rate for first, last, rate in self._stretches(start, end))

    def of_path(self, path: tuple[Point, ...]) -> float:
        return sum(self.of_line(start, end) for start, end in pairwise(path))

    def cut(self, path: tuple[Point, ...], allowance: float) -> tuple[Point, ...]:
        """As much of the path as the allowance pays for."""
        for leg, (start, end) in enumerate(pairwise(path)):
            for first, last, rate in self._stretches(start, end):
                if (last - first) * rate > allowance:
                    share = (first + allowance / rate) / start.distance(end)
                    return (*path[: leg + 1], start.blend(end, share))
                allowance -= (last - first) * rate
        return path

    def _stretches(self, start: Point, end: Point) -> Iterator[tuple[float, float, float]]:
        """The inches along the line at which it enters and leaves each square, and that square's rate."""
        shares = {0.0, 1.0}
        for first, last in zip(start, end, strict=True):
            borders = range(math.floor(min(first, last)) + 1, math.ceil(max(first, last)))
            shares.update((border - first) / (last - first) for border in borders)
        length = start.distance(end)
        for enters, leaves in pairwise(sorted(shares)):
            yield enters * length, leaves * length, self.rate(start.blend(end, (enters + leaves) / 2))
