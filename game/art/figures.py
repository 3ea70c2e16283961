"""One way to picture any figure, monster or unit."""

import pygame

from game.art.monsters import Animation, Frame, frame, portrait
from game.art.monsters.frames import frames_drawn
from game.art.palette import CREAM, Colour
from game.art.units import unit_frame, unit_portrait
from game.art.units.frames import unit_frames_drawn
from game.rules.looks import Appearance

MONSTER_WORK = 2


def figure_frame(
    appearance: Appearance, animation: Animation, progress: float, facing: float, colour: Colour = CREAM
) -> Frame:
    """A unit wears its side's colour."""
    if appearance.kit is not None:
        return unit_frame(appearance.kit, animation, progress, facing, colour)
    return frame(appearance, animation, progress, facing)


def figure_portrait(appearance: Appearance, size: tuple[int, int], colour: Colour = CREAM) -> pygame.Surface:
    if appearance.kit is not None:
        return unit_portrait(appearance.kit, size, colour)
    return portrait(appearance, size)


def drawing_done() -> int:
    """The work that has gone into new frames so far, in units' frames."""
    return MONSTER_WORK * frames_drawn() + unit_frames_drawn()
