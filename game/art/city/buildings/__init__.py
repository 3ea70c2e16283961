"""A building's sprite and shadow, made from its footprint, height and kind."""

from collections.abc import Callable
from functools import lru_cache

import pygame

from game.art.city.brush import outlined
from game.art.city.buildings import civic, country, everyday, industry, towers
from game.art.city.buildings.site import Site, sprite_box
from game.art.projection import RISE, Pixel, project_box
from game.field.city import Building

__all__ = ["DRAWN_KINDS", "building_shadow", "building_sprite", "sprite_box"]

DRAWN_KINDS: dict[str, Callable[[Site], None]] = {
    "adobe": country.adobe,
    "apartments": everyday.apartments,
    "chemical_plant": industry.chemical_plant,
    "church": country.church,
    "cinema": everyday.cinema,
    "city_hall": civic.city_hall,
    "factory": industry.factory,
    "hotel": everyday.hotel,
    "house": everyday.house,
    "hut": country.hut,
    "lighthouse": towers.lighthouse,
    "nuclear_plant": industry.nuclear_plant,
    "office": everyday.office,
    "power_station": industry.power_station,
    "pyramid": country.pyramid,
    "refinery": industry.refinery,
    "research_center": civic.research_center,
    "shop": everyday.shop,
    "skyscraper": towers.skyscraper,
    "slim_tower": towers.slim_tower,
    "space_center": industry.space_center,
    "stadium": civic.stadium,
    "tower": towers.tower,
    "train_station": civic.train_station,
    "warehouse": everyday.warehouse,
}
_TAPERING = {"lighthouse", "pyramid", "slim_tower", "space_center"}
_SUN = (0.55, 0.26)  # pixels of shadow, east and south, for each pixel of height


@lru_cache(maxsize=128)
def building_sprite(building: Building) -> pygame.Surface:
    """The sprite that fills `sprite_box(building)`. It is shared, so do not draw on it."""
    site = Site(building)
    DRAWN_KINDS.get(building.kind, everyday.ordinary)(site)
    return outlined(site.sprite)


def building_shadow(building: Building) -> list[Pixel]:
    """The polygon of its shadow, in picture pixels."""
    ground = project_box(building.footprint)
    top = ground.inflate(2 - ground.width, 2 - ground.height) if building.kind in _TAPERING else ground
    return _cast(ground, top, building.height * RISE)


def _cast(foot: pygame.Rect, top: pygame.Rect, rise: float) -> list[Pixel]:
    far = top.move(round(rise * _SUN[0]), round(rise * _SUN[1]))
    return [foot.topleft, foot.topright, far.topright, far.bottomright, far.bottomleft, foot.bottomleft]
