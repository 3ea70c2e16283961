"""Particles and curves in closed form, so that any moment can be drawn without the ones before it."""

import math
import random
from functools import lru_cache
from typing import NamedTuple

from pygame import Vector2

GROUND = 0.62  # how much a circle on the ground is flattened, to match the monsters' bases


class Mote(NamedTuple):
    """One particle's luck. All but the angle lie in [0, 1)."""

    angle: float
    speed: float
    size: float
    lag: float

    @property
    def heading(self) -> Vector2:
        return toward(self.angle)

    @property
    def outward(self) -> Vector2:
        """Its heading along the ground."""
        return Vector2(math.cos(self.angle), math.sin(self.angle) * GROUND)


@lru_cache(maxsize=512)
def motes(seed: int, count: int) -> tuple[Mote, ...]:
    """Particles in order round the circle, spread so that even a few leave no side bare."""
    luck = random.Random(seed).random
    return tuple(Mote((n + luck()) / count * math.tau, luck(), luck(), luck()) for n in range(count))


def toward(angle: float) -> Vector2:
    return Vector2(math.cos(angle), math.sin(angle))


def up(pixels: float) -> Vector2:
    return Vector2(0, -pixels)


def span(age: float, start: float, end: float) -> float:
    """How far through this stretch of time the age is, held at 0 before it and 1 after."""
    return min(1.0, max(0.0, (age - start) / (end - start)))


def burst(progress: float) -> float:
    """Fast at first, then braked by the air."""
    return 1 - (1 - progress) ** 3


def arc(progress: float) -> float:
    """The height of something thrown: 0 at either end and 1 half way."""
    return 4 * progress * (1 - progress)


def bounce(progress: float) -> float:
    """The height of something thrown that bounces once."""
    return arc(progress / 0.75) if progress < 0.75 else 0.15 * arc((progress - 0.75) / 0.25)
