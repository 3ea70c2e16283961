"""Close combat: the stroke, and the hit or the glance that follows it."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pygame
from pygame import Vector2

from game.art.effects.brushes import (
    DUST,
    FIRELIGHT,
    FLASH,
    Ramp,
    cloud,
    glint,
    glow,
    ribbon,
    ring,
    spark,
    star,
    streak,
)
from game.art.effects.effect import Effect
from game.art.effects.motion import GROUND, arc, burst, motes, span, toward, up
from game.art.palette import CREAM, CYAN, GOLD, INK, RED, WHITE, Colour, shade
from game.art.projection import Pixel

_STEEL: Ramp = ((84, 100, 150), (130, 170, 210), CYAN, WHITE)


@dataclass(frozen=True)
class Impact(Effect):
    """A blow that lands, with a `strength` from 1 to about 10."""

    at: Pixel
    strength: float
    seconds = 0.5

    def draw(self, canvas: pygame.Surface, origin: Pixel, age: float) -> None:
        at, life = Vector2(self.at) + origin, span(age, 0, self.seconds)
        strength = min(max(self.strength, 1), 12)
        size = 13 + strength * 2.8
        glow(canvas, at, size * 2 * (1 - span(life, 0.1, 0.5)), FIRELIGHT)
        for n, mote in enumerate(motes(self.seed + 1, round(2 + strength * 0.6))):
            drift = mote.heading * size * (0.4 + mote.speed * 0.4) * burst(life) + up(8 * life)
            cloud(canvas, at + drift, size * (0.14 + mote.size * 0.14), DUST, span(life, 0.12, 1), n)
        wave = span(life, 0.05, 0.6)
        ring(
            canvas,
            at,
            size * (0.5 + 0.9 * burst(wave)),
            CREAM,
            (2 + strength * 0.3) * (1 - wave) ** 2,
            flat=0.85,
        )
        for mote in motes(self.seed, round(8 + strength * 2.2)):
            spark(canvas, at, mote, size * 2.1, span(life, 0, 0.6 + mote.lag * 0.4))
        # Biggest on the very first frame, which is the one that a hit freezes on.
        if life < 0.1:
            for mote in motes(self.seed + 2, 7):
                streak(
                    canvas, at + mote.heading * size * (1.3 + mote.speed * 0.6), at, 1 + strength * 0.2, WHITE
                )
            star(canvas, at, size * 1.1, (INK,), self.seed)
            star(canvas, at, size, (GOLD, WHITE), self.seed)
        elif life < 0.36:
            star(
                canvas,
                at,
                size * (1 - span(life, 0.1, 0.38) ** 2),
                (RED, FLASH[0], GOLD, WHITE),
                self.seed + 3,
            )


@dataclass(frozen=True)
class Deflect(Effect):
    """A blow that glances off: a cold glint on a plate of armour."""

    at: Pixel
    seconds = 0.4

    def draw(self, canvas: pygame.Surface, origin: Pixel, age: float) -> None:
        at, life = Vector2(self.at) + origin, span(age, 0, self.seconds)
        glow(canvas, at, 30 * (1 - life), shade(CYAN, 0.35))
        corners = [at + toward(math.tau * (n + 0.5) / 6) * (11 + 8 * burst(life)) for n in range(6)]
        for colour, width in ((_STEEL[0], 4), (WHITE if life < 0.25 else CYAN, 2)):
            for n, corner in enumerate(corners):
                gap = span(life, 0.3, 0.9) / 2
                if gap < 0.5:
                    ends = corner.lerp(corners[n - 1], gap), corner.lerp(corners[n - 1], 1 - gap)
                    pygame.draw.line(canvas, colour, *ends, width - (life > 0.45))
        for mote in motes(self.seed, 9):
            ricochet = mote._replace(angle=-0.4 - mote.angle * 0.37)
            spark(canvas, at, ricochet, 44, span(life, 0, 0.6 + mote.lag * 0.4), _STEEL)
        glint(canvas, at, 22 * (1 - span(life, 0, 0.6)), CYAN)


@dataclass(frozen=True)
class Slash(Effect):
    """The stroke of claws, a bite, a kick, a tail-whip or a stomp, landing `at` from `facing` radians."""

    at: Pixel
    style: str
    facing: float  # the way the attacker faces, clockwise from east
    seconds = 0.36

    def draw(self, canvas: pygame.Surface, origin: Pixel, age: float) -> None:
        _STROKES[self.style](canvas, Vector2(self.at) + origin, self.facing, span(age, 0, self.seconds))


def _swipe(
    canvas: pygame.Surface, curve: Callable[[float], Vector2], life: float, width: float, edge: Colour
) -> None:
    """A crescent that races along a curve from 0 to 1, then thins away from its tail."""
    head, tail = burst(span(life, -0.04, 0.36)), span(life, 0.35, 1) ** 2
    if head <= tail:
        return
    spine = [curve(tail + (head - tail) * n / 18) for n in range(19)]
    widths = [arc((n / 18) ** 1.5) * width * (1 - span(life, 0.4, 1.1)) for n in range(19)]
    _blade(canvas, spine, widths, edge)


def _blade(canvas: pygame.Surface, spine: Sequence[Vector2], widths: Sequence[float], edge: Colour) -> None:
    for colour, share, rim in ((shade(edge, (0.5, 0.25, 0.4)), 1.2, 1), (edge, 1.2, 0), (WHITE, 0.62, -0.2)):
        ribbon(canvas, spine, [full * share + rim for full in widths], colour)


def _claws(canvas: pygame.Surface, at: Vector2, facing: float, life: float) -> None:
    side = math.copysign(1, math.cos(facing))
    down = toward(math.pi / 2 - side * 0.7 + math.sin(facing) * side * 0.3)
    across = down.rotate(-90 * side)
    for claw in (-1, 0, 1):

        def rake(t: float, claw: int = claw) -> Vector2:
            return at + down * (t - 0.5) * (62 - 12 * abs(claw)) + across * (claw * 10 + arc(t) * 7 - 4)

        _swipe(canvas, rake, life - 0.04 * (claw + 1), 2.8, RED)


def _tail_whip(canvas: pygame.Surface, at: Vector2, facing: float, life: float) -> None:
    def sweep(t: float, radius: float) -> Vector2:
        swing = toward(facing + (t - 0.62) * 3.6) * radius - toward(facing) * 34
        return at + Vector2(swing.x, swing.y * GROUND)

    _swipe(canvas, lambda t: sweep(t, 26), life - 0.08, 1.2, GOLD)
    _swipe(canvas, lambda t: sweep(t, 40), life, 5, GOLD)
    glint(canvas, sweep(1, 40), 12 * arc(span(life, 0.25, 0.8)), GOLD)


def _bite(canvas: pygame.Surface, at: Vector2, facing: float, life: float) -> None:
    gape = 16 * (1 - span(life, 0.05, 0.3) ** 2) + 2 * arc(span(life, 0.3, 0.5))
    tilt, left = math.sin(2 * facing) * 18, 1 - span(life, 0.7, 1)
    lunge = at - toward(facing) * gape * 0.5
    for mote in motes(1, 12):
        spark(canvas, at + mote.heading * 16, mote, 28, span(life, 0.28, 0.95))
    if 0.28 < life < 0.55:
        star(canvas, at, 34, (RED, GOLD), 1, points=12)
    for jaw, teeth in ((1, (-15, -5, 5, 15)), (-1, (-20, -10, 0, 10, 20))):
        for x in teeth:
            root = Vector2(x, jaw * (gape * (1 - x * x / 1100) + 12 - x * x / 110))
            length = (19 if abs(x) >= 15 else 13) * left
            fang = [root + Vector2(-x * t * t * 0.14, -jaw * length * t) for t in (-0.1, 0.05, 0.55, 1)]
            spine = [lunge + point.rotate(tilt) for point in fang]
            _blade(canvas, spine, [width * left for width in (1.5, 3, 1.3, -0.8)], CREAM)


def _kick(canvas: pygame.Surface, at: Vector2, facing: float, life: float) -> None:
    forward, across = toward(facing), toward(facing + math.pi / 2)
    _thrust(canvas, at + forward * (burst(life) * 30 - 20), forward, life)
    for wave, reach in enumerate((24, 14)):
        own = span(life, 0.1 + wave * 0.12, 1)
        if 0 < own < 1:
            middle, reach = (
                at + forward * (burst(own) * (14 + wave * 14) - 4),
                round(reach * (0.6 + burst(own) / 2)),
            )
            bow = [
                middle + across * (n / 6 - 1) * reach + forward * arc(n / 12) * reach / 2 for n in range(13)
            ]
            _blade(canvas, bow, [arc(n / 12) * (4 - wave * 1.6) * (1 - own) for n in range(13)], GOLD)


def _stomp(canvas: pygame.Surface, at: Vector2, facing: float, life: float) -> None:
    wave = span(life, 0.14, 1)
    if wave > 0:
        ring(canvas, at, 14 + 30 * burst(wave), WHITE if wave < 0.3 else GOLD, 6 * (1 - wave) ** 2, flat=0.45)
        for mote in motes(2, 14):
            spark(canvas, at + mote.outward * 8, mote._replace(angle=-mote.angle / 2), 44, wave)
    _thrust(
        canvas,
        at + up(32 * (1 - span(life, -0.05, 0.16))),
        toward(math.pi / 2 - 0.2 * math.cos(facing)),
        life,
    )


def _thrust(canvas: pygame.Surface, tip: Vector2, forward: Vector2, life: float) -> None:
    """A spearhead of speed lines, which thins away behind its tip."""
    left = 1 - span(life, 0.25, 0.8)
    for lane in (-2, 2, -1, 1, 0) if left else ():
        head = tip + forward.rotate(90) * lane * 7 - forward * abs(lane) * 8
        spine = [head - forward * (52 - abs(lane) * 13) * (0.4 + 0.6 * left) * t for t in (1, 0.2, 0)]
        _blade(canvas, spine, (0, (4.6, 2, 1)[abs(lane)] * left, 0), GOLD)


_STROKES = {"claws": _claws, "bite": _bite, "kick": _kick, "tail-whip": _tail_whip, "stomp": _stomp}
