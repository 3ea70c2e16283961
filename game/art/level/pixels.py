"""The size of a square, and small sprites written as text, a letter a pixel."""

from collections.abc import Mapping, Sequence

import pygame
from pygame import Rect, Surface

from game.art.palette import INK, Colour
from game.art.projection import Pixel
from game.field.board import Square

SQUARE = 16  # pixels along a square of the board


def box_of(square: Square, origin: Pixel = (0, 0)) -> Rect:
    return Rect(origin[0] + square[0] * SQUARE, origin[1] + square[1] * SQUARE, SQUARE, SQUARE)


def painted(rows: Sequence[str], inks: Mapping[str, Colour]) -> Surface:
    """A dot is clear, and any other letter is one of the inks."""
    sprite = Surface((max(map(len, rows)), len(rows)), pygame.SRCALPHA)
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            if letter != ".":
                sprite.set_at((x, y), inks[letter])
    return sprite


def silhouette(sprite: Surface, colour: Colour | tuple[int, int, int, int]) -> Surface:
    return pygame.mask.from_surface(sprite).to_surface(setcolor=colour, unsetcolor=(0, 0, 0, 0))


def outlined(sprite: Surface, colour: Colour = INK) -> Surface:
    """A copy that is one pixel larger on every side."""
    larger, shape = (
        Surface((sprite.width + 2, sprite.height + 2), pygame.SRCALPHA),
        silhouette(sprite, colour),
    )
    larger.fblits([*((shape, step) for step in ((0, 1), (2, 1), (1, 0), (1, 2))), (sprite, (1, 1))])
    return larger
