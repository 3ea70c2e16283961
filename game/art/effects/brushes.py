"""The marks that effects are made of: light, smoke, stars, rings, sparks and masonry."""

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import pygame
from pygame import Vector2

from game.art.dither import thresholds
from game.art.effects.motion import GROUND, Mote, burst, motes, span, toward, up
from game.art.flashes import flashes_allowed
from game.art.palette import GOLD, INK, WHITE, Colour, shade

Ramp = tuple[Colour, Colour, Colour, Colour]  # from the rim, in shadow, to the highlight

DUST: Ramp = ((80, 66, 88), (138, 118, 124), (190, 168, 152), (230, 214, 186))
SMOKE: Ramp = ((30, 24, 42), (48, 40, 60), (84, 72, 92), (124, 110, 124))
VAPOUR: Ramp = ((130, 128, 156), (180, 180, 200), (220, 220, 230), WHITE)
FOAM: Ramp = ((60, 116, 166), (120, 180, 214), (196, 230, 240), WHITE)
FLAME: Ramp = ((150, 36, 44), (222, 72, 40), (252, 150, 44), (255, 232, 130))
FLASH: Ramp = ((252, 140, 44), GOLD, (255, 240, 160), WHITE)
EMBER: Ramp = ((40, 28, 46), (84, 40, 52), (166, 52, 44), (238, 110, 44))
FIRELIGHT: Colour = (120, 52, 4)


def glow(
    canvas: pygame.Surface, at: Vector2, radius: float, colour: Colour, to: Vector2 | None = None
) -> None:
    """Add dithered light round a point, or along the line from it `to` another."""
    reach = round(radius / 3) * 3  # few sizes, so that they stay cached
    if reach <= 0:
        return
    dx, dy = (0, 0) if to is None else (round(to.x - at.x), round(to.y - at.y))
    light = _halo(reach, colour) if to is None else _shaft(reach, colour, dx, dy)
    corner = round(at.x) + min(dx, 0) - reach, round(at.y) + min(dy, 0) - reach
    canvas.blit(light, corner, special_flags=pygame.BLEND_RGB_ADD)


@lru_cache(maxsize=64)
def _halo(reach: int, colour: Colour) -> pygame.Surface:
    return _light(reach, colour, 0, 0)


@lru_cache(maxsize=4)
def _shaft(reach: int, colour: Colour, dx: int, dy: int) -> pygame.Surface:
    return _light(reach, colour, dx, dy)


def _light(reach: int, colour: Colour, dx: int, dy: int) -> pygame.Surface:
    size = abs(dx) + 2 * reach, abs(dy) + 2 * reach
    x = np.arange(size[0], dtype=np.float32)[:, None] - reach + min(dx, 0)
    y = np.arange(size[1], dtype=np.float32)[None, :] - reach + min(dy, 0)
    along = ((x * dx + y * dy) / max(1, dx * dx + dy * dy)).clip(0, 1)
    near = (1 - np.sqrt((x - along * dx) ** 2 + (y - along * dy) ** 2) / reach).clip(0)
    light = pygame.surfarray.make_surface((near * near * 5 + thresholds(*size)).clip(0, 4).astype(np.uint8))
    light.set_palette([shade(colour, step / 4) for step in range(5)])
    sheet = pygame.Surface(size, depth=32)
    sheet.blit(light)
    return sheet


def puff(
    canvas: pygame.Surface, at: Vector2, radius: float, ramp: Ramp, cover: float = 1, shape: int = 0
) -> None:
    """A billow lit from the north-west, of which the share `cover` is left."""
    size, quarters = round(radius), min(4, math.ceil(cover * 4))
    if size < 1 or quarters < 1:
        return
    x, y = round(at.x) - size - 1, round(at.y) - size - 1
    # Thin puffs share one grid of dots, or they would fill each other's gaps.
    grid = (0, 0) if quarters == 4 else (x % 2, y % 2)
    canvas.blit(_thinned_billow(size, ramp, shape % 3, quarters, grid), (x, y))


@lru_cache(maxsize=4096)
def _thinned_billow(
    radius: int, ramp: Ramp, shape: int, quarters: int, grid: tuple[int, int]
) -> pygame.Surface:
    sprite = _billow(radius, ramp, shape).copy()
    dots = thresholds(sprite.width + grid[0], sprite.height + grid[1])[grid[0] :, grid[1] :]
    pygame.surfarray.pixels_alpha(sprite)[dots >= quarters / 4] = 0
    return sprite


@lru_cache(maxsize=512)
def _billow(radius: int, ramp: Ramp, shape: int) -> pygame.Surface:
    sprite = pygame.Surface((2 * radius + 2, 2 * radius + 2), pygame.SRCALPHA)
    centre = Vector2(radius + 1)
    lobes = [
        (centre + lobe.heading * radius * 0.45, radius * (0.45 + lobe.size * 0.14))
        for lobe in motes(shape, 5)
    ]
    lobes = [*lobes, (centre, radius * 0.6)] if radius > 4 else [(centre, radius)]
    for at, size in lobes:
        pygame.draw.circle(sprite, ramp[0], at + Vector2(0.5, 1), size)
    for at, size in lobes:
        pygame.draw.circle(sprite, ramp[1], at, size)
    for at, size in lobes:
        if at.x + 2 * at.y < 3 * centre.x + radius * 0.6:
            pygame.draw.circle(sprite, ramp[2], at - Vector2(0.16, 0.24) * size, size * 0.76)
    for at, size in lobes:
        if at.x + 2 * at.y < 3 * centre.x - radius * 0.3 or radius <= 4:
            pygame.draw.circle(sprite, ramp[3], at - Vector2(0.25, 0.4) * size, size * 0.46)
    return sprite


def cloud(
    canvas: pygame.Surface, at: Vector2, radius: float, ramp: Ramp, life: float, shape: int = 0
) -> None:
    """A puff that swells, shrinks and thins away as its `life` runs from 0 to 1."""
    if 0 < life < 1:
        swell = 0.4 + 0.6 * burst(span(life, 0, 0.4)) - 0.55 * span(life, 0.5, 1) ** 2
        puff(canvas, at, radius * swell, ramp, (1 - life) / 0.45, shape)


def star(
    canvas: pygame.Surface, at: Vector2, radius: float, colours: Sequence[Colour], seed: int, points: int = 9
) -> None:
    """A jagged flash, in colours from the edge inwards."""
    for depth, colour in enumerate(colours):
        size = radius * (1 - depth / (len(colours) + 1.2))
        outline = []
        for ray in motes(seed, points):
            outline.append(at + ray.heading * size * (0.62 + ray.speed * 0.5))
            outline.append(at + toward(ray.angle + math.pi / points) * size * 0.38)
        pygame.draw.polygon(canvas, colour, outline)


def glint(canvas: pygame.Surface, at: Vector2, radius: float, colour: Colour) -> None:
    """A four-pointed twinkle."""
    x, y, reach = round(at.x), round(at.y), round(radius)
    if reach < 1:
        return
    for tint, arm, waist in ((colour, reach, reach // 5), (WHITE, reach // 2, reach // 9)):
        pygame.draw.line(canvas, tint, (x - arm, y), (x + arm, y))
        pygame.draw.line(canvas, tint, (x, y - arm), (x, y + arm))
        if waist:
            hub = waist * 2
            pygame.draw.polygon(canvas, tint, [(x - hub, y), (x, y - hub), (x + hub, y), (x, y + hub)])


def ring(
    canvas: pygame.Surface, at: Vector2, radius: float, colour: Colour, width: float, flat: float = GROUND
) -> None:
    """A shock wave, which breaks into dashes once it is under a pixel wide."""
    if width >= 1:
        box = pygame.Rect(0, 0, 2 * round(radius), 2 * round(radius * flat))
        box.center = round(at.x), round(at.y)
        pygame.draw.ellipse(canvas, colour, box, round(width))
    elif width > 0.15:
        for dash in range(18):
            angles = dash * math.tau / 18, (dash + width * 0.8) * math.tau / 18
            start, end = (at + Vector2(math.cos(a), math.sin(a) * flat) * radius for a in angles)
            pygame.draw.line(canvas, colour, start, end)


def ribbon(canvas: pygame.Surface, spine: Sequence[Vector2], widths: Sequence[float], colour: Colour) -> None:
    """A band along a curve, reaching `widths` to either side of it."""
    left, right = [], []
    for n, (point, width) in enumerate(zip(spine, widths, strict=True)):
        run = spine[min(n + 1, len(spine) - 1)] - spine[max(n - 1, 0)]
        across = toward(math.atan2(run.y, run.x) + math.pi / 2) * max(width, 0)
        left.append(point + across)
        right.append(point - across)
    pygame.draw.polygon(canvas, colour, left + right[::-1])


def streak(canvas: pygame.Surface, tail: Vector2, head: Vector2, width: float, colour: Colour) -> None:
    """A sliver, pointed at both ends and fattest near its head."""
    if width < 0.8:
        pygame.draw.line(canvas, colour, tail, head)
    else:
        ribbon(canvas, (tail, tail.lerp(head, 0.75), head), (0, width, 0), colour)


def spark(
    canvas: pygame.Surface, at: Vector2, mote: Mote, reach: float, life: float, ramp: Ramp = FLASH
) -> None:
    """A spark thrown out of a point, which droops and cools as its `life` runs from 0 to 1."""
    if not 0 < life < 1:
        return
    flight = mote.heading * reach * (0.45 + 0.55 * mote.speed)
    tail, head = (at + flight * burst(t) - up(reach * 0.3 * t * t) for t in (max(0, life - 0.16), life))
    streak(canvas, tail, head, (0.6 + mote.size * 1.2) * (1 - life), ramp[3 - int(life * 4)])


def chunk(canvas: pygame.Surface, at: Vector2, size: float, colour: Colour, spin: float) -> None:
    """A tumbling piece of masonry."""
    half = Vector2(size * 0.6 + 0.6, size * 0.34 + 0.5)
    turn = round(spin) * 45
    corners = [
        at + Vector2(x * half.x, y * half.y).rotate(turn) for x, y in ((-1, -1), (0.7, -1), (1, 1), (-1, 1))
    ]
    pygame.draw.polygon(canvas, INK, [corner + Vector2(1, 2 if size > 4 else 1) for corner in corners])
    if size > 4:
        pygame.draw.polygon(canvas, shade(colour, 0.6), [corner + Vector2(0, 1) for corner in corners])
    pygame.draw.polygon(canvas, colour, corners)


def dot(canvas: pygame.Surface, at: Vector2, size: int, colour: Colour) -> None:
    pygame.draw.rect(canvas, colour, (round(at.x), round(at.y), size, size))


def explosion(canvas: pygame.Surface, at: Vector2, radius: float, life: float, seed: int) -> None:
    """A flash, then a fireball that cools into smoke, as `life` runs from 0 to 1."""
    if not 0 < life < 1:
        return
    glow(canvas, at, radius * 3 * (1 - span(life, 0.1, 0.6)), FIRELIGHT)
    for n, mote in enumerate(sorted(motes(seed, 8), key=lambda mote: -mote.speed)):
        cooled = life + (mote.speed - 0.5) * 0.22
        ramp = FLASH if cooled < 0.16 else FLAME if cooled < 0.38 else EMBER if cooled < 0.54 else SMOKE
        flight = mote.heading * radius * (0.15 + 0.7 * mote.speed) * burst(span(life, 0, 0.5))
        cloud(
            canvas,
            at + flight + up(radius * life * life * 1.2),
            radius * (0.5 + mote.size * 0.25),
            ramp,
            life,
            n,
        )
    for mote in motes(seed + 1, 9):
        spark(canvas, at, mote, radius * 2.4, life / 0.6)
    if life < 0.1 and flashes_allowed():
        star(canvas, at, radius * 1.5, FLASH[1:], seed)
