"""What each building is, and the city as each kind of mover finds it."""

import math
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.world import Entity, World
from game.field.battlefield import Battlefield, Lot, lay_out, remodel
from game.field.city import Building, City, Terrain
from game.field.geometry import Box, Point
from game.rules.escape.components import GROUND, HIGH, LOW, Bill, Inside, Rocket, Segment

WATER = frozenset({Terrain.SHALLOW, Terrain.DEEP})
RUBBLE = (Terrain.RUBBLE, Terrain.LAVA, Terrain.TAR, Terrain.ACID)
_CITYSCAPE = (Terrain.GROUND, Terrain.ROAD, Terrain.RUBBLE)
_LONGEST_SPAN, _SEGMENT = 6, 3


class Site(NamedTuple):
    rule: str
    toughness: int
    top: int = GROUND  # a tall building's level
    key: bool = True

    @property
    def is_minor(self) -> bool:
        return not self.key and not self.top


SITES = {
    "bridge": Site("ESC-building-bridge", 17),
    "city_hall": Site("ESC-building-city-hall", 14),
    "nuclear_plant": Site("ESC-building-nuclear-plant", 20),
    "refinery": Site("ESC-building-refinery", 12),
    "chemical_plant": Site("ESC-building-refinery", 12),
    "stadium": Site("ESC-building-stadium", 20),
    "research_center": Site("ESC-building-research-center", 15),
    "skyscraper": Site("ESC-building-skyscraper", 20, LOW),
    "tower": Site("ESC-building-tower", 20, HIGH),
    "slim_tower": Site("ESC-building-tower", 15, HIGH),
    "space_center": Site("ESC-building-space-center", 12),
    "train_station": Site("ESC-building-train-station", 14),
}
VOLATILE = ("refinery", "chemical_plant")
# Ready-made landmarks: a map gives one the name, and may leave out its kind and Toughness.
LANDMARKS = {
    "iron lattice tower": ("slim_tower", 15),
    "observation needle": ("slim_tower", 13),
    "great office tower": ("tower", 25),
    "twin spires": ("tower", 20),
    "great pyramid": ("pyramid", 25),
    "harbor statue": ("skyscraper", 12),
    "great suspension bridge": ("bridge", 17),
}


@lru_cache(maxsize=4096)
def site_of(building: Building) -> Site:
    kind, toughness = LANDMARKS.get(building.landmark.casefold(), ("", None))
    kind = building.kind if building.kind in SITES else kind
    if kind in SITES:
        site = SITES[kind]
    elif building.height >= 6 and kind != "pyramid":
        site = SITES["tower" if building.height >= 12 else "skyscraper"]._replace(key=False)
    else:
        site = Site("ESC-core-minor-building", 10, key=False)
    if building.landmark:
        site = site._replace(key=True, rule="ESC-landmark-presets" if toughness else "ESC-landmark-flag")
    return site._replace(toughness=building.toughness or toughness or site.toughness)


def building_of(world: World, entity: Entity) -> Building:
    return world.get(entity, Lot).building


def site(world: World, entity: Entity) -> Site:
    found = site_of(building_of(world, entity))
    return found._replace(toughness=10) if world.has(entity, Rocket) else found


def stands(world: World, building: Entity) -> bool:
    return building in world.the(Battlefield).standing


def lots_called(world: World, *kinds: str) -> list[Entity]:
    """Standing or not."""
    return [each for each, lot in world.all(Lot).items() if lot.building.kind in kinds]


def is_shelter(building: Building) -> bool:
    return not site_of(building).is_minor and building.kind not in ("bridge", "stadium")


def buildings_at(world: World, spot: Point) -> list[Entity]:
    nearby = world.the(Battlefield).near(Box.around(spot, spot))
    return [each for each, building in nearby.items() if not building.footprint.distance(spot)]


def occupants_of(world: World, building: Entity) -> list[Entity]:
    return [each for each, inside in world.all(Inside).items() if inside.building == building]


def land(world: World) -> Battlefield:
    """The city with its standing bridges as plain road."""
    field = world.the(Battlefield)
    if land not in field.derived:
        decks = [it.footprint for it in field.standing.values() if it.kind == "bridge"]
        rest = {each: it for each, it in field.standing.items() if it.kind != "bridge"}
        field.derived[land] = (
            Battlefield(field.width, field.depth, field.paved(decks, Terrain.ROAD), rest) if decks else field
        )
    found: Battlefield = field.derived[land]
    return found


def above(world: World, level: int) -> Battlefield:
    """The buildings that bar the way at that level or, on the ground, a monster's."""
    return land(world).only(level, lambda building: site_of(building).top >= max(LOW, level))


def is_flammable(world: World, spot: Point) -> bool:
    field = world.the(Battlefield)
    if not (0 <= spot.x < field.width and 0 <= spot.y < field.depth):
        return False
    lots = (lot.building for lot in world.all(Lot).values() if not lot.building.footprint.distance(spot))
    if (building := next(lots, None)) is not None:
        return building.kind != "bridge"
    return field.terrain_at(spot) is Terrain.FOREST or (
        world.the(Bill).urban and field.terrain_at(spot) in _CITYSCAPE
    )


def designate(world: World, entity: Entity, **fields: str) -> None:
    """Give it a kind, or a landmark's name."""
    building = replace(building_of(world, entity), **fields)
    world.change(entity, Lot, building=building)
    remodel(world, entity, building)


def lay_out_city(world: World, city: City) -> None:
    buildings, firsts = list(city.buildings), dict[int, int]()
    for number, bridge in enumerate(city.buildings):
        first, *rest = _segments(bridge)
        buildings[number] = first
        firsts |= dict.fromkeys(range(len(buildings), len(buildings) + len(rest)), number)
        buildings += rest
    lay_out(world, replace(city, buildings=tuple(buildings)))
    lots = list(world.all(Lot))
    for number, first_number in firsts.items():
        world.put(lots[number], Segment(lots[first_number]))


def _segments(bridge: Building) -> list[Building]:
    west, north, east, south = bridge.footprint
    if bridge.kind != "bridge" or (length := max(east - west, south - north)) <= _LONGEST_SPAN:
        return [bridge]
    cuts = [(n * _SEGMENT, min(length, (n + 1) * _SEGMENT)) for n in range(math.ceil(length / _SEGMENT))]
    eastward = east - west == length
    boxes = (
        Box(west + a, north, west + b, south) if eastward else Box(west, north + a, east, north + b)
        for a, b in cuts
    )
    return [replace(bridge, footprint=box) for box in boxes]
