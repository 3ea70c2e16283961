"""What the things on a map mean."""

import pytest

from game.field.city import Building
from game.field.geometry import Box
from game.tiled.reader import read_drawing
from game.tiled.report import Report
from tests.tiled.sketch import (
    BRICK,
    PARK,
    PLAIN,
    ROAD,
    SHEET,
    building,
    chunked_layer,
    element,
    layer,
    objects,
    properties,
    spawn,
    tileset,
)


def test_the_topmost_visible_terrain_wins_and_unpainted_squares_are_ground(sketch):
    city = sketch.load(layer(ROAD, ROAD, ROAD), layer(PARK, PLAIN), layer(0, 0, PARK, visible=0)).city

    assert city.terrain[:4] == ("park", "road", "road", "ground")


def test_offsets_add_up_and_push_tiles_off_the_edge(sketch):
    moved = element("group", layer(ROAD, 0, 0, PARK, offsetx=30, offsety=14), offsetx=-16)

    assert sketch.load(moved).city.terrain == ("ground",) * 5 + ("road",) + ("ground",) * 10


def test_an_infinite_map_is_its_painted_area(sketch):
    city = sketch.load(chunked_layer((-4, 2), (250, 4)), spawns=objects(spawn(-48, 40)), infinite=1).city

    assert (city.width, city.depth, city.spawns) == (256, 4, ((1, 0.5),))


def test_spawns_keep_file_order_and_fractions(sketch):
    city = sketch.load(objects(spawn(60, 8, id=5), spawn(4, 64, id=2), spawn(9, 9, visible=0))).city

    assert city.spawns == ((3.75, 0.5), (0.25, 4), (0, 0))


def test_a_spawn_may_touch_a_wall(sketch):
    assert sketch.load(objects(building(), spawn(16, 24))).city.spawns[0] == (1, 1.5)


def test_tiles_need_not_be_square(sketch):
    assert sketch.load(objects(building()), tileheight=8).city.buildings[0].footprint == (1, 2, 3, 4)


def test_a_building_keeps_its_kind_and_its_name(sketch):
    hall = building(properties(height=30, kind=" City Hall", landmark=" Hôtel <de> Ville "))

    assert sketch.load(objects(hall)).city.buildings == (
        Building(Box(1, 1, 3, 2), 30, "city_hall", "Hôtel <de> Ville"),
    )


def test_edges_on_half_inches_round_the_same_way(sketch):
    assert sketch.load(objects(building(x=8, y=24, width=16))).city.buildings[0].footprint == (1, 2, 2, 3)


def test_a_map_without_a_title_takes_its_file_name(sketch):
    assert sketch.load().city.title == "town"


def test_an_object_overrides_its_template_which_overrides_its_tile(sketch):
    tile = element("tile", properties(height=1, kind="tower", landmark="Tile"), id=7, type="building")
    (sketch.folder / "other.tsx").write_text(tileset(SHEET + tile))
    template = '<tileset firstgid="50" source="other.tsx"/>' + element(
        "object", properties(height=2, landmark="Template"), gid=57, width=32, height=48
    )
    (sketch.folder / "hall.tx").write_text(element("template", template))
    own = element("object", properties(Height=3), template="hall.tx", x=16, y=64, height=16)

    assert sketch.load(objects(own)).city.buildings == (Building(Box(1, 3, 3, 4), 3, "tower", "Template"),)


def test_a_drawing_offset_stretches_with_a_tile_object(sketch):
    shifted = tileset(SHEET + '<tileoffset x="8" y="16"/>')

    assert sketch.load(objects(building(gid=PLAIN)), tilesets=shifted).city.buildings[0].footprint == (
        2,
        1,
        4,
        2,
    )


@pytest.mark.parametrize(
    ("thing", "footprints", "warning"),
    [
        (building(x=32, rotation=45), [(1, 1, 3, 3)], "rotated by 45 degrees"),
        (building(properties(height=2) + "<ellipse/>"), [(1, 1, 3, 2)], "not a rectangle"),
        (
            building(properties(height=2) + '<polygon points="0,0 48,-16 0,32"/>'),
            [(1, 0, 4, 3)],
            "bounding box",
        ),
        (building(x=48), [(3, 1, 4, 2)], "crosses the edge"),
        (building(x=64), [], "left out"),
        (building(type="biulding"), [], "set its class to 'building'"),
        (building(type=""), [], "set its class to 'building'"),
        (spawn(id=1, type="", name="Spawn"), [], "set its class to 'spawn'"),
        (building(type="spawn"), [], "its centre is used"),
    ],
)
def test_a_doubtful_object_gets_a_warning(sketch, thing, footprints, warning):
    loaded = sketch.load(objects(thing), spawns=objects(spawn(32, 96)), height=8)

    assert [each.footprint for each in loaded.city.buildings] == footprints
    [sentence] = loaded.warnings
    assert warning in sentence
    assert "object 1" in sentence


def test_a_tileset_without_terrain_gets_a_warning(sketch):
    [warning] = sketch.load(layer(PLAIN)).warnings

    assert "no painted tile has a 'terrain'" in warning


def test_a_missing_tileset_that_nothing_uses_is_only_a_warning(sketch):
    [warning] = sketch.load(layer(ROAD), '<tileset firstgid="99" source="spare.tsx"/>').warnings

    assert "unused tileset 'spare.tsx' is missing" in warning


@pytest.mark.parametrize("parts", [[properties(kind="Board")], [layer(BRICK)]])
def test_a_board_is_read_but_is_no_city(sketch, parts):
    [fault] = sketch.faults(*parts, spawns="")

    assert "is a platformer board, not a city" in fault
    assert read_drawing(sketch.path, Report(sketch.path)).kind == "board"
