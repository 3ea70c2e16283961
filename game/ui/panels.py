"""The boxes, meters and small signs that every screen is made of."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.art.lettering import Face, measure, wrapped, write
from game.art.palette import CREAM, DIM, EDGE, EMPTY, GOLD, INK, PANEL, Colour
from game.art.projection import Pixel
from game.ui.bindings import with_keys

WARM: Colour = (74, 54, 58)  # behind whatever is selected
CLOSE = Rect(560, 0, 80, 23)  # at the end of a heading


def draw_panel(canvas: Surface, box: Rect, fill: Colour = PANEL, edge: Colour = EDGE) -> None:
    canvas.fill(fill, box)
    pygame.draw.rect(canvas, edge, box, 1)


def dim(canvas: Surface) -> None:
    canvas.fill((70, 62, 100), special_flags=pygame.BLEND_RGB_MULT)


def draw_heading(canvas: Surface, title: str, aside: str = "") -> None:
    """The strip along the top of a full screen."""
    canvas.fill(INK, (0, 0, canvas.width, 23))
    canvas.fill(EDGE, (0, 23, canvas.width, 1))
    words = write(canvas, title, (6, 7), GOLD)
    write(canvas, aside.upper(), (words.right + 7, 10), DIM, Face.SMALL)


def draw_close(canvas: Surface) -> None:
    write(canvas, with_keys("Close ({BACK})").upper(), (CLOSE.right - 6, 10), DIM, Face.SMALL, align="right")


def draw_meter(canvas: Surface, box: Rect, value: int, full: int, colour: Colour) -> None:
    """A pip for each point if there is room, otherwise a bar."""
    if full <= 0:
        return
    pitch = (box.width + 1) // full
    if pitch < 3:
        canvas.fill(EMPTY, box)
        canvas.fill(colour, (*box.topleft, -(-box.width * max(0, min(value, full)) // full), box.height))
        return
    for pip in range(full):
        left, right = ((box.width + 1) * edge // full for edge in (pip, pip + 1))
        canvas.fill(colour if pip < value else EMPTY, (box.x + left, box.y, right - left - 1, box.height))


def draw_arrow(canvas: Surface, centre: Pixel, way: Pixel, colour: Colour, size: int = 3) -> None:
    (x, y), (across, down) = centre, way
    back = (x - across * (size // 2), y - down * (size // 2))
    tip = (back[0] + across * size, back[1] + down * size)
    wings = [(back[0] + side * down * size, back[1] + side * across * size) for side in (-1, 1)]
    pygame.draw.polygon(canvas, colour, [tip, *wings])


class Line(NamedTuple):
    text: str
    colour: Colour = CREAM
    face: Face = Face.SMALL
    figure: str = ""  # set against the right edge


class Note:
    """A box of wrapped lines, measured before it is placed."""

    def __init__(self, lines: Sequence[Line], most_width: int) -> None:
        self._rows = [
            line._replace(text=text)
            for line in lines
            for text in wrapped(line.text, most_width - 10, line.face)
        ]
        widths = [measure(f"{row.text}    {row.figure}".rstrip(), row.face) for row in self._rows]
        height = sum(row.face.line for row in self._rows) + 6
        self.box = Rect(0, 0, max(widths, default=0) + 10, height)

    def draw(self, canvas: Surface, edge: Colour = EDGE) -> None:
        draw_panel(canvas, self.box, INK, edge)
        y = self.box.y + 5
        for text, colour, face, figure in self._rows:
            write(canvas, text, (self.box.x + 5, y), colour, face)
            write(canvas, figure, (self.box.right - 5, y), colour, face, align="right")
            y += face.line
