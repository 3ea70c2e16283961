"""What is drawn round a figure so that it can always be found and read."""

from functools import cache

import pygame
from pygame import Rect, Surface

from game.art.dither import dissolved
from game.art.lettering import Face, write
from game.art.palette import CREAM, CYAN, INK, Colour
from game.art.projection import Pixel, shifted
from game.scenes.battle.actors import Actor
from game.ui.panels import draw_meter


@cache
def _base(radius: int, colour: Colour) -> Surface:
    disc = Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
    pygame.draw.circle(disc, INK, (radius, radius), radius)
    disc = dissolved(disc, 0.5)
    pygame.draw.circle(disc, colour, (radius, radius), radius, 1)
    return disc


def draw_base(canvas: Surface, origin: Pixel, actor: Actor, radius: int) -> None:
    canvas.blit(_base(radius, actor.colour), shifted(actor.ground, (origin[0] - radius, origin[1] - radius)))


def draw_label(canvas: Surface, origin: Pixel, actor: Actor) -> None:
    """Health, defence and statuses, over everything, just south of the base."""
    x, y = shifted(actor.ground, origin)
    health, defences = actor.card.health, actor.card.defences
    plate = Rect(x - 17, y + 14, 34, 8 if defences else 5)
    canvas.fill(INK, plate.clip(canvas.get_clip()))
    draw_meter(canvas, Rect(plate.x + 1, plate.y + 1, 32, 3), health.value or 0, health.full, actor.colour)
    if defences:
        left, full = sum(each.value or 0 for each in defences), sum(each.full for each in defences)
        draw_meter(canvas, Rect(plate.x + 1, plate.y + 5, 32, 2), left, full, CYAN)
    for row, status in enumerate(actor.card.statuses[:3]):
        at = (x, plate.bottom + 2 + 8 * row)
        write(canvas, status.label.upper(), at, CREAM, Face.SMALL, align="centre", outline=INK)
