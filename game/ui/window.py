"""The window: a small canvas, scaled by a whole number and centred."""

import os
import sys
from typing import NamedTuple

import pygame

from game.art.projection import Pixel
from game.errors import InputError

CANVAS = pygame.Rect(0, 0, 640, 360)
_TITLE_BAR = 40
_NO_DISPLAY = "There is no display to open a window on. `kaiju sim` plays without one."


class Fit(NamedTuple):
    scale: int
    corner: Pixel

    @classmethod
    def within(cls, size: Pixel) -> "Fit":
        scale = max(1, min(size[0] // CANVAS.width, size[1] // CANVAS.height))
        return cls(scale, ((size[0] - CANVAS.width * scale) // 2, (size[1] - CANVAS.height * scale) // 2))

    def to_canvas(self, at: Pixel) -> Pixel:
        return int(at[0] - self.corner[0]) // self.scale, int(at[1] - self.corner[1]) // self.scale

    def paint(self, canvas: pygame.Surface, screen: pygame.Surface) -> None:
        area = pygame.Rect(self.corner, (CANVAS.width * self.scale, CANVAS.height * self.scale))
        if area != screen.get_rect():
            screen.fill("black")
        if screen.get_rect().contains(area) and screen.get_masks() == canvas.get_masks():
            pygame.transform.scale(canvas, area.size, screen.subsurface(area))
        else:
            screen.blit(pygame.transform.scale(canvas, area.size), area)


class Window:
    def __init__(self, title: str, icon: pygame.Surface) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        chosen = os.environ.get("SDL_VIDEODRIVER")
        displays = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
        if sys.platform == "linux" and not chosen and not displays:
            raise InputError(_NO_DISPLAY)
        try:
            pygame.display.init()
        except pygame.error as error:
            raise InputError(f"No window could be opened: {error}.") from error
        if not chosen and pygame.display.get_driver() in ("offscreen", "dummy"):
            raise InputError(_NO_DISPLAY)
        width, height = pygame.display.get_desktop_sizes()[0]
        scale = Fit.within((width, height - _TITLE_BAR)).scale
        self._windowed_size = (CANVAS.width * scale, CANVAS.height * scale)
        self._full = self._typing = False
        pygame.display.set_icon(icon)
        pygame.display.set_caption(title)
        pygame.display.set_mode(self._windowed_size, pygame.RESIZABLE)
        pygame.key.stop_text_input()
        self.canvas = pygame.Surface(CANVAS.size).convert()

    def to_canvas(self, at: Pixel) -> Pixel:
        return Fit.within(self._screen.size).to_canvas(at)

    def take_text(self, wanted: bool) -> None:
        if wanted != self._typing:
            self._typing = wanted
            (pygame.key.start_text_input if wanted else pygame.key.stop_text_input)()

    def present(self) -> None:
        Fit.within(self._screen.size).paint(self.canvas, self._screen)
        pygame.display.flip()

    def toggle_full_screen(self) -> None:
        self._full = not self._full
        if self._full:
            self._windowed_size = self._screen.size
            pygame.display.set_mode((0, 0), pygame.FULLSCREEN)
        else:
            pygame.display.set_mode(self._windowed_size, pygame.RESIZABLE)

    @property
    def _screen(self) -> pygame.Surface:
        screen = pygame.display.get_surface()
        assert screen is not None
        return screen
