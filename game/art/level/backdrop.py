"""The sky behind a board, which turns to night when gravity does, and the pit that follows gravity too."""

import math
import random
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Rect, Surface

from game.art.dither import thresholds
from game.art.level.pixels import SQUARE
from game.art.palette import CREAM, Colour, shade
from game.art.projection import Pixel


class Sky(NamedTuple):
    bands: tuple[Colour, ...]  # from the zenith to the horizon
    ridges: tuple[Colour, Colour, Colour]  # far to near
    cloud: tuple[Colour, Colour]  # lit, and in shadow
    stars: int


DAY = Sky(
    ((66, 112, 208), (80, 138, 222), (102, 168, 232), (134, 198, 240), (178, 222, 242)),
    ((146, 190, 222), (116, 172, 190), (88, 152, 152)),
    ((240, 246, 255), (184, 208, 242)),
    0,
)
NIGHT = Sky(
    ((30, 26, 78), (50, 38, 110), (82, 52, 134), (128, 70, 148), (186, 100, 150)),
    ((108, 62, 132), (78, 50, 114), (54, 40, 92)),
    ((134, 104, 176), (96, 74, 146)),
    70,
)
_LOOP = 480  # pixels after which ridges and clouds repeat
_LAVA: tuple[Colour, ...] = ((255, 232, 130), (252, 150, 44), (222, 72, 40), (150, 36, 44))
_PIT_FRAMES = 16
_PIT_WAVE = 2 * SQUARE


def draw_sky(canvas: Surface, view: Rect, scroll: Pixel, seconds: float, *, overturned: bool) -> None:
    """`scroll` is how far the board has moved, which the far layers follow a little."""
    sky = NIGHT if overturned else DAY
    sheet = _gradient(sky, view.size).copy()
    for n in range(6):
        cloud, luck = _cloud(sky, n), random.Random(n * 7 + 3)
        x = (n * 197 + seconds * (1.2 + luck.random() * 2) + scroll[0] * 0.2) % (_LOOP + 80) - 80
        sheet.blit(cloud, (x, 14 + n * view.height // 11))
    for depth in range(len(sky.ridges)):
        ridge = _ridge(sky, depth)
        for x in range(round(scroll[0] * (0.1 + 0.12 * depth)) % _LOOP - _LOOP, view.width, _LOOP):
            sheet.blit(ridge, (x, view.height - ridge.height))
    canvas.blit(pygame.transform.flip(sheet, False, True) if overturned else sheet, view)


def draw_pit(canvas: Surface, row: Rect, seconds: float, *, overturned: bool) -> None:
    """Lava, along the row of squares that kills."""
    wave = _lava(int(seconds * 8) % _PIT_FRAMES, overturned)
    y = row.top if overturned else row.bottom - wave.height
    for x in range(row.left, row.right, _PIT_WAVE):
        canvas.blit(wave, (x, y), (0, 0, min(_PIT_WAVE, row.right - x), wave.height))


@lru_cache(maxsize=8)
def _gradient(sky: Sky, size: Pixel) -> Surface:
    height = np.linspace(0, len(sky.bands) - 0.4, size[1])[None, :]
    blend = np.clip((height % 1 - 0.5) * 2.2, 0, 1)  # flat bands, dithered only where they meet
    band = np.minimum(height.astype(int) + (blend > thresholds(*size)), len(sky.bands) - 1)
    sheet = Surface(size)
    pygame.surfarray.blit_array(sheet, np.array(sky.bands)[band])
    luck = random.Random(2)
    for _ in range(sky.stars):
        at = luck.randrange(size[0]), luck.randrange(size[1] * 2 // 3)
        sheet.set_at(at, shade(CREAM, luck.uniform(0.55, 1)))
    return sheet


@cache
def _cloud(sky: Sky, seed: int) -> Surface:
    luck = random.Random(seed)
    billows = luck.choice((3, 4, 5))
    cloud = Surface((billows * 10 + 14, 24), pygame.SRCALPHA)
    radii = [5 + 6 * math.sin((n + 0.5) / billows * math.pi) * luck.uniform(0.6, 1) for n in range(billows)]
    for colour, lift in ((sky.cloud[1], 0), (sky.cloud[0], 3)):
        for n, radius in enumerate(radii):
            pygame.draw.circle(cloud, colour, (12 + n * 10 - lift // 3, 26 - radius - lift), radius)
    return cloud


@cache
def _ridge(sky: Sky, depth: int) -> Surface:
    """Peaks, then a skyline that a monster has been through, then wooded hills."""
    colour, luck = sky.ridges[depth], random.Random(depth)
    ridge = Surface((_LOOP, (140, 104, 62)[depth]), pygame.SRCALPHA)
    lit = shade(colour, 1.1)

    def crest(x: int) -> int:
        turn = x / _LOOP * math.tau
        if depth == 0:
            return round(50 * abs(math.sin(turn * 1.5)) + 16 * abs(math.sin(turn * 5.5 + 1)))
        return round((44 if depth == 1 else 22) + 9 * math.sin(turn * 2 + depth) + 4 * math.sin(turn * 5))

    for x in range(4, _LOOP - 18, 11) if depth == 1 else ():
        if math.sin(x / 31) > -0.2:
            tower = Rect(x, crest(x) - luck.randint(8, 32), luck.randint(8, 13), 60)
            ridge.fill(colour, tower)
            for y in range(tower.y + 3, crest(x), 5):
                for window in range(tower.x + 2, tower.right - 2, 3):
                    ridge.fill(luck.choice((colour, sky.bands[-1 if sky.stars else -2])), (window, y, 1, 2))
    for x in range(8, _LOOP - 8, 7) if depth == 2 else ():
        if luck.random() < 0.6:
            pygame.draw.circle(ridge, colour, (x, crest(x)), luck.randint(3, 6))
    for x in range(_LOOP):
        ridge.fill(colour, (x, crest(x), 1, ridge.height))
        if depth == 0 and crest(x + 2) < crest(x - 2):
            ridge.fill(lit, (x, crest(x), 1, max(2, 16 - crest(x) // 4) + x % 2 * 3))
    return ridge


@cache
def _lava(frame: int, overturned: bool) -> Surface:
    wave, phase = Surface((_PIT_WAVE, SQUARE + 6), pygame.SRCALPHA), frame / _PIT_FRAMES * math.tau
    heat = thresholds(*wave.size) < np.linspace(-0.05, 1.1, wave.height)[None, :]
    wave.fill(_LAVA[1])
    pygame.surfarray.pixels_alpha(wave)[:] = heat * 120
    for x in range(_PIT_WAVE):
        turn = x / _PIT_WAVE * math.tau
        top = 11 + round(1.3 * math.sin(turn + phase) + 0.8 * math.sin(2 * turn - phase))
        for colour, depth in zip(_LAVA, (0, 1, 4 + x % 2, 8 + x % 2), strict=True):
            wave.fill(colour, (x, top + depth, 1, SQUARE))
    wave.fill(_LAVA[0], (7, 16 - frame, 1 + (frame < 6), 1 + (frame < 6)))
    return pygame.transform.flip(wave, False, overturned)
