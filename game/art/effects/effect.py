"""What an effect is, and the list of those in play."""

import math
import zlib
from abc import ABC, abstractmethod
from enum import IntEnum
from functools import cached_property
from typing import ClassVar

import pygame

from game.art.projection import Pixel


class Layer(IntEnum):
    SCENERY = 0
    ACTION = 1
    DICE = 2
    WORDS = 3


class Effect(ABC):
    """A short picture that is a pure function of its arguments and its age."""

    layer: ClassVar[Layer] = Layer.ACTION

    @property
    @abstractmethod
    def seconds(self) -> float:
        """How long it lasts: infinite for a fire that burns on."""

    @abstractmethod
    def draw(self, canvas: pygame.Surface, origin: Pixel, age: float) -> None:
        """Draw it `age` seconds in, with the table's corner at `origin` on the canvas."""

    @cached_property
    def seed(self) -> int:
        """Taken from a dataclass's arguments, and the same in every run, which hash() is not."""
        return zlib.crc32(repr(self).encode())


class Effects:
    """The effects in play."""

    def __init__(self) -> None:
        self._playing: list[tuple[Effect, float]] = []  # each with its age, negative while it waits

    def __len__(self) -> int:
        return len(self._playing)

    def add(self, effect: Effect, delay: float = 0.0) -> None:
        self._playing.append((effect, -delay))
        self._playing.sort(key=lambda entry: entry[0].layer)

    def update(self, dt: float) -> None:
        self._playing = [(effect, age + dt) for effect, age in self._playing if age + dt < effect.seconds]

    def draw(self, canvas: pygame.Surface, origin: Pixel) -> None:
        for effect, age in self._playing:
            if age >= 0:
                effect.draw(canvas, origin, age)

    def finish(self) -> None:
        """Skip to the end: only the fires are left, and those that were waiting are lit."""
        self._playing = [(effect, max(age, 0)) for effect, age in self._playing if math.isinf(effect.seconds)]
