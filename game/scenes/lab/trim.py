"""The widgets round the lab's stand. They are unboxed until they have the focus, to leave the eye to it."""

from dataclasses import dataclass
from typing import TypeVar

import pygame
from pygame import Rect, Surface

from game.art.lettering import Face, measure, write, write_to_fit
from game.art.palette import CREAM, DIM, EDGE, GOLD, INK, shade
from game.ui.panels import draw_arrow, draw_panel
from game.ui.widgets import Button, Chooser, Widget

T = TypeVar("T")


@dataclass
class Marquee(Button):
    """A name in the sky."""

    def draw(self, canvas: Surface, focused: bool) -> None:
        box = self.box
        face = Face.LARGE if measure(self.label, Face.LARGE) <= box.width - 4 else Face.BODY
        at, colour = (box.centerx, box.centery - face.capitals // 2 - 1), GOLD if focused else CREAM
        if focused:
            pygame.draw.rect(canvas, GOLD, box, 1)
        write(canvas, self.label, at, colour, face, align="centre", outline=INK, width=box.width - 4)


@dataclass
class BarButton(Button):
    def draw(self, canvas: Surface, focused: bool) -> None:
        if focused:
            Widget.draw(self, canvas, focused)
        write_to_fit(
            canvas, self.label, self.box, EDGE if self.refusal else GOLD if focused else DIM, "centre"
        )


@dataclass
class Spinner(Chooser[T]):
    """A chooser with its label over its value."""

    @property
    def _well(self) -> Rect:
        return self.box

    def draw(self, canvas: Surface, focused: bool) -> None:
        box = self.box
        self._draw_label(canvas, focused)
        if len(self.values) > 1:
            for x, way in ((box.left + 7, -1), (box.right - 8, 1)):
                draw_arrow(canvas, (x, box.y + 5), (way, 0), GOLD, 2)
        below = Rect(box.x, box.y + 10, box.width, 14)
        write_to_fit(canvas, self.name(self.value), below, GOLD if focused else CREAM, "centre")

    def _draw_label(self, canvas: Surface, focused: bool) -> None:
        if focused:
            Widget.draw(self, canvas, focused)
        at = self.box.centerx + 1, self.box.y + 3
        write(canvas, self.label.upper(), at, DIM, Face.SMALL, align="centre")


@dataclass
class Swatch(Spinner[str]):
    @property
    def _well(self) -> Rect:
        return self.box.inflate(12, 0)  # so narrow that going back must take less of it

    def draw(self, canvas: Surface, focused: bool) -> None:
        self._draw_label(canvas, focused)
        red, green, blue, _ = pygame.Color(self.value)
        pot = Rect(self.box.centerx - 8, self.box.y + 10, 16, 14)
        draw_panel(canvas, pot)
        for band, tone in enumerate((1.25, 1.0, 0.7)):
            canvas.fill(shade((red, green, blue), tone), (pot.x + 1, pot.y + 1 + 4 * band, pot.width - 2, 4))
