"""Hazards that lie on the table: fire, fallout, live wires, gas, goo and smoke."""

import math
import random
from collections.abc import Callable
from functools import lru_cache

import pygame
from pygame import Vector2

from game.art.effects.brushes import SMOKE, Ramp, glint, glow, puff
from game.art.effects.motion import up
from game.art.effects.ordnance import GOO, ramp_of
from game.art.effects.wreckage import Blaze
from game.art.flashes import flicker
from game.art.palette import CYAN, shade
from game.art.projection import Pixel

_SPACING = 20  # pixels between one patch and the next
_MOST_PATCHES = 24


@lru_cache(maxsize=256)
def patches(box: tuple[int, int, int, int], reach: int) -> tuple[Pixel, ...]:
    """Spots spread over everything within `reach` of a rectangle."""
    core = pygame.Rect(box)
    area, luck = core.inflate(2 * reach, 2 * reach), random.Random(sum(box))
    step = max(_SPACING, math.sqrt(area.width * area.height / _MOST_PATCHES))
    columns, rows = (max(1, round(side / step)) for side in area.size)
    spots = [
        (
            round(area.x + area.width * (column + luck.uniform(0.3, 0.7)) / columns),
            round(area.y + area.height * (row + luck.uniform(0.3, 0.7)) / rows),
        )
        for row in range(rows)
        for column in range(columns)
    ]

    def distance(x: int, y: int) -> float:
        return math.hypot(max(core.left - x, 0, x - core.right), max(core.top - y, 0, y - core.bottom))

    return tuple(spot for spot in spots if distance(*spot) <= reach)


def draw_patch(hazard: str, at: Pixel, seconds: float, canvas: pygame.Surface, origin: Pixel) -> None:
    seed = at[0] * 7 + at[1] * 13
    if hazard == "fire":
        Blaze(at, 1 + seed % 2).draw(canvas, origin, seconds + 9)
    else:
        _PAINTERS[hazard](canvas, Vector2(at) + origin, seconds + seed % 17, seed)


def _drift(ramp: Ramp) -> Callable[[pygame.Surface, Vector2, float, int], None]:
    def paint(canvas: pygame.Surface, at: Vector2, seconds: float, seed: int) -> None:
        sway = Vector2(math.sin(seconds * 0.9) * 3, math.cos(seconds * 0.7) * 2 - 4)
        puff(canvas, at + sway, 11 + seed % 3, ramp, 0.5, seed)

    return paint


def _fallout(canvas: pygame.Surface, at: Vector2, seconds: float, seed: int) -> None:
    ramp, risen = ramp_of("radiation"), seconds * 0.5 % 1
    glow(canvas, at, 24, shade(ramp[1], 0.45))
    glint(canvas, at + up(risen * 18), 4 * (1 - risen), ramp[2])


def _live_wires(canvas: pygame.Surface, at: Vector2, seconds: float, seed: int) -> None:
    luck = random.Random(seed + flicker(seconds, 7))
    glow(canvas, at, 15, shade(CYAN, 0.3))
    kinks = [at + Vector2(n * 4 - 8, luck.uniform(-8, 2)) for n in range(5)]
    pygame.draw.lines(canvas, ramp_of("electricity")[2], False, kinks)


def _puddle(canvas: pygame.Surface, at: Vector2, seconds: float, seed: int) -> None:
    pygame.draw.ellipse(canvas, GOO[0], (at.x - 11, at.y - 6, 22, 13))
    pygame.draw.ellipse(canvas, GOO[1], (at.x - 10, at.y - 6, 20, 11))
    puff(canvas, at + Vector2(seed % 7 - 3, -2), 1 + seconds * 2 % 3, GOO)


_PAINTERS = {
    "radiation": _fallout,
    "electricity": _live_wires,
    "gas": _drift(ramp_of("gasgun")),
    "smoke": _drift(SMOKE),
    "goo": _puddle,
}
