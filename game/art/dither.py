"""Ordered dithering, which stands in for every gradient and fade."""

import numpy as np
import pygame
from numpy.typing import NDArray

_BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 16


def thresholds(width: int, height: int) -> NDArray[np.float64]:
    """A threshold in [0, 1) for each pixel, indexed [x, y] like a surface's arrays."""
    return np.tile(_BAYER, (width // 4 + 1, height // 4 + 1))[:width, :height]


def dissolved(sprite: pygame.Surface, kept: float) -> pygame.Surface:
    """A copy of a sprite with per-pixel alpha in which only this share of the pixels is left."""
    thinned = sprite.copy()
    pygame.surfarray.pixels_alpha(thinned)[thresholds(*sprite.size) >= kept] = 0
    return thinned
