"""The starter kit and the cities that can be generated to fill it."""

import json
import shutil
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from game.errors import InputError
from game.field.city import Terrain
from game.storage.maps import random_city
from game.tiled.boards import load_board
from game.tiled.kinds import KEY_KINDS, KINDS
from game.tiled.kit import PROJECT_FILE, board_kit, city_kit, write_kit
from game.tiled.limits import MAX_BUILDINGS
from game.tiled.loader import draft_city, load_city
from game.tiled.planning.generator import crossroads, generate
from game.tiled.planning.tmx import TILES, map_tree
from game.tiled.reader import drawing_of
from game.tiled.report import Report

SIDES = st.integers(16, 48)


def read(plan):
    path = TILES / "plan.tmx"
    report = Report(path)
    city = draft_city(drawing_of(map_tree(plan, "."), path, report), "plan", report).city
    assert report.remarks == []
    return city


@settings(max_examples=8)
@given(width=SIDES, depth=SIDES, seed=st.integers())
@example(16, 16, 0)
@example(256, 16, 0)
@example(16, 73, 107)
def test_a_new_city_of_any_size_is_sound(width, depth, seed):
    for plan in (generate(width, depth, seed), crossroads(width, depth)):
        city = read(plan)

        assert (city.width, city.depth, len(city.spawns)) == (width, depth, 6)
        assert min(a.distance(b) for a, b in combinations(city.spawns, 2)) >= 2
        assert len(city.buildings) >= 5


def test_the_largest_generated_city_keeps_to_the_limit():
    assert 2000 < len(generate(256, 256, 1).buildings) <= MAX_BUILDINGS


@pytest.mark.parametrize("seed", range(6))
def test_a_random_city_has_water_parks_and_key_buildings(seed):
    city = random_city(seed).city
    terrain, kinds = Counter(city.terrain), Counter(building.kind for building in city.buildings)

    assert 0 < terrain[Terrain.SHALLOW] + terrain[Terrain.DEEP] <= len(city.terrain) / 6
    assert terrain[Terrain.PARK]
    for bridge in (building.footprint.centre for building in city.buildings if building.kind == "bridge"):
        assert city.terrain[int(bridge.y) * city.width + int(bridge.x)] in (Terrain.SHALLOW, Terrain.DEEP)
    assert kinds["bridge"] in (0, 2, 3)
    assert len(kinds.keys() & KEY_KINDS.keys()) >= 4


def test_a_seed_gives_one_city_in_a_kit_or_at_random(tmp_path):
    written = load_city(write_kit(tmp_path, city_kit(generate(48, 36, 5)))).city

    assert written == random_city(5).city != random_city(6).city


@pytest.mark.parametrize("size", [(8, 8), (9, 30), (24, 14), (60, 8)])
def test_a_new_board_of_any_size_is_sound(tmp_path, size):
    loaded = load_board(write_kit(tmp_path, board_kit("Mine", *size)))

    assert (loaded.ground.width, loaded.ground.height, loaded.warnings) == (*size, ())


def test_a_kit_needs_nothing_outside_its_folder(tmp_path):
    write_kit(tmp_path / "here", city_kit(crossroads(20, 20)))
    moved = shutil.move(tmp_path / "here", tmp_path / "there")

    assert all(image.is_relative_to(moved) for image in load_city(moved / "map.tmx").scenery.images)


def test_every_template_places_what_it_is_named_for(tmp_path):
    path = write_kit(tmp_path, city_kit(crossroads(20, 20)))
    placed = "".join(f'<object template="templates/{name}.tx" x="0" y="0"/>' for name in KINDS)
    placed += '<object template="templates/spawn.tx" x="160" y="304"/>'
    path.write_text(path.read_text().replace("</map>", f"<objectgroup>{placed}</objectgroup></map>"))

    city = load_city(path).city

    assert {each.kind: (*each.footprint[2:], each.height) for each in city.buildings[-len(KINDS) :]} == KINDS
    assert city.spawns[-1] == (10, 19)


def test_the_project_offers_our_classes_and_enums():
    kit = city_kit(crossroads(20, 20))
    project = json.loads(kit[PROJECT_FILE])
    types = {each["name"]: each for each in project["propertyTypes"]}

    # Tiled takes the project from the session, and opens none if that names none.
    assert json.loads(kit["map.tiled-session"])["project"] == PROJECT_FILE
    assert types["building"]["type"] == types["spawn"]["type"] == "class"
    assert set(types["building_kind"]["values"]) == set(KINDS)
    assert set(types["terrain"]["values"]) > set(Terrain)


@pytest.mark.parametrize("mine", ["map.tmx", "tiles/ground.png", "templates/house.tx", "templates"])
def test_a_kit_that_would_overwrite_anything_writes_nothing(tmp_path, mine):
    (tmp_path / mine).parent.mkdir(exist_ok=True)
    (tmp_path / mine).write_text("mine")
    before = sorted(tmp_path.rglob("*"))

    with pytest.raises(InputError, match=mine.rpartition("/")[2]):
        write_kit(tmp_path, city_kit(crossroads(20, 20)))

    assert (sorted(tmp_path.rglob("*")), (tmp_path / mine).read_text()) == (before, "mine")
