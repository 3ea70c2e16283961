"""The beams of cold, electricity, radiation, the cosmos, magic and plain force."""

import math
from collections.abc import Callable
from itertools import pairwise

import pygame

from game.art.effects.brushes import DUST, Ramp, chunk, cloud, dot, glint, puff, ribbon, ring, streak
from game.art.effects.motion import arc, motes, toward
from game.art.effects.rays import Ray, shaft
from game.art.flashes import flicker
from game.art.palette import INK, WHITE, shade


def _cold(canvas: pygame.Surface, ray: Ray) -> None:
    """A blizzard: rolling fog, with snowflakes wheeling through it."""
    fog: Ramp = (shade(ray.outer, 0.7), ray.outer, ray.body, WHITE)
    for n, (place, luck, size) in enumerate(ray.stream(3, 260)):
        spread = (ray.girth + 2) * (0.4 + place)
        puff(canvas, ray.at(place, luck * spread), spread * (0.7 + size * 0.5), fog, 1.25 - place * 0.7, n)
    for place, luck, size in ray.stream(28, 330):
        at, reach = ray.at(place, luck * (ray.girth * 2 + 12) * place), 3 + size * 3 + ray.girth * 0.4
        arms = [toward(ray.age * 7 + luck * 5 + arm * math.pi / 3) * reach for arm in range(3)]
        for colour, width in ((shade(ray.outer, 0.5), 3), (WHITE, 1)):
            for arm in arms:
                pygame.draw.line(canvas, colour, at - arm, at + arm, width)


def _electricity(canvas: pygame.Surface, ray: Ray) -> None:
    """A chain of ball lightning, joined by crackling arcs."""
    jolt = ray.seed + flicker(ray.age, 24)
    nodes = [ray.at(place, (-1) ** n * 5 * arc(place)) for n, place in enumerate(ray.places(34))]
    arcs = [
        [
            start.lerp(end, step / 6)
            + ray.across * side * arc(step / 6) * (3 + ray.girth) * (0.3 + kink.speed)
            for step, kink in enumerate(motes(jolt + n + side, 7))
        ]
        for n, (start, end) in enumerate(pairwise(nodes))
        for side in (-1, 1)
    ]
    for colour, width in ((ray.outer, 3), (ray.body, 1)):
        for path in arcs:
            pygame.draw.lines(canvas, colour, False, path, width + (ray.girth > 5))
    for n, node in enumerate(nodes):
        for colour, rim in ((ray.outer, 2.5), (ray.body, 1), (WHITE, -0.6)):
            pygame.draw.circle(canvas, colour, node, ray.girth * 0.8 + rim + (jolt + n) % 2)


def _radiation(canvas: pygame.Surface, ray: Ray) -> None:
    """Wave fronts that widen as they go, in a crackle of specks."""
    shaft(canvas, ray, lambda _: ray.girth * 0.2)
    for place, _, _ in ray.stream(14, 240):
        radius = (ray.girth * 1.8 + 8) * (0.3 + 0.8 * place)
        front = [
            ray.at(place, math.sin(step / 4) * radius) + ray.forward * (math.cos(step / 4) - 1) * radius * 0.8
            for step in range(-5, 6)
        ]
        for colour, rim in ((ray.outer, 1.2), (ray.body, 0)):
            ribbon(canvas, front, [arc(n / 10) * (0.6 + ray.girth * 0.24) + rim for n in range(11)], colour)
    for mote in motes(ray.seed + flicker(ray.age, 20), 26):
        place = ray.tail + (ray.head - ray.tail) * mote.lag
        dot(
            canvas, ray.at(place, mote.heading.x * (ray.girth * 3 + 12) * place), 1 + (mote.size > 0.7), WHITE
        )


def _cosmic(canvas: pygame.Surface, ray: Ray) -> None:
    """A rift with the night sky inside it, and ringed planets swept along."""
    places = ray.places(3)
    spine = [
        ray.at(place, math.sin(place * ray.length / 20 - ray.age * 16) * 4 * arc(place)) for place in places
    ]
    widths = [(ray.girth * 1.3 + 1) * ray.flare(place) for place in places]
    for colour, share, rim in ((ray.outer, 1, 3.5), (ray.body, 1.3, 0.6), (shade(ray.outer, 0.22), 0.9, 0)):
        ribbon(canvas, spine, [width * share + rim for width in widths], colour)
    for place, luck, size in ray.stream(6, 200):
        at = ray.at(place, luck * ray.girth * ray.flare(place))
        if size > 0.7:
            glint(canvas, at, 2 + ray.girth * 0.5, ray.body)
        else:
            dot(canvas, at, 1, WHITE)
    for place, luck, _ in ray.stream(70, 300):
        at = ray.at(place, math.copysign(ray.girth + 9, luck) * place)
        pygame.draw.circle(canvas, INK, at, 5)
        pygame.draw.circle(canvas, (255, 190, 110), at, 4)
        ring(canvas, at, 8, WHITE, 1, flat=0.3)


def _mystical(canvas: pygame.Surface, ray: Ray) -> None:
    """Two plaited ribbons, threaded through turning sigils."""
    places = ray.places(2)
    for side, colour in ((1, ray.outer), (-1, ray.body)):
        turns = [place * ray.length / 13 - ray.age * 20 for place in places]
        spine = [
            ray.at(place, side * math.sin(turn) * (ray.girth + 6) * ray.flare(place))
            for place, turn in zip(places, turns, strict=True)
        ]
        widths = [ray.girth * (0.3 + 0.2 * math.cos(turn) * side) for turn in turns]
        ribbon(canvas, spine, [width + 1 for width in widths], shade(ray.outer, 0.45))
        ribbon(canvas, spine, widths, colour)
    for place, luck, _ in ray.stream(58, 150):
        at, radius = ray.at(place), (9 + ray.girth) * ray.flare(place)
        ring(canvas, at, radius + 1, ray.body, 1, flat=1)
        points = [at + toward(ray.age * 6 + luck + n * 2 * math.tau / 5) * radius for n in range(5)]
        pygame.draw.lines(canvas, WHITE, True, points)


def _physical(canvas: pygame.Surface, ray: Ray) -> None:
    """A volley of stones."""
    for n, (place, luck, size) in enumerate(ray.stream(16, 200)):
        cloud(canvas, ray.at(place, luck * ray.girth), 2 + ray.girth * place, DUST, 0.55 + size * 0.3, n)
    for place, luck, size in ray.stream(13, 520):
        at = ray.at(place, luck * (ray.girth * 1.6 + 4) * place)
        streak(canvas, at - ray.forward * min(22, place * ray.length), at, 0.6 + ray.girth * 0.25, WHITE)
        chunk(canvas, at, (3 + ray.girth * 1.3) * (0.6 + size * 0.6), ray.body, ray.age * 22 + size * 8)


STRANGE_SHAPES: dict[str, Callable[[pygame.Surface, Ray], None]] = {
    "cold": _cold,
    "electricity": _electricity,
    "radiation": _radiation,
    "cosmic": _cosmic,
    "mystical": _mystical,
    "physical": _physical,
}
