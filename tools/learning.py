"""Fits a critic's network by gradient descent, with Adam. It is too small to be worth a framework."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

_DECAY = 0.1  # of the weights, which keeps the network smooth
_MEMORY, _LONG_MEMORY = 0.9, 0.995
_TIDY_EVERY, _TINY = 200, 1e-20  # sums are many times slower with numbers that are all but zero


class Network:
    """Rectified layers, and one output: the log of the odds."""

    def __init__(self, sizes: Sequence[int], rng: np.random.Generator) -> None:
        self.weights = [(rng.normal(size=(a, b)) / a**0.5).astype(np.float32) for a, b in pairwise(sizes)]
        self.biases = [np.zeros(size, np.float32) for size in sizes[1:]]
        self._slopes, self._squares = ([np.zeros_like(it) for it in self._all] for _ in range(2))
        self._steps = 0

    @property
    def _all(self) -> list[Floats]:
        return [*self.weights, *self.biases]

    def chances(self, inputs: Floats) -> Floats:
        return self._signals(inputs)[-1][:, 0]

    def _signals(self, inputs: Floats) -> list[Floats]:
        signals = [inputs]
        for weights, biases in zip(self.weights[:-1], self.biases, strict=False):
            signals.append(np.maximum(0, signals[-1] @ weights + biases))
        return [*signals, 0.5 + np.tanh((signals[-1] @ self.weights[-1] + self.biases[-1]) / 2) / 2]

    def learn(self, inputs: Floats, targets: Floats, rate: float) -> None:
        """One step down the slope of the cross-entropy."""
        *signals, chances = self._signals(inputs)
        errors = [(chances - targets[:, None]) / len(inputs)]
        for weights, signal in zip(self.weights[:0:-1], signals[:0:-1], strict=True):
            errors.insert(0, errors[0] @ weights.T * (signal > 0))
        slopes = [signal.T @ error for signal, error in zip(signals, errors, strict=True)]
        slopes += [error.sum(axis=0) for error in errors]
        self._steps += 1
        for values, slope, mean, square in zip(self._all, slopes, self._slopes, self._squares, strict=True):
            mean += (1 - _MEMORY) * (slope - mean)
            square += (1 - _LONG_MEMORY) * (slope * slope - square)
            values -= rate * mean / (np.sqrt(square / (1 - _LONG_MEMORY**self._steps)) + 1e-8)
        for weights in self.weights:
            weights *= 1 - rate * _DECAY
        for values in () if self._steps % _TIDY_EVERY else (*self._all, *self._slopes, *self._squares):
            values[abs(values) < _TINY] = 0
