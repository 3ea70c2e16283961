"""What powers and hazards look like: teleporting, mind rays, poison, scalding and force fields."""

import math
from dataclasses import dataclass

import pygame
from pygame import Vector2

from game.art.effects.brushes import FLAME, Ramp, cloud, glint, glow, ring, streak
from game.art.effects.effect import Effect
from game.art.effects.motion import arc, motes, span, toward, up
from game.art.palette import CYAN, ELEMENTS, WHITE, Colour, shade
from game.art.projection import Pixel

_VIOLET: Colour = (200, 140, 255)
_POISON: Ramp = ((70, 44, 104), (104, 112, 84), (146, 180, 76), (200, 230, 110))
_FUMES: dict[str, Ramp] = {"lava": FLAME, "acid": ((30, 90, 50), *ELEMENTS["acid"], WHITE)}


@dataclass(frozen=True)
class Warp(Effect):
    """A column of light that takes a monster away, or brings it."""

    at: Pixel
    seconds = 0.55

    def draw(self, canvas: pygame.Surface, origin: Pixel, age: float) -> None:
        at, life = Vector2(self.at) + origin, span(age, 0, self.seconds)
        glow(canvas, at, 34 * arc(life) ** 0.5, shade(_VIOLET, 0.5), at + up(64))
        for hoop in range(4):
            ring(canvas, at + up(18 * hoop + 16 * life), 26 * (1 - life), _VIOLET, 3 * arc(life), flat=0.35)
        for mote in motes(self.seed, 12):
            foot = at + Vector2(mote.heading.x * 20, -mote.lag * 40 - 70 * life * mote.speed)
            streak(canvas, foot, foot + up(10 + 20 * mote.size), 2 * arc(life), WHITE)


@dataclass(frozen=True)
class MindRay(Effect):
    """Widening hoops that wobble from one head to another."""

    start: Pixel
    end: Pixel
    seconds = 0.8

    def draw(self, canvas: pygame.Surface, origin: Pixel, age: float) -> None:
        start, life = Vector2(self.start) + origin, span(age, 0, self.seconds)
        for hoop in range(7):
            if 0 < (own := span(life, hoop * 0.08, hoop * 0.08 + 0.5)) < 1:
                at = start.lerp(Vector2(self.end) + origin, own) + up(4 * math.sin(own * 9))
                ring(canvas, at, 4 + 14 * own, WHITE if hoop % 2 else _VIOLET, 2, flat=1)


@dataclass(frozen=True)
class Scald(Effect):
    """Fumes boil up round a monster that stands in a hazard."""

    at: Pixel
    hazard: str
    seconds = 0.8

    def draw(self, canvas: pygame.Surface, origin: Pixel, age: float) -> None:
        at, life, ramp = (
            Vector2(self.at) + origin,
            span(age, 0, self.seconds),
            _FUMES.get(self.hazard, _POISON),
        )
        for n, mote in enumerate(motes(self.seed, 12)):
            own = span(life, mote.lag * 0.3, 0.7 + mote.lag * 0.3)
            place = at + Vector2(mote.heading.x * 20, mote.heading.y * 8) + up(56 * own * mote.speed)
            cloud(canvas, place, 6 + 5 * mote.size, ramp, own, n % 4)


def draw_miasma(canvas: pygame.Surface, at: Pixel, radius: float, seconds: float) -> None:
    """A poison cloud that drifts round its owner, out to the very edge of where it hurts."""
    ring(canvas, Vector2(at), radius, _POISON[3], 1, flat=1)
    for n, mote in enumerate(motes(1, round(radius / 2.5))):
        life = (seconds * 0.3 + mote.lag) % 1
        place = Vector2(at) + toward(mote.angle + seconds * 0.15) * (radius - 8) * (0.45 + 0.55 * life)
        cloud(canvas, place + up(4), 7 + 4 * mote.size, _POISON, 0.3 + 0.7 * life, n % 4)


def draw_force_field(canvas: pygame.Surface, body: pygame.Rect, seconds: float) -> None:
    """Sparkles that trace a bubble, which a solid line would turn into a selection mark."""
    for n in range(18):
        turn = n * math.tau / 18 + seconds * 0.6
        place = Vector2(body.center) + toward(turn).elementwise() * Vector2(34, body.height / 2 + 8)
        glint(canvas, place, 1.4 + 1.4 * math.sin(seconds * 5 + n * 2.1), CYAN)
