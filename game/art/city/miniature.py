"""A whole city in a small picture."""

import numpy as np
import pygame
from pygame import Rect, Surface

from game.art.city.ground import TERRAIN_COLOURS
from game.art.city.picture import CityPicture
from game.art.palette import Colour
from game.art.projection import INCH, project_box
from game.field.city import City, Terrain
from game.field.geometry import Box
from game.tiled.scenery import CityMap

_MOST_SQUARES = 72 * 72  # beyond this no detail would survive the shrinking, so only the plan is drawn
_HORIZON = 64  # pixels of sky that are always shown
_HEADROOM = 20  # and that are kept above the tallest roof
_SHARPNESS = 0.9
_ROOF: Colour = (214, 190, 166)
_WALL: Colour = (104, 78, 96)


def thumbnail(city_map: CityMap, size: tuple[int, int]) -> Surface:
    """The city and its sky in the middle of a clear surface of this size, as large as will fit."""
    city, scene = city_map.city, _scene(city_map.city)
    result = Surface(size, pygame.SRCALPHA)
    box = scene.fit(result.get_rect())
    if box:
        detailed = len(city.terrain) <= _MOST_SQUARES
        result.blit(resized(panorama(city_map), box.size) if detailed else _plan(city, scene, box.size), box)
    return result


def place_in_thumbnail(city: City, size: tuple[int, int], place: Box) -> Rect:
    """Where a thumbnail of this size shows a piece of the ground."""
    scene, ground = _scene(city), project_box(place)
    box = scene.fit(Rect((0, 0), size))
    scale = box.width / scene.width
    corner = box.x + ground.x * scale, box.y + (ground.y - scene.y) * scale
    return Rect(corner, (ground.width * scale, ground.height * scale))


def panorama(city_map: CityMap) -> Surface:
    """The city and its sky at the size at which it is played."""
    scene = _scene(city_map.city)
    whole, picture, origin = Surface(scene.size, depth=32), CityPicture(city_map), (0, -scene.y)
    picture.draw_ground(whole, origin)
    for upright in sorted(picture.uprights(scene), key=lambda upright: upright.depth):
        upright.draw(whole, origin)
    return whole


def resized(whole: Surface, size: tuple[int, int]) -> Surface:
    if size[0] >= whole.width:
        return pygame.transform.scale(whole, size)
    small = pygame.transform.smoothscale(whole, size)
    # Averaging washes out outlines and lit windows; pushing each pixel from its neighbours restores them.
    sharp = pygame.surfarray.array3d(small).astype(np.float32)
    soft = pygame.surfarray.array3d(pygame.transform.box_blur(small, 1))
    pygame.surfarray.pixels3d(small)[:] = (sharp + (sharp - soft) * _SHARPNESS).clip(0, 255)
    return small


def _scene(city: City) -> Rect:
    roofs = [project_box(building.footprint, building.height).top for building in city.buildings]
    sky = max(_HORIZON, _HEADROOM - min(roofs, default=0))
    return Rect(0, -sky, city.width * INCH, city.depth * INCH + sky)


def _plan(city: City, scene: Rect, size: tuple[int, int]) -> Surface:
    scale = size[0] / scene.width

    def reduced(box: Rect) -> Rect:
        corner = int(box.x * scale), int((box.y - scene.y) * scale)
        return Rect(corner, (max(1, round(box.width * scale)), max(1, round(box.height * scale))))

    squares = np.array([TERRAIN_COLOURS[terrain] for terrain in city.terrain], np.uint8)
    ground = pygame.surfarray.make_surface(squares.reshape(city.depth, city.width, 3).swapaxes(0, 1))
    table = reduced(Rect(0, 0, scene.width, scene.bottom))
    plan = Surface(size, pygame.SRCALPHA)
    plan.blit(pygame.transform.scale(ground, table.size), table)
    for building in sorted(city.buildings, key=lambda building: building.footprint.south):
        footprint = reduced(project_box(building.footprint))
        if building.kind == "bridge":
            plan.fill(TERRAIN_COLOURS[Terrain.ROAD], footprint)
        else:
            block = reduced(project_box(building.footprint, building.height))
            plan.fill(_WALL, block)
            plan.fill(_ROOF, (block.topleft, footprint.size))
    return plan
