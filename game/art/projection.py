"""The view from the south and above: inches on the table to pixels in the picture of it."""

from collections.abc import Callable
from typing import NamedTuple

import pygame

from game.field.geometry import Box, Point

INCH = 16  # pixels to an inch of ground
RISE = 10  # pixels to an inch of height

Pixel = tuple[int, int]


class Upright(NamedTuple):
    """Something that stands on the table. Uprights are drawn in order of `depth`, north first."""

    depth: float  # picture pixels south, at its foot
    draw: Callable[[pygame.Surface, Pixel], None]  # given the canvas and where the table's corner is on it


def project(point: Point, altitude: float = 0) -> Pixel:
    return round(point.x * INCH), round(point.y * INCH - altitude * RISE)


def unproject(pixel: Pixel) -> Point:
    """The point on the ground that is drawn at this pixel."""
    return Point(pixel[0] / INCH, pixel[1] / INCH)


def project_box(box: Box, height: float = 0) -> pygame.Rect:
    """All that a block of this footprint and height covers, roof and south wall."""
    left, top = project(Point(box.west, box.north), height)
    right, bottom = project(Point(box.east, box.south))
    return pygame.Rect(left, top, right - left, bottom - top)


def shifted(pixel: Pixel, origin: Pixel) -> Pixel:
    return pixel[0] + origin[0], pixel[1] + origin[1]
