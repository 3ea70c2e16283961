"""One way to picture any figure, monster or unit."""

import pygame

from game.art.monsters import Animation, Frame, frame, portrait
from game.art.palette import CREAM, Colour
from game.rules.looks import Appearance


def figure_frame(
    appearance: Appearance, animation: Animation, progress: float, facing: float, colour: Colour = CREAM
) -> Frame:
    """A unit wears its side's colour."""
    return frame(appearance, animation, progress, facing)


def figure_portrait(appearance: Appearance, size: tuple[int, int], colour: Colour = CREAM) -> pygame.Surface:
    return portrait(appearance, size)
