"""Where many lines at once cross a footprint."""

from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from game.field.geometry import Box

_Float = TypeVar("_Float", np.float32, np.float64)


def crossings(
    box: Box, xs: NDArray[_Float], ys: NDArray[_Float], across: NDArray[_Float], down: NDArray[_Float]
) -> tuple[NDArray[_Float], NDArray[_Float]]:
    """The shares of each run from its start at which it enters and leaves. One that misses leaves first."""
    west, north, east, south = box
    with np.errstate(divide="ignore"):
        sides = (west - xs) / across, (east - xs) / across
        ends = (north - ys) / down, (south - ys) / down
    enters = np.maximum(np.minimum(*sides), np.minimum(*ends))
    return enters, np.minimum(np.maximum(*sides), np.maximum(*ends))
