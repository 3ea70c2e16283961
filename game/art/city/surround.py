"""Beyond the table: the city is a model on a film stage, with a painted sunset standing behind it."""

from functools import lru_cache

import numpy as np
import pygame
from pygame import Rect, Surface

from game.art.city.brush import Brush
from game.art.dither import thresholds
from game.art.palette import INK, Colour, shade

_BACKDROP_RISE = 128
_RIM = 6
_APRON = 12
_WOOD: Colour = (104, 70, 68)
_FLOOR: Colour = (26, 21, 42)
_SKY = np.array(
    [
        _FLOOR,
        (38, 30, 66),
        (58, 40, 88),
        (88, 52, 106),
        (130, 66, 114),
        (178, 88, 112),
        (218, 124, 108),
        (240, 168, 112),
    ]
)


def draw_surround(canvas: Surface, table: Rect, skyline: bool) -> None:
    """Cover all of the canvas but the table, which is given in canvas pixels."""
    view = canvas.get_clip()
    if table.contains(view):
        return

    def fill(colour: Colour, x: int, y: int, width: int, height: int) -> None:
        if width > 0 and height > 0:
            canvas.fill(colour, view.clip(x, y, width, height))

    fill(_FLOOR, view.x, view.y, view.width, table.y - view.y)
    fill(_FLOOR, view.x, table.bottom, view.width, view.bottom - table.bottom)
    fill(_FLOOR, view.x, table.y, table.x - view.x, table.height)
    fill(_FLOOR, table.right, table.y, view.right - table.right, table.height)
    outer = table.inflate(2 * _RIM, 0)
    if table.y > view.y:
        canvas.blit(backdrop(outer.width, skyline), (outer.x, table.y - _BACKDROP_RISE))
    for x in (outer.x, table.right):
        fill(INK, x, table.y, _RIM, table.height)
        fill(_WOOD, x + 1, table.y, _RIM - 2, table.height + 1)
        fill(shade(_WOOD, 1.3), x + 1, table.y, 1, table.height + 1)
    fill(INK, table.x - 1, table.bottom, table.width + 2, 1)
    for down, rows, tone in (
        (1, _RIM - 2, 1.0),
        (_RIM - 1, 1, 1.3),
        (_RIM, _APRON, 0.6),
        (_RIM + _APRON, 2, 0.3),
    ):
        fill(shade(_WOOD, tone), outer.x + 1, table.bottom + down, outer.width - 2, rows)


@lru_cache(maxsize=4)
def backdrop(width: int, skyline: bool = True) -> Surface:
    brush = Brush((width, _BACKDROP_RISE), "backdrop")
    brush.sprite.fill(_FLOOR)
    level = np.linspace(0, 1.2, _BACKDROP_RISE).clip(0, 1) * (len(_SKY) - 1)
    banded = level // 1 + ((level % 1 - 0.5) * 2 + 0.5).clip(0, 1)
    pygame.surfarray.pixels3d(brush.sprite)[:] = _SKY[
        (banded + thresholds(width, _BACKDROP_RISE)).astype(int)
    ]
    brush.speckle([(150, 136, 180), (104, 92, 146)], width // 12, 0, 4, width, 40)
    sun = width * 3 // 4
    brush.disc((250, 190, 124), sun, 84, 23)
    brush.disc((255, 222, 156), sun, 84, 20)
    for _ in range(width // 40):
        x, y, length = (
            brush.chance.randrange(width),
            brush.chance.randint(44, 82),
            brush.chance.randint(24, 64),
        )
        brush.rect((112, 60, 112), x + 8, y - 2, length // 2, 2)
        brush.rect((112, 60, 112), x, y, length, 2)
        brush.rect((232, 140, 120), x + 4, y + 2, length - 6, 1)
    for x in range(width):
        ridge = round(34 + 9 * np.sin(x / 47) + 5 * np.sin(x / 19 + 2) + 1.5 * np.sin(x / 5))
        brush.rect((148, 84, 118), x, _BACKDROP_RISE - ridge, 1, ridge)
    if skyline:
        _skyline(brush, (104, 66, 112), (150, 96, 124), 14, 40)
        _skyline(brush, (62, 48, 88), (222, 164, 108), 6, 24)
    else:
        _hills(brush, (104, 66, 112), 20, 31)
        _hills(brush, (62, 48, 88), 9, 23)
    brush.rect(INK, 0, _BACKDROP_RISE - 1, width, 1)
    picture = Surface(brush.sprite.size)
    picture.blit(brush.sprite)
    return picture


def _hills(brush: Brush, colour: Colour, height: int, stretch: int) -> None:
    for x in range(brush.sprite.width):
        ridge = round(height * (1 + 0.4 * np.sin(x / stretch + 1) + 0.15 * np.sin(x * 2.7 / stretch)))
        brush.rect(colour, x, _BACKDROP_RISE - ridge, 1, ridge)


def _skyline(brush: Brush, colour: Colour, lights: Colour, lowest: int, highest: int) -> None:
    x = 0
    while x < brush.sprite.width:
        width = brush.chance.randint(7, 16)
        top = _BACKDROP_RISE - round(lowest + (highest - lowest) * brush.chance.random() ** 2)
        brush.rect(colour, x, top, width, _BACKDROP_RISE - top)
        brush.rect(colour, x + 2, top - brush.chance.choice((0, 0, 2, 4)), brush.chance.choice((1, 4)), 4)
        for y in range(top + 2, _BACKDROP_RISE - 2, 3):
            for across in range(x + 2, x + width - 1, 3):
                if brush.chance.random() < 0.22:
                    brush.rect(lights, across, y)
        x += width + brush.chance.choice((0, 0, 1, 3))
