"""A small neural network that tells a chance of winning. tools/train.py fits it to games of self-play.

It works in whole numbers, whose sums are exact in any order, so it judges alike on every computer.
"""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

_ONE = 1024  # what 1 is as a whole number


class Reading(NamedTuple):
    """The inputs for several positions, which differ only in their last few."""

    shared: list[float]
    tails: list[tuple[float, ...]]


class Critic:
    def __init__(self, layers: Sequence[NDArray[np.integer]]) -> None:
        """Each has a row of weights for every input, and a last row of biases."""
        self._layers = [layer.astype(np.float64) for layer in layers]  # in which products are quickest

    @classmethod
    def rounded(cls, layers: Sequence[ArrayLike]) -> "Critic":
        return cls([_whole(layer).astype(np.int32) for layer in layers])

    @classmethod
    def load(cls, path: Path) -> "Critic":
        with np.load(path) as stored:
            return cls([stored[name] for name in stored.files])

    def save(self, path: Path) -> None:
        np.savez_compressed(path, *(layer.astype(np.int32) for layer in self._layers))

    def chances(self, reading: Reading) -> list[float]:
        """One for each tail."""
        (first, *others), cut = self._layers, len(reading.shared)
        sums = _whole(reading.shared) @ first[:cut] + _whole(reading.tails) @ first[cut:-1] + _ONE * first[-1]
        for layer in others:
            sums = np.floor(np.maximum(0, sums) / _ONE) @ layer[:-1] + _ONE * layer[-1]
        return [0.5 + math.tanh(each / _ONE**2 / 2) / 2 for each in sums[:, 0].tolist()]


def _whole(values: ArrayLike) -> NDArray[np.float64]:
    return np.rint(_ONE * np.asarray(values, np.float64))
