"""Attacks at a distance: the breath drawn in, the beam, and a blast of air."""

import math
from dataclasses import dataclass

import pygame
from pygame import Vector2

from game.art.effects.brushes import DUST, Ramp, chunk, cloud, glint, glow, ribbon, ring, spark, star, streak
from game.art.effects.effect import Effect
from game.art.effects.motion import arc, burst, motes, span, toward, up
from game.art.effects.rays import SHAPES, Ray, plain
from game.art.effects.strange_rays import STRANGE_SHAPES
from game.art.flashes import flicker
from game.art.palette import WHITE, colours_of, shade
from game.art.projection import Pixel

_SHAPES = SHAPES | STRANGE_SHAPES
_ARRIVES = 0.16  # the share of a beam's time that its head takes to cross
_RELEASED = 0.76  # and the share after which its tail leaves the mouth


@dataclass(frozen=True)
class Beam(Effect):
    """A blast of one of the palette's ELEMENTS, or else a plain one, thickened by a `power` from 1 to 5."""

    start: Pixel
    end: Pixel
    element: str
    power: int
    seconds: float = 0.5

    def draw(self, canvas: pygame.Surface, origin: Pixel, age: float) -> None:
        outer, body = colours_of(self.element)
        start, end = Vector2(self.start) + origin, Vector2(self.end) + origin
        life = span(age, 0, self.seconds)
        head, tail = span(life, -0.02, _ARRIVES), span(life, _RELEASED, 1) ** 2
        full = 1.8 + min(max(self.power, 1), 5) * 1.15
        kick = 0.4 * arc(span(life, _ARRIVES / 2, _ARRIVES * 2))
        girth = full * (1 + kick - 0.7 * span(life, _RELEASED, 1))
        light = shade(outer, 0.2 if self.element in ("wind", "physical") else 0.55)
        if head == 1:
            if tail == 0 and self.element != "acid":  # which is lobbed, clear of the straight line
                glow(canvas, start, 16 + full * 2.4, light, to=end)
            glow(canvas, end, 22 + girth * 5, light)
        ray = Ray(start, end, tail, head, girth, outer, body, age, self.seed)
        _SHAPES.get(self.element, plain)(canvas, ray)
        if tail == 0:
            for colour, rim in ((outer, 2), (body, 1), (WHITE, -0.5)):
                pygame.draw.circle(canvas, colour, start, girth * 0.55 + rim + flicker(age, 30) % 2)
        if head == 1:
            self._splatter(canvas, ray, (outer, body, body, WHITE), life)

    def _splatter(self, canvas: pygame.Surface, ray: Ray, ramp: Ramp, life: float) -> None:
        wave = span(life, _ARRIVES, 0.6)
        ring(canvas, ray.end, (16 + ray.girth * 3) * burst(wave), ray.body, 3 * (1 - wave), flat=1)
        for mote in motes(self.seed, 12 + 3 * min(self.power, 5)):
            spark(canvas, ray.end, mote, 26 + ray.girth * 4, (ray.age * 3.6 + mote.lag) % 1, ramp)
        size = ray.girth + 4 if self.element in ("ice", "wind", "cold") else ray.girth * 2 + 7
        star(canvas, ray.end, size, (ray.outer, ray.body, WHITE), self.seed + flicker(ray.age, 24))


@dataclass(frozen=True)
class Charge(Effect):
    """Sparks gather at the mouth before a beam."""

    at: Pixel
    element: str
    seconds: float = 0.35

    def draw(self, canvas: pygame.Surface, origin: Pixel, age: float) -> None:
        outer, body = colours_of(self.element)
        at, life = Vector2(self.at) + origin, span(age, 0, self.seconds)
        glow(canvas, at, 12 + 26 * life, shade(outer, 0.6))
        ring(canvas, at, 28 * (1 - life * life), outer, 0.3 + life * 1.6, flat=1)
        for mote in motes(self.seed, 18):
            drawn = span(life, mote.lag * 0.8 - 0.35, mote.lag * 0.7 + 0.3)
            if 0 < drawn < 1:
                reach = 22 + mote.speed * 16
                tail, head = (
                    at + toward(mote.angle + t * 0.7) * reach * (1 - t * t) for t in (drawn * 0.74, drawn)
                )
                streak(canvas, tail, head, 0.5 + drawn, WHITE if mote.size > 0.65 else body)
        for colour, rim in ((outer, 2.5), (body, 1.5), (WHITE, 0)):
            pygame.draw.circle(canvas, colour, at, life * 4 + rim + flicker(age, 30) % 2 * 0.8)
        glint(canvas, at, 20 * span(life, 0.7, 1), body)


@dataclass(frozen=True)
class Gust(Effect):
    """A wall of air that curls at its front and sweeps the street along."""

    start: Pixel
    end: Pixel
    seconds = 0.65

    def draw(self, canvas: pygame.Surface, origin: Pixel, age: float) -> None:
        outer, body = colours_of("wind")
        ray = Ray(
            Vector2(self.start) + origin, Vector2(self.end) + origin, 0, 1, 0, outer, body, age, self.seed
        )
        life = span(age, 0, self.seconds)
        for n, mote in enumerate(motes(self.seed, 12)):
            blown = span(life, mote.lag * 0.25, 0.75 + mote.lag * 0.25)
            at = ray.at(
                0.15 + mote.speed * 0.45 + burst(blown) * 0.45, math.sin(mote.angle) * 22 * blown
            ) - up(14)
            cloud(canvas, at, 4 + mote.size * 5, DUST, blown, n)
            if n % 2 and 0 < blown < 1:
                chunk(canvas, at + up(arc(blown) * 26), 3, DUST[2], age * 18 + n)
        for lane, mote in enumerate(motes(self.seed + 1, 7)):
            blown = span(life, mote.lag * 0.2 - 0.05, 0.8 + mote.lag * 0.2)
            head, tail = min(1, blown * 1.7), span(blown, 0.2, 1) ** 1.2 * 0.9
            if 0 < blown < 1:
                path = [_curl(ray, lane - 3, mote.speed, tail + (head - tail) * n / 40) for n in range(41)]
                widths = [arc((n / 40) ** 1.6) * (0.9 + mote.size) * (1 - blown**4) for n in range(41)]
                ribbon(canvas, [point - up(1) for point in path], widths, shade(outer, 0.7))
                ribbon(canvas, path, widths, WHITE if lane % 2 else body)


def _curl(ray: Ray, lane: int, luck: float, place: float) -> Vector2:
    """A point on a streamline that runs down its lane and ends by rolling outwards."""
    run, rolled = min(1, place / 0.7), span(place, 0.7, 1)
    side, radius = math.copysign(1, lane), 6 + luck * 4
    point = ray.at(run * (1.05 - abs(lane) * 0.08 - luck * 0.1), lane * (2 + 5 * run) + math.sin(run * 7) * 2)
    turn = ray.forward * math.sin(rolled * 7) - ray.across * side * math.cos(rolled * 7)
    return point + ray.across * side * radius + turn * radius * (1 - rolled * 0.6)
