"""Things that are fired or thrown, and what they do where they land."""

import math
from dataclasses import dataclass

import pygame
from pygame import Vector2

from game.art.effects.brushes import (
    FLASH,
    SMOKE,
    VAPOUR,
    Ramp,
    chunk,
    cloud,
    explosion,
    glint,
    glow,
    puff,
    ring,
    star,
    streak,
)
from game.art.effects.effect import Effect
from game.art.effects.motion import arc, burst, motes, span, up
from game.art.palette import CREAM, GOLD, INK, WHITE, Colour, colours_of, shade
from game.art.projection import Pixel

GOO: Ramp = ((30, 96, 60), (70, 170, 70), (150, 224, 90), (226, 255, 170))
_STONE: Colour = (170, 156, 150)
# For each kind of shot: its pixels a second, and the height of its arc as a share of its range.
_FLIGHTS = {
    "gun": (700, 0.0),
    "cannon": (620, 0.02),
    "missile": (380, 0.12),
    "shell": (330, 0.45),
    "goo": (320, 0.22),
    "net": (300, 0.18),
    "boulder": (300, 0.3),
}
_AFTERMATH = 0.45  # seconds


def ramp_of(element: str) -> Ramp:
    outer, body = colours_of(element)
    return shade(outer, 0.6), outer, body, WHITE


@dataclass(frozen=True)
class Shot(Effect):
    """One of the kinds in `_FLIGHTS`, tinted by its element if it has one."""

    start: Pixel
    end: Pixel
    kind: str
    element: str = ""

    @property
    def lands(self) -> float:
        return min(0.8, 0.08 + math.dist(self.start, self.end) / _FLIGHTS[self.kind][0])

    @property
    def seconds(self) -> float:
        return self.lands + _AFTERMATH

    def draw(self, canvas: pygame.Surface, origin: Pixel, age: float) -> None:
        start, end = Vector2(self.start) + origin, Vector2(self.end) + origin
        lift, flown = start.distance_to(end) * _FLIGHTS[self.kind][1], age / self.lands
        ramp = GOO if self.kind == "goo" else ramp_of(self.element) if self.element else FLASH

        def at(share: float) -> Vector2:
            share = min(1.0, max(0.0, share))
            return start.lerp(end, share) + up(arc(share) * lift)

        if self.kind == "gun":
            for n, mote in enumerate(motes(self.seed, 4)):
                own, aside = (age - n * 0.05) / self.lands, mote.heading * 4
                if 0 < own < 1:
                    streak(canvas, at(own - 0.15) + aside * own, at(own) + aside * own, 0, ramp[2])
                glint(canvas, start, 4 * (0 < own < 0.3), GOLD)
                glint(canvas, end + aside, 4 * (1 < own < 1.4), ramp[1])
            return
        if self.kind in ("missile", "shell"):
            for n in range(24):
                cloud(canvas, at(n / 24), 2 + n % 2, VAPOUR, (age - n / 24 * self.lands) / 0.3, n)
        if self.kind in ("cannon", "shell"):
            cloud(canvas, start + up(age * 12), 5, SMOKE, age / 0.45)
            if age < 0.07:
                star(canvas, start, 8, FLASH[1:], self.seed, points=6)
        if flown < 1:
            self._draw_in_flight(canvas, at(flown - 0.08), at(flown), flown, ramp)
        else:
            self._draw_landed(canvas, end, (age - self.lands) / _AFTERMATH, ramp)

    def _draw_in_flight(
        self, canvas: pygame.Surface, tail: Vector2, head: Vector2, flown: float, ramp: Ramp
    ) -> None:
        if self.kind == "boulder":
            chunk(canvas, head, 11, _STONE, flown * 9)
        elif self.kind == "net":
            _web(canvas, head, 4 + 14 * flown)
        elif self.kind == "goo":
            puff(canvas, tail, 3, ramp)
            puff(canvas, head, 6, ramp)
        else:
            streak(canvas, tail, head, 2, ramp[1])
            pygame.draw.circle(canvas, INK, head, 2.5)
            pygame.draw.circle(canvas, ramp[3], head, 1.5)

    def _draw_landed(self, canvas: pygame.Surface, at: Vector2, life: float, ramp: Ramp) -> None:
        if self.kind == "net":
            _web(canvas, at, 18 - 4 * life)
        elif self.kind in ("goo", "boulder"):
            for n, mote in enumerate(motes(self.seed, 9)):
                spot = at + mote.heading * (8 + 16 * mote.speed) * burst(life) - up(14 * life * life)
                if self.kind == "goo":
                    cloud(canvas, spot, 3 + 4 * mote.size, ramp, life, n)
                else:
                    chunk(canvas, spot, 2 + 3 * mote.size, _STONE, life * 8 + n)
        else:
            explosion(canvas, at, 8, life, self.seed)


def _web(canvas: pygame.Surface, at: Vector2, radius: float) -> None:
    spokes = [Vector2(radius, 0).rotate(45 * n + 10) for n in range(8)]
    for spoke in spokes:
        pygame.draw.line(canvas, CREAM, at, at + spoke)
    for share in (0.45, 0.85):
        pygame.draw.lines(canvas, CREAM, True, [at + spoke * share for spoke in spokes])


@dataclass(frozen=True)
class Explosion(Effect):
    """Fills a circle on the ground: with fireballs, or with clouds of an element."""

    at: Pixel
    radius: float  # pixels
    element: str = ""
    seconds = 0.95

    def draw(self, canvas: pygame.Surface, origin: Pixel, age: float) -> None:
        at, life = Vector2(self.at) + origin, span(age, 0, self.seconds)
        fiery, wave = self.element in ("", "fire", "physical"), span(life, 0, 0.5)
        ramp = FLASH if fiery else GOO if self.element == "goo" else ramp_of(self.element)
        ring(canvas, at, self.radius * burst(wave), ramp[2], 4 * (1 - wave), flat=1)
        size = min(22.0, 7 + self.radius * 0.3)
        scattered = motes(self.seed, min(14, round(self.radius / 6)))
        for n, mote in enumerate(sorted(scattered, key=lambda each: each.heading.y)):
            out = 0.3 + 0.55 * mote.speed
            spot, own = at + mote.heading * self.radius * out, span(life, out * 0.25, 0.75 + out * 0.25)
            if fiery:
                explosion(canvas, spot, size * 0.7, own, self.seed + n)
            else:
                cloud(canvas, spot + up(own * 9), size, ramp, own, n)
        if fiery:
            explosion(canvas, at, size, life / 0.85, self.seed)
        else:
            cloud(canvas, at + up(life * 12), size * 1.2, ramp, life / 0.85)


@dataclass(frozen=True)
class Spray(Effect):
    """A jet that widens as it goes."""

    start: Pixel
    end: Pixel
    half_width: float
    element: str = ""
    seconds = 0.8

    def draw(self, canvas: pygame.Surface, origin: Pixel, age: float) -> None:
        start, end = Vector2(self.start) + origin, Vector2(self.end) + origin
        ramp = ramp_of(self.element or "fire")
        for n, mote in enumerate(motes(self.seed, 26)):
            own = span(age, mote.lag * 0.35, 0.45 + mote.lag * 0.35)
            spot = start.lerp(end + mote.heading * self.half_width * mote.speed, min(1.0, own * 1.4))
            cloud(canvas, spot, 2 + own * (4 + self.half_width * 0.4), ramp, own, n)


@dataclass(frozen=True)
class Pulse(Effect):
    """Rings of force, outwards from a point."""

    at: Pixel
    radius: float
    element: str = ""
    seconds = 0.75

    def draw(self, canvas: pygame.Surface, origin: Pixel, age: float) -> None:
        at, ramp = Vector2(self.at) + origin, ramp_of(self.element or "forcegun")
        glow(canvas, at, min(60, self.radius) * (1 - span(age, 0, 0.5)), ramp[0])
        for n in range(3):
            if (wave := span(age, n * 0.12, 0.5 + n * 0.12)) > 0:
                ring(canvas, at, self.radius * burst(wave), ramp[3 - n], 4 * (1 - wave), flat=1)


@dataclass(frozen=True)
class Reveal(Effect):
    """Rays and sparkles round a monster whose secret is out."""

    at: Pixel
    seconds = 1.1

    def draw(self, canvas: pygame.Surface, origin: Pixel, age: float) -> None:
        at, life = Vector2(self.at) + origin, span(age, 0, self.seconds)
        glow(canvas, at, 70 * arc(life), shade(GOLD, 0.55))
        for mote in motes(self.seed, 14):
            own = span(life, mote.lag * 0.3, 0.7 + mote.lag * 0.3)
            if 0 < own < 1:
                near, far = (at + mote.heading * (22 + 46 * burst(t)) for t in (own * 0.6, own))
                streak(canvas, near, far, 2 * (1 - own), GOLD)
                glint(canvas, far, 6 * arc(own), WHITE)
