"""What is shown across the whole view: a headline, or the round's order drawn as chits."""

import math
from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.art.figures import figure_portrait
from game.art.lettering import Face, wrapped, write
from game.art.palette import CREAM, GOLD, INK, PANEL, Colour, shade
from game.engine.world import Entity, World
from game.rules.cast import Identity, name_of
from game.rules.looks import Appearance
from game.scenes.battle.labels import colour_of

_CHIT, _PITCH = 44, 64
_FLIP, _STAGGER, _LINGER = 0.22, 0.16, 0.75  # seconds
_SLIDE = 0.12


class Banners:
    def __init__(self) -> None:
        self._text = ""
        self._chits: list[tuple[str, Surface, Colour]] = []
        self._age = self._seconds = 0.0

    def announce(self, text: str) -> float:
        """Returns the seconds for which it is up."""
        self._text, self._chits = text, []
        self._age, self._seconds = 0.0, 0.9 + len(text) / 45
        return self._seconds

    def draw_lots(self, world: World, order: Sequence[Entity]) -> float:
        """Returns the seconds until every chit is face up."""
        self._text, self._chits = "", []
        for figure in order:
            colour = colour_of(world, figure)
            self._chits.append(
                (name_of(world, figure), _chit(world.get(figure, Identity).appearance, colour), colour)
            )
        self._age, self._seconds = 0.0, _FLIP + _STAGGER * len(order) + _LINGER
        return self._seconds - _LINGER / 2

    def update(self, dt: float) -> None:
        self._age += dt

    def finish(self) -> None:
        self._age = self._seconds

    def draw(self, canvas: Surface, view: Rect) -> None:
        if self._age >= self._seconds:
            return
        rows = wrapped(self._text, view.width - 60, Face.BODY)
        height = _CHIT + 28 if self._chits else 14 * len(rows) + 12
        opened = min(1.0, self._age / _SLIDE, (self._seconds - self._age) / _SLIDE)
        strip = Rect(view.x, view.y + 46, view.width, height)
        shown = strip.inflate(0, -round(height * (1 - opened)))
        canvas.fill(GOLD, shown.inflate(0, 2))
        canvas.fill(INK, shown)
        clip = canvas.get_clip()
        canvas.set_clip(shown)
        for n, row in enumerate(rows):
            write(canvas, row, (strip.centerx, strip.y + 8 + 14 * n), GOLD, align="centre")
        for n, (name, face, colour) in enumerate(self._chits):
            x = strip.centerx + (2 * n + 1 - len(self._chits)) * _PITCH // 2
            turned = min(1.0, max(0.0, (self._age - _SLIDE - n * _STAGGER) / _FLIP))
            side = face if turned > 0.5 else _chit(None, CREAM)
            edge_on = pygame.transform.scale(
                side, (max(2, round(_CHIT * abs(math.cos(math.pi * turned)))), _CHIT)
            )
            canvas.blit(
                edge_on, edge_on.get_rect(midtop=(x, strip.y + 9 - round(6 * math.sin(math.pi * turned))))
            )
            if turned == 1:
                write(canvas, str(n + 1), (x - _CHIT // 2 - 3, strip.y + 5), GOLD, outline=INK)
                write(
                    canvas,
                    name.upper(),
                    (x, strip.bottom - 13),
                    colour,
                    Face.SMALL,
                    align="centre",
                    width=_PITCH - 4,
                )
        canvas.set_clip(clip)


@lru_cache(maxsize=16)
def _chit(appearance: Appearance | None, colour: Colour) -> Surface:
    """With no appearance, its back."""
    chit, disc = (Surface((_CHIT, _CHIT), pygame.SRCALPHA) for _ in range(2))
    middle, radius = chit.get_rect().center, _CHIT // 2
    chit.fill(PANEL if appearance is None else shade(colour, 0.35))
    if appearance is None:
        write(chit, "?", (radius, radius - 9), GOLD, Face.LARGE, align="centre")
    else:
        chit.blit(figure_portrait(appearance, chit.size, colour), (0, 0))
    pygame.draw.circle(disc, (255, 255, 255, 255), middle, radius)
    chit.blit(disc, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    pygame.draw.circle(chit, colour, middle, radius, 2)
    return chit
