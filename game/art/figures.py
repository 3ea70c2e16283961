"""One way to picture any figure, monster or unit."""

import pygame

from game.art.monsters import Animation, Frame, portrait
from game.art.monsters.frames import frame_in_stages, stages_drawn
from game.art.palette import CREAM, Colour
from game.art.stages import Stages, finished
from game.art.units import unit_frame, unit_portrait
from game.art.units.frames import unit_frames_drawn
from game.rules.looks import Appearance

MONSTER_WORK = 2  # for each stage of a frame


def figure_frame(
    appearance: Appearance, animation: Animation, progress: float, facing: float, colour: Colour = CREAM
) -> Frame:
    """A unit wears its side's colour."""
    return finished(figure_in_stages(appearance, animation, progress, facing, colour))


def figure_in_stages(
    appearance: Appearance, animation: Animation, progress: float, facing: float, colour: Colour
) -> Stages[Frame]:
    if appearance.kit is not None:
        return unit_frame(appearance.kit, animation, progress, facing, colour)
    return (yield from frame_in_stages(appearance, animation, progress, facing))


def figure_portrait(appearance: Appearance, size: tuple[int, int], colour: Colour = CREAM) -> pygame.Surface:
    if appearance.kit is not None:
        return unit_portrait(appearance.kit, size, colour)
    return portrait(appearance, size)


def drawing_done() -> int:
    """The work that has gone into new frames so far, in units' frames."""
    return MONSTER_WORK * stages_drawn() + unit_frames_drawn()
