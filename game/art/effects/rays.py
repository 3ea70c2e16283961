"""The shape of each element's beam."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import pygame
from pygame import Vector2

from game.art.effects.brushes import FLAME, SMOKE, chunk, cloud, dot, glint, ribbon, streak
from game.art.effects.motion import arc, burst, motes, span, toward, up
from game.art.flashes import flicker
from game.art.palette import WHITE, Colour, shade


@dataclass(frozen=True)
class Ray:
    """A beam at one moment, on the canvas. Places along it run from 0 at the mouth to 1 at the target."""

    start: Vector2
    end: Vector2
    tail: float
    head: float
    girth: float  # pixels from its middle to its edge
    outer: Colour
    body: Colour
    age: float
    seed: int

    @cached_property
    def length(self) -> float:
        return max(1.0, self.start.distance_to(self.end))

    @cached_property
    def angle(self) -> float:
        return math.atan2(self.end.y - self.start.y, self.end.x - self.start.x)

    @cached_property
    def forward(self) -> Vector2:
        return toward(self.angle)

    @cached_property
    def across(self) -> Vector2:
        return toward(self.angle + math.pi / 2)

    def at(self, place: float, aside: float = 0) -> Vector2:
        return self.start + (self.end - self.start) * place + self.across * aside

    def places(self, pixels_apart: float) -> list[float]:
        steps = max(2, round((self.head - self.tail) * self.length / pixels_apart))
        return [self.tail + (self.head - self.tail) * step / steps for step in range(steps + 1)]

    def stream(self, pixels_apart: float, pixels_a_second: float) -> list[tuple[float, float, float]]:
        """Things carried along the lit part: each one's place, its luck in [-1, 1) and its size in [0, 1)."""
        count = max(3, round(self.length / pixels_apart))
        flowed = self.age * pixels_a_second / self.length
        carried = [
            ((n / count + flowed) % 1, m.speed * 2 - 1, m.size) for n, m in enumerate(motes(self.seed, count))
        ]
        return sorted(thing for thing in carried if self.tail <= thing[0] <= self.head)

    def flare(self, place: float) -> float:
        """Narrow at the mouth and full a little way out."""
        return 0.3 + 0.7 * burst(span((place - self.tail) * self.length, 0, 40))


def shaft(canvas: pygame.Surface, ray: Ray, width: Callable[[float], float]) -> None:
    places = ray.places(3)
    spine, widths = [ray.at(place) for place in places], [width(place) for place in places]
    for colour, share, rim in ((ray.outer, 1, 1.4), (ray.body, 0.9, 0), (WHITE, 0.45, 0)):
        ribbon(canvas, spine, [full * share + rim for full in widths], colour)
        for end in (0, -1):
            pygame.draw.circle(canvas, colour, spine[end], widths[end] * share + rim + 0.5)


def plain(canvas: pygame.Surface, ray: Ray) -> None:
    shaft(canvas, ray, lambda place: ray.girth * 0.8 * ray.flare(place))


def _nuclear(canvas: pygame.Surface, ray: Ray) -> None:
    """A throbbing column wound with a coil."""

    def coil(near: bool) -> None:
        places = ray.places(2)
        turns = [place * ray.length / 6.5 - ray.age * 34 for place in places]
        points = [
            ray.at(place, math.sin(turn) * (ray.girth * 1.3 + 4) * ray.flare(place))
            + ray.forward * math.cos(turn) * 3
            for place, turn in zip(places, turns, strict=True)
        ]
        for n in range(len(points) - 1):
            if (math.cos(turns[n]) > 0) == near:
                pygame.draw.line(
                    canvas, WHITE if near else ray.outer, points[n], points[n + 1], 1 + (ray.girth > 4)
                )

    coil(near=False)
    shaft(
        canvas,
        ray,
        lambda t: ray.girth * ray.flare(t) * (1 + 0.22 * math.sin(t * ray.length / 7 - ray.age * 60)),
    )
    coil(near=True)


def _laser(canvas: pygame.Surface, ray: Ray) -> None:
    """Dead straight between two hairlines, with darts of light racing down it."""
    for side in (-1, 1):
        for place, _, size in ray.stream(26, 500):
            aside = side * (ray.girth * 0.6 + 4)
            behind = max(ray.tail, place - (8 + size * 12) / ray.length)
            pygame.draw.line(canvas, ray.outer, ray.at(behind, aside), ray.at(place, aside))
    shaft(canvas, ray, lambda _: ray.girth * (0.55 if flicker(ray.age, 30) % 2 else 0.42))
    for place, _, _ in ray.stream(64, 700):
        tail = ray.at(max(ray.tail, place - 26 / ray.length))
        streak(canvas, tail, ray.at(place), ray.girth * 0.7 + 3, ray.body)
        streak(canvas, tail, ray.at(place), ray.girth * 0.6 + 1, WHITE)
    glint(canvas, ray.at(ray.tail), 8 + ray.girth * 2.4, ray.body)


def _lightning(canvas: pygame.Surface, ray: Ray) -> None:
    """A forked bolt that finds a new path twenty times a second."""
    strike = ray.seed + flicker(ray.age, 20) * 3
    bolts: list[tuple[list[Vector2], float]] = []
    for strand, (stride, swing, weight) in enumerate(((11, 16, 0.08), (16, 11, 0.42))):
        places = ray.places(stride)
        kinks = motes(strike + strand, len(places))
        path = [
            ray.at(
                place,
                (kink.speed - 0.25) * (-1) ** n * (swing + ray.girth) * arc(n / (len(places) - 1)) ** 0.4,
            )
            + ray.forward * (kink.lag - 0.5) * 8
            for n, (place, kink) in enumerate(zip(places, kinks, strict=True))
        ]
        bolts.append((path, ray.girth * weight))
        for point, kink in zip(path[1:-1], kinks[1:-1], strict=True):
            if strand and kink.size > 0.55:
                side = 1 if kink.lag > 0.5 else -1
                elbow = point + toward(ray.angle + side * 1.1) * (6 + ray.girth)
                knee = elbow + toward(ray.angle + side * 0.1) * 8
                bolts.append(([point, elbow, knee, knee + toward(ray.angle + side) * 12 * kink.speed], 0))
    for colour, share, rim in ((ray.outer, 2, 3), (ray.body, 2, 1), (WHITE, 1, 0)):
        for path, weight in bolts:
            pygame.draw.lines(canvas, colour, False, path, round(weight * share + rim))


def _fire(canvas: pygame.Surface, ray: Ray) -> None:
    """A widening torrent of rolling flame, with smoke peeling off its back."""
    for place, luck, size in ray.stream(13, 190):
        smoke = ray.at(place, luck * ray.girth) + up(place * (ray.girth * 2.2 + 8 + size * 8))
        cloud(canvas, smoke, (3 + ray.girth) * (0.3 + place), SMOKE, 0.62 + size * 0.25)
    balls = [(ray.at(place), 2 + ray.girth * 0.4, 0.3) for place in ray.places(6)]  # an unbroken core
    for place, luck, size in ray.stream(3, 380):
        spread = (ray.girth + 2) * (0.35 + 1.25 * place**0.8)
        at = ray.at(place, luck * spread * 0.85) + up(place * place * size * 4)
        balls.append((at, spread * (0.35 + size * 0.55), luck))
    for heat, (colour, share) in enumerate(zip((*FLAME, WHITE), (1.14, 1, 0.8, 0.58, 0.3), strict=True)):
        for at, radius, luck in balls:
            if abs(luck) < 1.5 - heat * 0.29:  # the outermost billows are the coolest
                lick = at - ray.forward * radius * 2 + ray.across * luck * radius * 2 * (heat < 3)
                pygame.draw.circle(canvas, colour, at, radius * share)
                edge = ray.across * radius * share * 0.9
                pygame.draw.polygon(canvas, colour, (lick, at + edge, at - edge))
    for place, luck, size in ray.stream(7, 260):
        dot(
            canvas,
            ray.at(place, luck * (ray.girth * 3 + 10) * place),
            1 + (size > 0.6),
            FLAME[2 + (luck > 0)],
        )


def _wind(canvas: pygame.Surface, ray: Ray) -> None:
    """A whirlwind on its side, with the street's litter caught in it."""
    for place, luck, size in ray.stream(9, 620):
        aside = luck * (ray.girth * 1.5 + 3)
        behind = max(ray.tail, place - (20 + size * 24) / ray.length)
        streak(canvas, ray.at(behind, aside * behind), ray.at(place, aside * place), size * 1.4, ray.outer)
    for place, luck, size in ray.stream(11, 300):
        radius = (ray.girth * 1.7 + 6) * (0.25 + 0.95 * place) * (0.85 + size * 0.3)
        centre = ray.at(place, math.sin(place * ray.length / 22 - ray.age * 18) * 4 * place)
        turns = [luck * 0.9 + math.sin(ray.age * 25 + size * 6) * 0.7 + step * 0.42 for step in range(-6, 7)]
        hoop = [
            centre + (ray.across * math.sin(t) + ray.forward * math.cos(t) * 0.42) * radius for t in turns
        ]
        widths = [arc(n / 12) * (0.5 + radius * 0.09) for n in range(13)]
        ribbon(canvas, hoop, [width + 0.9 for width in widths], shade(ray.outer, 0.8))
        ribbon(canvas, hoop, widths, WHITE if size > 0.6 else ray.body)
    for place, luck, size in ray.stream(30, 240):
        aside = math.sin(ray.age * 22 + luck * 9) * (ray.girth * 2 + 9) * place
        chunk(canvas, ray.at(place, aside), 2 + size * 2, (176, 128, 108), ray.age * 20 + size * 4)


def _ice(canvas: pygame.Surface, ray: Ray) -> None:
    """A lance that grows barbs of crystal, and a cluster of them where it lands."""

    def crystal(root: Vector2, angle: float, length: float) -> None:
        tip, edge = root + toward(angle) * length, toward(angle + math.pi / 2) * (1.2 + length * 0.13)
        shoulder = root.lerp(tip, 0.55)
        outline = [root, shoulder + edge, tip, shoulder - edge]
        pygame.draw.polygon(canvas, ray.outer, outline)
        pygame.draw.polygon(canvas, ray.body, outline[:3])
        pygame.draw.polygon(canvas, shade(ray.outer, 0.6), outline, 1)
        pygame.draw.line(canvas, WHITE, root, root.lerp(tip, 0.85))

    for n, (place, luck, size) in enumerate(ray.stream(9, 0)):
        grown = burst(span(ray.age - place * 0.08, 0, 0.12))
        length = (ray.girth * 2.6 + 9) * (0.55 + size * 0.6) * (0.55 + place * 0.6) * grown
        crystal(ray.at(place), ray.angle + (-1) ** n * (0.8 + luck * 0.25), length)
    shaft(canvas, ray, lambda place: ray.girth * 0.5 * ray.flare(place))
    for place, luck, size in ray.stream(12, 170):
        glint(canvas, ray.at(place, luck * (ray.girth * 3 + 14) * place), 1 + size * 2.6, ray.body)
    if ray.head == 1:
        for mote in motes(ray.seed, 9):
            crystal(
                ray.end,
                mote.angle,
                (14 + ray.girth * 2.6) * (0.6 + mote.size * 0.6) * span(ray.age, 0.05, 0.2),
            )


def _acid(canvas: pygame.Surface, ray: Ray) -> None:
    """A lobbed rope of gobbets that drips as it goes."""

    def lobbed(place: float, aside: float = 0) -> Vector2:
        return ray.at(place, aside) + up(arc(place) * min(22, ray.length * 0.13))

    blobs = [(lobbed(place), ray.girth * 0.4 + 0.6) for place in ray.places(2)]
    for place, luck, size in ray.stream(8, 300):
        blobs.append(
            (lobbed(place, luck * ray.girth * place), (ray.girth + 1) * (0.4 + size * 0.8) * ray.flare(place))
        )
    for place, luck, size in ray.stream(13, 40):
        fallen = (ray.age * 3 + luck) % 1
        blobs.append(
            (lobbed(place) - up(ray.girth + fallen * fallen * 30), (1.2 + size * 1.8) * (1 - fallen / 2))
        )
    for at, radius in blobs:
        pygame.draw.circle(canvas, shade(ray.outer, 0.42), at, radius + 1.4)
    for at, radius in blobs:
        pygame.draw.circle(canvas, ray.outer, at, radius + 0.4)
    for at, radius in blobs:
        pygame.draw.circle(canvas, ray.body, at + up(radius * 0.24), radius * 0.8)
    for at, radius in blobs:
        if radius > ray.girth * 0.4 + 1.2:
            pygame.draw.circle(canvas, WHITE, at - Vector2(0.3, 0.45) * radius, max(1, radius * 0.26))


SHAPES: dict[str, Callable[[pygame.Surface, Ray], None]] = {
    "fire": _fire,
    "laser": _laser,
    "lightning": _lightning,
    "nuclear": _nuclear,
    "wind": _wind,
    "ice": _ice,
    "acid": _acid,
}
