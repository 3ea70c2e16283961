"""Finds which parts of a grid are joined to which."""

import numpy as np
from numpy.typing import NDArray

from game.field.grid import Mask


def number_patches(mask: Mask) -> NDArray[np.int64]:
    """Flagged cells that are joined by their sides share a number. The others are 0."""
    # Joining whole runs of a row, not cells, keeps this quick on the largest map.
    starts = mask & ~np.pad(mask, ((0, 0), (1, 0)))[:, :-1]
    runs = starts.cumsum().reshape(mask.shape) * mask
    leaders = list(range(int(starts.sum()) + 1))

    def leader(run: int) -> int:
        while leaders[run] != run:
            leaders[run] = leaders[leaders[run]]
            run = leaders[run]
        return run

    meeting = mask[:-1] & mask[1:] & (starts[:-1] | starts[1:])
    for above, below in zip(runs[:-1][meeting].tolist(), runs[1:][meeting].tolist(), strict=True):
        leaders[leader(below)] = leader(above)
    numbers: NDArray[np.int64] = np.array([leader(run) for run in range(len(leaders))])[runs]
    return numbers
