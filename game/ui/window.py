"""The window: a small canvas, scaled by a whole number and centred."""

import os
import sys
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from game.art.projection import Pixel
from game.errors import InputError

CANVAS = pygame.Rect(0, 0, 640, 360)
_TITLE_BAR = 40
_BAND = 40  # rows of the canvas that are checked for changes together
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

    def to_window(self, box: pygame.Rect) -> pygame.Rect:
        return pygame.Rect([length * self.scale for length in box]).move(self.corner)

    def paint(self, canvas: pygame.Surface, screen: pygame.Surface) -> None:
        area = self.to_window(CANVAS)
        if area != screen.get_rect():
            screen.fill("black")
        if screen.get_rect().contains(area) and screen.get_masks() == canvas.get_masks():
            pygame.transform.scale(canvas, area.size, screen.subsurface(area))
        else:
            screen.blit(pygame.transform.scale(canvas, area.size), area)


def largest_scale() -> int:
    """Of a window that fits on the desktop. Rather than be tiny, it does without room for its title bar."""
    width, height = pygame.display.get_desktop_sizes()[0]
    return max(Fit.within((width, height - _TITLE_BAR)).scale, min(2, Fit.within((width, height)).scale))


def _patches(changed: NDArray[Any]) -> Iterator[pygame.Rect]:
    for top in range(0, CANVAS.height, _BAND):
        if len(columns := np.flatnonzero(changed[:, top : top + _BAND].any(axis=1))):
            yield pygame.Rect(int(columns[0]), top, int(columns[-1] - columns[0]) + 1, _BAND)


class Window:
    def __init__(self, title: str, icon: pygame.Surface, full_screen: bool = False, scale: int = 0) -> None:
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
        self._windowed_size: Pixel = CANVAS.size
        self._typing = False
        self._shape: tuple[bool, int] | None = None
        self._shown: NDArray[Any] | None = None
        pygame.display.set_icon(icon)
        pygame.display.set_caption(title)
        self.shape(full_screen, scale)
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
        self._shown = None

    def present_changes(self) -> None:
        """Cheaper, for a picture that has hardly moved, in a window that nothing has happened to."""
        fit, pixels = Fit.within(self._screen.size), pygame.surfarray.array2d(self.canvas)
        if self._shown is None or self._screen.get_masks() != self.canvas.get_masks() or min(fit.corner) < 0:
            self.present()
        else:
            areas = []
            for patch in _patches(pixels != self._shown):
                areas.append(area := fit.to_window(patch))
                pygame.transform.scale(
                    self.canvas.subsurface(patch), area.size, self._screen.subsurface(area)
                )
            if areas:
                pygame.display.update(areas)
        self._shown = pixels

    def shape(self, full_screen: bool, scale: int) -> None:
        """A scale of 0 is the largest that fits. A window that was dragged to a size keeps it."""
        before, self._shape = self._shape, (full_screen, scale)
        if before == self._shape:
            return
        if before is None or before[1] != scale:
            times = min(scale or largest_scale(), largest_scale())
            self._windowed_size = CANVAS.width * times, CANVAS.height * times
        elif not before[0]:
            self._windowed_size = self._screen.size
        if not full_screen:
            pygame.display.set_mode(self._windowed_size, pygame.RESIZABLE)
        elif before is None or not before[0]:
            pygame.display.set_mode(pygame.display.get_desktop_sizes()[0], pygame.FULLSCREEN)
        self._shown = None

    @property
    def _screen(self) -> pygame.Surface:
        screen = pygame.display.get_surface()
        assert screen is not None
        return screen
