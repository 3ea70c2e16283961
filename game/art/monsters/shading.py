"""From a rasterised rig to pixel art: five tones, creases, an outline and dithered halos."""

from math import ceil

import numpy as np
import pygame
from numpy.typing import NDArray

from game.art.dither import thresholds
from game.art.monsters.materials import DARKEST, LIGHTEST, OUTLINE, Material
from game.art.monsters.patterns import GRAINS, Pattern
from game.art.monsters.raster import Ints, Surface
from game.art.projection import Pixel

_LIGHT = np.array([-0.5, -0.62, 0.6])
_TONE_STEPS = np.array([-0.15, 0.28, 0.64, 0.93])
_GLOW_STEPS = np.array([-1, 0.35, 0.6, 0.93])
_CREASE, _CLEFT = 2.5, 7.0  # steps in depth that earn a dark line, and an outline


def _tones(surface: Surface, hide: Pattern) -> Ints:
    width, height = surface.size
    pixel, depth, material = surface.pixel, surface.depth, surface.material
    lit = surface.normal @ _LIGHT
    for marked, pattern in (GRAINS | {Material.SKIN: hide}).items():
        if (where := np.flatnonzero(material == marked)).size:
            lit[where] += pattern(surface.place[where], surface.run[where])

    depths, pieces = np.full(width * height, -np.inf), np.full(width * height, -1)
    depths[pixel], pieces[pixel] = depth, surface.piece

    def overhang(steps: list[int]) -> NDArray[np.floating]:
        """How far the nearest other piece, at one of these steps away, stands out over each pixel."""
        near = pixel + np.array(steps)[:, None]
        gap: NDArray[np.floating] = ((depths[near] - depth) - 4 * (pieces[near] == surface.piece)).max(axis=0)
        return gap

    lit -= 0.3 * (overhang([-2 * width - 1, -3 * width - 2]) > 4.5)
    tone = np.digitize(lit, _TONE_STEPS) + DARKEST
    # Light from the street below lifts the darkest edge, which keeps a figure off dark ground.
    tone[(tone == DARKEST) & (surface.normal[:, 0] > 0.6) & (surface.normal[:, 2] < 0.45)] += 1

    depths[pixel[material == Material.BONE]] = -np.inf  # lines round every tooth would fill a mouth
    gap = overhang([-1, 1, -width, width])
    tone = np.where(gap > _CLEFT, OUTLINE, np.where(gap > _CREASE, np.maximum(DARKEST, tone - 2), tone))
    tone = np.where(material == Material.BONE, np.maximum(tone, LIGHTEST - 2), tone)
    membrane = (material == Material.WEB) | (material == Material.WING)
    tone[membrane & (tone == DARKEST)] += 1  # light comes through it
    luminous = material >= Material.EYE
    tone[luminous] = np.digitize(surface.normal[luminous] @ (-0.2, -0.25, 0.95), _GLOW_STEPS) + DARKEST
    return tone


def paint(
    surface: Surface, colours: NDArray[np.uint8], hide: Pattern, halos: list[tuple[Pixel, float, Material]]
) -> pygame.Surface:
    width, height = surface.size
    inks = colours.view(np.uint32)[..., 0]
    canvas = np.zeros(width * height, np.uint32)
    outline = inks[surface.material, OUTLINE]
    for step in (-1, 1, -width, width):
        canvas[surface.pixel + step] = outline
    canvas[surface.pixel] = inks[surface.material, _tones(surface, hide)]

    rows = canvas.reshape(height, width)
    for (x, y), radius, light in halos:
        reach = ceil(radius)
        dy, dx = np.ogrid[-reach : reach + 1, -reach : reach + 1]
        patch = rows[y - reach : y + reach + 1, x - reach : x + reach + 1]
        lit = thresholds(*patch.shape) < np.minimum(0.5, 1.1 * (1 - np.hypot(dx, dy) / radius))
        patch[lit & (patch == 0)] = inks[light, DARKEST + 1]

    image = pygame.Surface(surface.size, pygame.SRCALPHA)
    image.blit(pygame.image.frombuffer(canvas.tobytes(), surface.size, "RGBA"))
    return image
