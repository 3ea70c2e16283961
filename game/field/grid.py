"""The half-inch grid. Footprints are whole inches, so a base that fits a street has nodes in it."""

import math
from collections.abc import Iterator
from itertools import product

import numpy as np
from numpy.typing import NDArray

from game.field.battlefield import Battlefield
from game.field.geometry import SLACK, Box, Point

NODES_PER_INCH = 2
STEP = 1 / NODES_PER_INCH

Mask = NDArray[np.bool_]  # a flag for each node, by row and column


def streets(field: Battlefield, radius: float) -> Mask:
    """The nodes on which a base is clear of every building and of the table's edge."""
    key = streets, radius
    if key not in field.derived:
        field.derived[key] = ~_grown(_walls(field), (radius - SLACK) * NODES_PER_INCH)
    found: Mask = field.derived[key]
    return found


def _walls(field: Battlefield) -> Mask:
    walls = np.ones((field.depth * NODES_PER_INCH + 1, field.width * NODES_PER_INCH + 1), np.bool_)
    walls[1:-1, 1:-1] = False
    for building in field.standing.values():
        walls[_window(building.footprint)] = True
    return walls


def _grown(mask: Mask, steps: float) -> Mask:
    margin, (rows, columns) = math.floor(steps), mask.shape
    grown, padded = mask.copy(), np.pad(mask, max(0, margin))
    for down, across in product(range(2 * margin + 1), repeat=2):
        if math.hypot(down - margin, across - margin) < steps:
            grown |= padded[down : down + rows, across : across + columns]
    return grown


def _window(box: Box) -> tuple[slice, slice]:
    """The rows and columns of the nodes in a box."""
    west, north, east, south = (edge * NODES_PER_INCH for edge in box)
    return (
        slice(max(0, math.ceil(north)), max(0, math.floor(south) + 1)),
        slice(max(0, math.ceil(west)), max(0, math.floor(east) + 1)),
    )


def nodes_within(mask: Mask, centre: Point, inches: float) -> list[Point]:
    """The flagged nodes in a circle, nearest to its centre first."""
    return _ring(mask, centre, -1, inches)


def nodes_outward(mask: Mask, centre: Point, inches: float) -> Iterator[Point]:
    """The same, worked out ring by ring, for a caller that will stop early."""
    inner, outer = -1.0, 1.5
    while inner < inches:
        yield from _ring(mask, centre, inner, min(outer, inches))
        inner, outer = outer, outer * 2


def _ring(mask: Mask, centre: Point, inner: float, outer: float) -> list[Point]:
    rows, columns = _window(Box.around(centre, centre, outer))
    down, across = mask[rows, columns].nonzero()
    xs, ys = (across + columns.start) * STEP, (down + rows.start) * STEP
    # Unlike hypot, these operations round alike on every computer, so ties fall the same way.
    distances = np.sqrt((xs - centre.x) ** 2 + (ys - centre.y) ** 2)
    order = distances.argsort(kind="stable")
    first, last = distances[order].searchsorted((inner, outer), side="right")
    return list(map(Point, xs[order[first:last]].tolist(), ys[order[first:last]].tolist()))
