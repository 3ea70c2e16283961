"""A monster on show: twice life size, turning slowly before the painted sunset."""

import math
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.art.city.surround import backdrop
from game.art.figures import figure_frame
from game.art.monsters import Animation
from game.art.palette import EDGE, GREEN, INK, PANEL
from game.rules.looks import Appearance

_FLOOR = 30
_LIFT = 9  # a foot that is nearer the audience is lower in the picture


@lru_cache(maxsize=4)
def _set(width: int, height: int, lift: int) -> Surface:
    picture = Surface((width, height))
    picture.fill(PANEL)
    sky = pygame.transform.scale_by(backdrop(width // 2 + 1), 2)
    hung = sky.get_rect(bottom=height - _FLOOR - lift)
    picture.fill(sky.get_at((0, 0)), (0, 0, width, max(0, hung.top)))
    picture.blit(sky, hung)
    pygame.draw.ellipse(picture, INK, (width // 2 - 55, height - _FLOOR - lift + 5, 110, 20))
    return picture


def draw_empty_showcase(canvas: Surface, box: Rect) -> None:
    canvas.blit(_set(*box.size, _LIFT), box)
    pygame.draw.rect(canvas, EDGE, box, 1)


def draw_showcase(
    canvas: Surface, box: Rect, appearance: Appearance, seconds: float, roar: float | None = None
) -> None:
    """`roar` is how far through a roar it is."""
    # A machine is hard to read head-on, so it keeps its side to the audience.
    middle, swing = (math.pi / 2, 1.1) if appearance.kit is None else (0.3, 0.5)
    facing = middle - swing * math.cos(seconds / 2)
    pose = figure_frame(
        appearance,
        *((Animation.IDLE, seconds / 1.5) if roar is None else (Animation.ROAR, roar)),
        facing,
        GREEN,
    )
    scale, lift = (2, _LIFT) if appearance.kit is None else (3, 26)
    clip = canvas.get_clip()
    canvas.set_clip(box)
    canvas.blit(_set(*box.size, lift), box)
    corner = (box.centerx - scale * pose.feet[0], box.bottom - _FLOOR // 2 - lift - scale * pose.feet[1])
    canvas.blit(pygame.transform.scale_by(pose.image, scale), corner)
    canvas.set_clip(clip)
    pygame.draw.rect(canvas, EDGE, box, 1)
