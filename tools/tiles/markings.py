"""Clear tiles to lay over the ground: road paint, rails, flowers. They leave the terrain as it is."""

import pygame

from game.art.city.brush import Brush
from game.art.palette import CREAM, GOLD, Colour, shade
from game.art.projection import INCH

YELLOW: Colour = (206, 176, 92)
PAINT: Colour = (182, 180, 192)


def draw_markings() -> dict[str, pygame.Surface]:
    tiles = {}
    for paint in (_lane, _crossing, _crossing_end, _arrow, _parking, _rails, _buffers):
        brush = Brush((INCH, INCH), paint.__name__)
        paint(brush)
        name = paint.__name__.strip("_")
        tiles[name] = brush.sprite
        tiles[f"{name}_turned"] = pygame.transform.rotate(brush.sprite, -90)
    for paint in (_manhole, _cracks, _flowers, _flower_bed, _lilies):
        brush = Brush((INCH, INCH), paint.__name__)
        paint(brush)
        tiles[paint.__name__.strip("_")] = brush.sprite
    return tiles


def _lane(brush: Brush) -> None:
    brush.rect(YELLOW, 4, 8, 8, 1)


def _crossing(brush: Brush) -> None:
    for y in range(1, INCH, 4):
        brush.rect(PAINT, 4, y, 8, 2)


def _crossing_end(brush: Brush) -> None:
    brush.rect(PAINT, 4, 13, 8, 2)
    brush.rect(PAINT, 4, 10, 8, 1)


def _arrow(brush: Brush) -> None:
    brush.rect(PAINT, 3, 8, 9, 1)
    brush.polygon(PAINT, (10, 6), (12, 8), (10, 10))


def _parking(brush: Brush) -> None:
    brush.line(PAINT, (14, 0), (0, 0), (0, 15))
    brush.rect(PAINT, 0, 8, 15, 1)


def _rails(brush: Brush) -> None:
    brush.rect((92, 84, 98), 0, 1, INCH, 14)
    brush.speckle([(110, 102, 114), (74, 68, 86)], 30, 0, 1, INCH, 14)
    for x in range(1, INCH, 4):
        brush.rect((78, 56, 56), x, 3, 2, 10)
    for y in (5, 10):
        brush.rect((190, 190, 206), 0, y, INCH, 1)
        brush.rect((48, 44, 62), 0, y + 1, INCH, 1)


def _buffers(brush: Brush) -> None:
    _rails(brush)
    brush.rect((48, 44, 62), 1, 3, 4, 11)
    brush.rect((206, 72, 66), 1, 3, 3, 10)
    brush.rect(CREAM, 1, 7, 3, 2)


def _manhole(brush: Brush) -> None:
    brush.oval((44, 44, 62), 5, 6, 7, 5)
    brush.oval((84, 82, 102), 6, 7, 5, 3)


def _cracks(brush: Brush) -> None:
    brush.line((48, 46, 66), (2, 5), (6, 7), (8, 6), (11, 10), (14, 11))
    brush.line((48, 46, 66), (6, 7), (5, 11))


def _flowers(brush: Brush) -> None:
    for _ in range(6):
        x, y = brush.chance.randrange(1, 15), brush.chance.randrange(1, 14)
        brush.rect((50, 96, 72), x, y + 1)
        brush.rect(brush.chance.choice((CREAM, GOLD, (240, 150, 180))), x, y)


def _flower_bed(brush: Brush) -> None:
    brush.oval((150, 140, 140), 0, 2, 16, 12)
    brush.oval((52, 84, 64), 1, 3, 14, 10)
    brush.speckle([(236, 104, 120), (250, 176, 196), shade(GOLD, 0.95)], 22, 3, 5, 10, 6)


def _lilies(brush: Brush) -> None:
    for x, y in ((2, 3), (9, 6), (4, 10)):
        brush.oval((86, 150, 96), x, y, 5, 3)
    brush.rect((250, 190, 206), 11, 6, 2, 1)
