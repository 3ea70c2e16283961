"""Kinds of ground, and the edge tiles that let Tiled's terrain brush paint one over any other."""

from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from game.art.city.brush import Brush
from game.art.dither import thresholds
from game.art.palette import Colour, shade
from game.art.projection import INCH
from game.field.city import Terrain
from tools.tiles import textures as tex

Corners = tuple[bool, ...]  # which of north-west, north-east, south-west and south-east the material covers
FULL: Corners = (True, True, True, True)
FOAM: Colour = (186, 224, 232)
KERB: Colour = (170, 162, 172)


class Material(NamedTuple):
    name: str
    terrain: Terrain
    texture: tex.Texture
    inset: float = 1  # pixels from the side of an edge tile to where the material begins
    rim: tuple[Colour, ...] = ()  # a pixel each, from the outside in
    wobble: float = 0  # how far a natural edge wanders; a built edge has none, and square corners
    fray: float = 0  # the width of a dithered edge
    north_face: tuple[Colour, ...] = ()  # the wall seen along the far side of something sunken
    south_face: tuple[Colour, ...] = ()  # the wall seen along the near side of something raised
    surf: bool = False
    animated: bool = False


_QUAY_WALL = ((92, 86, 108), (76, 72, 96), (76, 72, 96), (48, 62, 80), (38, 80, 122), (38, 80, 122))
_CLIFF = ((70, 56, 62), (104, 80, 70), (128, 100, 76), (128, 100, 76))
_RED_CLIFF = tuple(shade(tex.MESA, tone) for tone in (0.42, 0.56, 0.68, 0.56, 0.76, 0.76, 0.62, 1.2))
_DARK_CLIFF = tuple(shade(tex.BASALT, tone) for tone in (0.4, 0.5, 0.6, 0.52, 0.68, 0.68, 0.56, 1.4))

MATERIALS = (
    Material("pavement", Terrain.GROUND, tex.slabs(tex.PAVEMENT, 8), 0, (KERB,)),
    Material("road", Terrain.ROAD, tex.grainy(tex.ASPHALT, 9, 0.09), 7, (KERB, (52, 52, 72)),
             north_face=((92, 88, 108),)),
    Material("plaza", Terrain.GROUND, tex.setts, 1, ((204, 186, 168), (138, 116, 116))),
    Material("yard", Terrain.GROUND, tex.slabs(tex.CONCRETE, 16), 1, ((176, 152, 88),)),
    Material("grass", Terrain.PARK, tex.turf(tex.GRASS, 3), 1, (KERB, (54, 96, 76))),
    Material("path", Terrain.PARK, tex.grainy(tex.TRAIL, 10, 0.08), 8, ((140, 132, 96),), 0.5),
    Material("forest", Terrain.FOREST, tex.undergrowth, 3, wobble=1, fray=3),
    Material("hill", Terrain.HILL, tex.turf(tex.HILL, 4), 2, ((160, 184, 104),), 1, south_face=_CLIFF),
    Material("sand", Terrain.GROUND, tex.grainy(tex.SAND, 10, 0.06), 3, wobble=1, fray=3),
    Material("pier", Terrain.GROUND, tex.planks, 0, ((92, 66, 62), (184, 142, 104)),
             south_face=((28, 50, 92), (56, 42, 52), (92, 66, 62))),
    Material("rubble", Terrain.RUBBLE, tex.debris, 2, wobble=1, fray=3),
    Material("tar", Terrain.TAR, tex.bubbling(tex.TAR, (42, 36, 58), (92, 84, 124)), 2, ((62, 52, 64),), 1),
    Material("quay", Terrain.SHALLOW, tex.ripples(tex.SHALLOW), 0, (KERB, (186, 178, 182), (70, 66, 90)),
             north_face=_QUAY_WALL, surf=True, animated=True),
    Material("shore", Terrain.SHALLOW, tex.ripples(tex.SHALLOW), 2, (shade(tex.SAND, 0.8),) * 2, 1,
             surf=True, animated=True),
    Material("deep", Terrain.DEEP, tex.ripples(tex.DEEP), 4, wobble=1.2, fray=6, animated=True),
    Material("lava", Terrain.LAVA, tex.bubbling(tex.LAVA, (168, 48, 42), (255, 214, 96)), 1,
             ((44, 32, 46), (84, 40, 46), (255, 160, 56)), 1, animated=True),
    Material("acid", Terrain.ACID, tex.bubbling(tex.ACID, (88, 156, 56), (220, 252, 130)), 2,
             ((58, 72, 56), (184, 232, 88)), 1, animated=True),
    Material("meadow", Terrain.PARK, tex.turf(tex.MEADOW, 3), 3, wobble=1, fray=4),
    Material("desert", Terrain.PARK, tex.dunes, 3, wobble=1, fray=4),
    Material("mesa", Terrain.HILL, tex.rock(tex.MESA), 1, ((224, 150, 104),), 1, south_face=_RED_CLIFF),
    Material("basalt", Terrain.HILL, tex.rock(tex.BASALT), 1, ((128, 108, 124),), 1, south_face=_DARK_CLIFF),
    Material("field", Terrain.PARK, tex.furrows, 2, ((104, 84, 64),)),
    Material("track", Terrain.ROAD, tex.grainy((160, 124, 96), 12, 0.08), 7, wobble=0.6, fray=3),
)  # fmt: skip


def draw_tile(material: Material, corners: Corners, variant: int, frame: int) -> pygame.Surface:
    brush = Brush((INCH, INCH), f"{material.name} {corners} {variant}")
    material.texture(brush, frame)
    if corners != FULL:
        _cut_edge(brush.sprite, material, corners, frame)
    return brush.sprite


def _cut_edge(tile: pygame.Surface, material: Material, corners: Corners, frame: int) -> None:
    colours = pygame.surfarray.pixels3d(tile)
    depth = _depth(material, corners)
    rim = len(material.rim)
    if material.surf:
        x, y = np.indices((INCH, INCH))
        reach = rim + (0.8, 1.6, 2.4, 1.6)[frame] + 0.7 * np.sin((x + y + frame * 4) * np.pi / 8)
        waterline = np.minimum(depth, _depth(material, corners, -len(material.north_face)))
        colours[(waterline < reach + 3) & ((x + y) % 2 == 0)] = (78, 142, 172)
        colours[waterline < reach] = FOAM
    for rows, colour in reversed(list(enumerate(material.north_face, 1))):
        colours[_depth(material, corners, -rows) < rim] = colour
    for ring, colour in reversed(list(enumerate(material.rim, 1))):
        colours[depth < ring] = colour
    for rows, colour in reversed(list(enumerate(material.south_face, 1))):
        colours[_depth(material, corners, rows) < 0] = colour
    gone = depth < (thresholds(INCH, INCH) - 0.5) * material.fray
    colours[gone] = 0
    pygame.surfarray.pixels_alpha(tile)[gone] = 0


def _depth(material: Material, corners: Corners, south: int = 0) -> NDArray[np.float64]:
    """How many pixels inside the material each pixel is, or the one this far south of it."""
    x, y = np.indices((INCH, INCH)) + 0.5
    y = y + south
    across, down = (x, INCH - x), (y, INCH - y)
    to_corner = [np.hypot(across[i % 2].clip(0), down[i // 2].clip(0)) for i in range(4)]
    if material.wobble and sum(corners) == 1:
        distance = INCH - to_corner[corners.index(True)]
    else:
        sides = {(0, 1): down[0], (2, 3): down[1], (0, 2): across[0], (1, 3): across[1]}
        bare = [gap for (a, b), gap in sides.items() if not corners[a] and not corners[b]]
        for i in range(4):
            if not corners[i]:
                beyond = (down[i // 2] < 0) & (across[i % 2] < 1)
                bare.append(np.where(beyond, -1, to_corner[i]))
        distance = np.minimum.reduce(bare)
    wander = np.sin(x * np.pi / 8 + 1) * 0.7 + np.sin(y * np.pi / 8) * 0.7 + np.sin((x + y) * np.pi / 4) * 0.3
    depth: NDArray[np.float64] = np.round(distance - material.inset + wander * material.wobble, 6)
    return depth
