"""The cities that come with the game, and what scenarios ask of them."""

from collections import Counter
from itertools import combinations

import pytest
from msgspec.structs import replace

from game.field.city import Building, Terrain
from game.field.geometry import Box, Point
from game.rules.hosting import NEEDS, shortfalls
from game.storage.maps import stock_map, stock_maps
from game.tiled.kinds import KEY_KINDS, KINDS

WATER = (Terrain.SHALLOW, Terrain.DEEP)
HOSTS = {
    "Nightmare Awakening": "harbour",
    "Monster Rampage": "harbour",
    "Robbing the Cradle": "volcano",
    "Cradle in the City": "downtown",
    "Countdown to Doomsday": "cape",
    "Doomsday: Hardened": "cape",
    "Desert Standoff": "desert",
    "Hold the City": "river",
    "Convoy": "river",
}


def lacking(city):
    return {need.title: missing for need, missing in shortfalls(city).items()}


def changed(name, *more, without=None, flooded=(), **fields):
    city = stock_map(name).city
    terrain = tuple(
        Terrain.DEEP if n // city.width in flooded else each for n, each in enumerate(city.terrain)
    )
    kept = tuple(building for building in city.buildings if building.kind != without)
    return replace(city, **{"terrain": terrain, "buildings": kept + more} | fields)


@pytest.mark.parametrize("name", stock_maps())
def test_a_stock_city_seats_six_monsters_well_apart_with_room_to_stand(name):
    loaded = stock_map(name)
    city = loaded.city
    walls = [building.footprint for building in city.buildings if building.kind != "bridge"]

    assert (len(city.spawns), loaded.warnings) == (6, ())
    assert loaded.description
    assert min(a.distance(b) for a, b in combinations(city.spawns, 2)) > 8
    assert min(wall.distance(spawn) for wall in walls for spawn in city.spawns) >= 1


@pytest.mark.parametrize("name", ["harbour", "river", "metropolis"])
def test_a_fallen_bridge_would_leave_water(name):
    city = stock_map(name).city
    middles = [building.footprint.centre for building in city.buildings if building.kind == "bridge"]

    assert middles
    assert all(city.terrain[int(y) * city.width + int(x)] in WATER for x, y in middles)


def test_the_stock_cities_show_every_terrain_and_kind_of_building():
    cities = [stock_map(name).city for name in stock_maps()]

    assert len({city.title for city in cities}) == len(cities) >= 8
    assert (72, 72) in {(city.width, city.depth) for city in cities}
    assert {terrain for city in cities for terrain in city.terrain} == set(Terrain)
    assert {building.kind for city in cities for building in city.buildings} == set(KINDS)


@pytest.mark.rule("ESC-map-design")
@pytest.mark.parametrize("name", sorted({*stock_maps()} - {"harbour", "volcano"}))
def test_a_town_is_mostly_dry_and_its_stations_are_paired(name):
    city = stock_map(name).city

    assert sum(terrain in WATER for terrain in city.terrain) <= len(city.terrain) / 6
    assert Counter(building.kind for building in city.buildings)["train_station"] in (0, 2)


@pytest.mark.parametrize("need", NEEDS, ids=lambda need: need.title)
def test_every_scenario_has_a_stock_city(need):
    assert need not in shortfalls(stock_map(HOSTS[need.title]).city)


def test_the_cape_has_deep_water_far_enough_out_for_the_hardened_pad():
    city = stock_map("cape").city
    [pad] = [building.footprint for building in city.buildings if building.kind == "space_center"]
    sea = [Point(*divmod(n, city.width)[::-1]) for n, each in enumerate(city.terrain) if each is Terrain.DEEP]

    assert max(map(pad.distance, sea)) > 32


def test_the_desert_has_five_key_buildings():
    assert sum(building.kind in KEY_KINDS for building in stock_map("desert").city.buildings) == 5


@pytest.mark.parametrize(
    ("title", "change", "words"),
    [
        ("Nightmare Awakening", {"buildings": ()}, "a building"),
        ("Monster Rampage", {"buildings": ()}, "5 buildings"),
        ("Robbing the Cradle", {"urban": True}, "'urban' set to false"),
        ("Robbing the Cradle", {"flooded": [30]}, "land route"),
        ("Robbing the Cradle", {"flooded": [0]}, "wade in"),
        ("Cradle in the City", {"without": "research_center"}, "research_center"),
        ("Cradle in the City", {"urban": False}, "'urban' set to true"),
        ("Countdown to Doomsday", {"without": "chemical_plant"}, "6 to 12 inches"),
        ("Countdown to Doomsday", {"terrain": (Terrain.GROUND,) * 50 * 36}, "water over 24"),
        ("Desert Standoff", {"flooded": [37]}, "no water"),
        ("Desert Standoff", {"buildings": (Building(Box(1, 1, 3, 3), 2, "", "Fort"),)}, "landmark"),
        ("Desert Standoff", {"buildings": (Building(Box(1, 8, 3, 9), 2, "refinery"),)}, "north edge"),
        ("Hold the City", {"buildings": (Building(Box(1, 1, 3, 3), 2),) * 6}, "each half"),
        ("Convoy", {"without": "bridge", "flooded": [26]}, "land route"),
    ],
)
def test_a_city_is_told_what_a_scenario_needs(title, change, words):
    assert words in lacking(changed(HOSTS[title], **change))[title]


def test_a_convoy_can_cross_by_a_bridge():
    assert "Convoy" not in lacking(changed("river", flooded=[26]))
