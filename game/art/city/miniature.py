"""A whole city in a small picture."""

import pygame
from pygame import Rect, Surface

from game.art.city.picture import CityPicture
from game.tiled.scenery import CityMap


def thumbnail(city_map: CityMap, size: tuple[int, int]) -> Surface:
    whole = Surface((city_map.city.width * 16, city_map.city.depth * 16 + 100))
    picture = CityPicture(city_map)
    picture.draw_ground(whole, (0, 100))
    for upright in sorted(picture.uprights(whole.get_rect().move(0, -100)), key=lambda u: u.depth):
        upright.draw(whole, (0, 100))
    result = Surface(size, pygame.SRCALPHA)
    box = whole.get_rect().fit(Rect((0, 0), size))
    result.blit(pygame.transform.smoothscale(whole, box.size), box)
    return result
