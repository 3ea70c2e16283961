"""The army's part: jets, missiles and tracer fire."""

import math
from dataclasses import dataclass
from functools import cache

import pygame
from pygame import Vector2

from game.art.dither import dissolved
from game.art.effects.brushes import FLASH, SMOKE, VAPOUR, cloud, explosion, glint, star, streak
from game.art.effects.effect import Effect
from game.art.effects.motion import Mote, arc, motes, span, toward, up
from game.art.flashes import flicker
from game.art.palette import CREAM, CYAN, GOLD, INK, RED
from game.art.projection import Pixel

AIRSTRIKE_LANDS = 0.45  # seconds until the first missile bursts

_JET_SPEED = 560
_MISSILE_FLIGHT = 0.3
_FORMATION = (Vector2(0, -52), Vector2(-34, -76), Vector2(-46, -30))
_JET_COLOURS = {"w": (226, 230, 240), "m": (166, 174, 198), "d": (104, 110, 144), "r": RED, "c": CYAN}
_JET = """\
......rr..................
......wwm.................
.......wwm................
.......wwwm...............
rw......wrwm..............
.ww.....wwwwm.............
.wwm....mwwwwm............
..wwwwwwwwwwwwwwwcccww....
.dmmrrrmmmmmmmmmccccmmwwr.
..dddddddddddddddddddd....
.mmd....dmmmmd............
.mm.....mmmmd.............
rm......mrmd..............
.......mmmd...............
.......mmd................
......mmd.................
......rr..................""".splitlines()


@dataclass(frozen=True)
class Airstrike(Effect):
    """Three jets cross from the west. Their missiles burst on the target, or wide of it."""

    target: Pixel
    hit: bool
    seconds = 1.4

    def draw(self, canvas: pygame.Surface, origin: Pixel, age: float) -> None:
        target = Vector2(self.target) + origin
        jet, shadow = _jet()
        for n, station in enumerate(_FORMATION):
            canvas.blit(shadow, target + Vector2(_jet_offset(n, age).x + 6, station.y + 70))
        for n, mote in enumerate(motes(self.seed, len(_FORMATION))):
            lands = AIRSTRIKE_LANDS + n * 0.07
            mark = target + mote.heading * (4 + 8 * mote.speed if self.hit else 38 + 12 * mote.speed)
            fired = lands - _MISSILE_FLIGHT
            _missile(canvas, target + _jet_offset(n, fired) + (10, 0), mark, age - fired)
            explosion(
                canvas, mark, 20 if self.hit else 12, span(age, lands - 0.001, lands + 0.8), self.seed + n
            )
        for n in range(len(_FORMATION)):
            at = target + _jet_offset(n, age)
            for wingtip in (-8, 8):
                streak(canvas, at + Vector2(-52, wingtip), at + Vector2(-8, wingtip), 0, VAPOUR[1])
            streak(canvas, at - (27 + flicker(age, 40) % 2 * 5, 0), at - (9, 0), 2, FLASH[0])
            streak(canvas, at - (21, 0), at - (9, 0), 1, FLASH[2])
            canvas.blit(jet, jet.get_rect(center=(round(at.x), round(at.y))))


def _jet_offset(jet: int, age: float) -> Vector2:
    """Where a jet is from the target: over it just after the first burst, then opening up and climbing."""
    past = age - AIRSTRIKE_LANDS - 0.08
    away = max(0, past)
    dash = min(0, past + 0.3) ** 2 * 7000  # from beyond the edge of the screen, wherever the target is on it
    return _FORMATION[jet] + Vector2(past * _JET_SPEED + away * away * 400 - dash, -away * away * 110)


def _missile(canvas: pygame.Surface, rail: Vector2, mark: Vector2, age: float) -> None:
    def at(flown: float) -> Vector2:
        return rail.lerp(mark, flown) + up(arc(flown) * 9)

    for n in range(44):
        cloud(canvas, at(n / 44), 2.6 + n % 3 * 0.6, VAPOUR, (age - n / 44 * _MISSILE_FLIGHT) / 0.3, n)
    if 0 < age < _MISSILE_FLIGHT:
        flown = age / _MISSILE_FLIGHT
        tail = at(flown)
        nose = tail + (mark - rail).normalize() * 8
        pygame.draw.line(canvas, INK, tail, nose, 4)
        pygame.draw.line(canvas, CREAM, tail, nose, 2)
        pygame.draw.circle(canvas, RED, nose, 1.5)
        glint(canvas, tail, 6, GOLD)


@cache
def _jet() -> tuple[pygame.Surface, pygame.Surface]:
    """A jet flying east, and its shadow."""
    body = pygame.Surface((len(_JET[0]) + 2, len(_JET) + 2), pygame.SRCALPHA)
    for y, row in enumerate(_JET):
        for x, key in enumerate(row):
            if key in _JET_COLOURS:
                body.set_at((x + 1, y + 1), _JET_COLOURS[key])
    shape = pygame.mask.from_surface(body).to_surface(setcolor=INK, unsetcolor=(0, 0, 0, 0))
    jet = pygame.Surface(body.size, pygame.SRCALPHA)
    jet.fblits([*((shape, step) for step in ((-1, 0), (1, 0), (0, -1), (0, 1))), (body, (0, 0))])
    return jet, dissolved(shape, 0.5)


@dataclass(frozen=True)
class Flak(Effect):
    """Tracers from the streets that pop harmlessly round a monster."""

    at: Pixel
    seconds = 0.9

    def draw(self, canvas: pygame.Surface, origin: Pixel, age: float) -> None:
        for n, mote in enumerate(motes(self.seed, 7)):
            self._shell(canvas, Vector2(self.at) + origin, mote, n, age - n * 3 % 7 * 0.05)

    def _shell(self, canvas: pygame.Surface, target: Vector2, mote: Mote, n: int, age: float) -> None:
        gun = target + toward(math.pi / 2 + (-1) ** n * 0.95) * 96
        mark = target + mote.heading * (18 + mote.speed * 16) + up(8)
        if 0 <= age < 0.06:
            glint(canvas, gun, 6, GOLD)
        if 0 <= age < 0.2:
            tail, head = gun.lerp(mark, span(age, 0.045, 0.245)), gun.lerp(mark, age / 0.2)
            streak(canvas, tail, head, 1, FLASH[0])
            streak(canvas, tail.lerp(head, 0.4), head, 0, FLASH[2])
        cloud(canvas, mark + up(age * 6), 5 + mote.size * 3, SMOKE, span(age, 0.2, 0.6), n)
        if 0.2 <= age < 0.28:
            star(canvas, mark, 8, (FLASH[0], FLASH[2]), self.seed + n, points=6)
