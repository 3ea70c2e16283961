"""The kinds of building that the game knows, each with a size at which it looks its best."""

from typing import NamedTuple


class Size(NamedTuple):
    width: int
    depth: int
    height: int


# Escape's key buildings. Every other kind can be given one of these when a scenario is set up.
KEY_KINDS = {
    "bridge": Size(7, 3, 1),
    "chemical_plant": Size(4, 3, 2),
    "city_hall": Size(4, 3, 3),
    "nuclear_plant": Size(5, 4, 3),
    "refinery": Size(4, 3, 2),
    "research_center": Size(3, 3, 2),
    "skyscraper": Size(3, 3, 8),
    "slim_tower": Size(2, 2, 9),
    "space_center": Size(4, 4, 6),
    "stadium": Size(6, 5, 2),
    "tower": Size(2, 2, 6),
    "train_station": Size(6, 3, 2),
}
KINDS = KEY_KINDS | {
    "adobe": Size(2, 2, 1),
    "apartments": Size(3, 2, 4),
    "church": Size(4, 2, 2),
    "cinema": Size(3, 2, 2),
    "factory": Size(4, 3, 2),
    "hotel": Size(3, 2, 4),
    "house": Size(2, 2, 1),
    "hut": Size(2, 2, 1),
    "lighthouse": Size(1, 1, 4),
    "office": Size(2, 2, 4),
    "power_station": Size(4, 3, 2),
    "pyramid": Size(5, 4, 3),
    "shop": Size(2, 2, 2),
    "warehouse": Size(3, 2, 1),
}
