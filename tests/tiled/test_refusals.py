"""Faults and limits: each gets one sentence that names the place and the cure."""

import gzip
import struct
import tracemalloc
import zlib

import pytest

from game.tiled import grids
from game.tiled.limits import MAX_BYTES
from game.tiled.loader import load_city
from tests.tiled.sketch import (
    BRICK,
    PLAIN,
    ROAD,
    building,
    chunked_layer,
    element,
    faults_of,
    layer,
    objects,
    packed_layer,
    properties,
    spawn,
    tileset,
)

PACKERS = {"zlib": zlib.compress, "gzip": gzip.compress, "zstd": grids.zstd.compress}


def test_all_faults_are_told_at_once_and_each_only_once(sketch):
    faults = sketch.faults(
        properties(kind="city"),
        '<tileset firstgid="50" source="lost.tsx"/>',
        layer(BRICK, 50, 51),
        layer(BRICK, 40, name="roofs"),
        objects(
            building("", id=1, name="Bank"),
            building(properties(height="tall"), id=2, width=3),
            element("object", id=3, template="lost.tx"),
            element("object", id=4, template="lost.tx"),
            spawn(24, 24, id=5),
            spawn(65, 0, id=6),
        ),
    )
    starts = [
        "tileset 'lost.tsx' is missing",
        "layer 'roofs' uses tile number 40",
        "object 3 on layer 'things' needs the template 'lost.tx'",
        "tile 3 of tileset 'town', painted on layer 'land', has the unknown terrain 'brick'",
        "the building, object 1 ('Bank') on layer 'things', has no height",
        "the building, object 2 on layer 'things', has height 'tall'",
        "the building, object 2 on layer 'things', covers no whole square",
        "the spawn, object 5 on layer 'things', is inside a building, object 1 ('Bank')",
        "the spawn, object 6 on layer 'things', is outside the map",
    ]

    assert [fault[: len(start)] for fault, start in zip(faults, starts, strict=True)] == starts


def test_a_lost_template_is_not_also_blamed_for_a_lack_of_spawns(sketch):
    [fault] = sketch.faults(spawns=objects(element("object", template="spawn.tx")))

    assert "'spawn.tx'" in fault


@pytest.mark.parametrize("typed", ["0", "30.5", "nan", "inf", "1e999", "", "1,000", "6 cm"])
def test_an_impossible_height_is_refused(sketch, typed):
    [fault] = sketch.faults(objects(building(properties(height=typed))))

    assert "height" in fault


@pytest.mark.parametrize(
    ("part", "cause"),
    [
        (properties(kind="dungeon"), "unknown kind 'dungeon'"),
        (layer(*[ROAD] * 17), "layer 'land' has damaged or incomplete tile data"),
        (layer(2**32), "layer 'land' has damaged or incomplete tile data"),
        (packed_layer(zlib.compress(bytes(64))[:-2], "zlib"), "damaged or incomplete"),
        (packed_layer(b"", "lzma"), "unknown compression 'lzma'"),
        (layer(offsetx="left"), "layer 'land' has offsetx 'left', which is not a number"),
        (objects(building(x="nan", name="two\nlines")), "has x 'nan'"),
    ],
)
def test_a_fault_is_named(sketch, part, cause):
    [fault] = sketch.faults(part)

    assert cause in fault


@pytest.mark.parametrize(
    "layers", ["7", '[{"type": "tiles"}]', '[{"type": "objectgroup", "objects": [{"properties": [1]}]}]']
)
def test_json_of_the_wrong_shape_is_refused(sketch, layers):
    sketch.path.write_text(f'{{"type": "map", "layers": {layers}}}')

    assert faults_of(sketch.path)[0].startswith("the file is damaged")


def test_an_image_that_is_no_picture_is_refused(sketch):
    (sketch.folder / "sheet.png").write_text("version 1 of a pointer to a large file")

    assert "'sheet.png', which is not a picture" in sketch.faults(layer(PLAIN))[0]


def test_what_is_not_a_file_is_refused(sketch):
    assert "does not exist" in faults_of(sketch.path)[0]
    assert "is a folder" in faults_of(sketch.folder)[0]
    sketch.path.touch()
    assert "is empty" in faults_of(sketch.path)[0]


def test_entities_are_never_expanded(sketch):
    doctype = '<!DOCTYPE map [<!ENTITY name "town">]>'
    (sketch.folder / "town.tsx").write_text(doctype + tileset())
    assert "entities" in sketch.faults(layer(ROAD), tilesets='<tileset source="town.tsx"/>')[0]

    sketch.path.write_text(doctype + sketch.write().read_text().replace("town", "&name;"))
    assert "entities" in faults_of(sketch.path)[0]


def test_a_side_may_be_256_squares(sketch):
    assert len(sketch.load(width=256, height=256).city.terrain) == 256 * 256
    assert "too large at 4 x 257" in sketch.faults(height=257)[0]
    assert "too large at 257 x 2" in sketch.faults(chunked_layer((0, 0), (255, 0)), infinite=1)[0]


def test_there_may_be_4000_buildings(sketch):
    assert len(sketch.load(objects(building() * 4000)).city.buildings) == 4000
    assert "4,001 buildings" in sketch.faults(objects(building() * 4001))[0]


def test_too_many_objects_are_refused(sketch):
    assert "65,537 objects" in sketch.faults(objects("<object/>" * 65_536))[0]


def test_groups_may_be_32_deep(sketch):
    def nested(depth):
        return "<group>" * depth + layer(ROAD) + "</group>" * depth

    assert sketch.load(nested(32)).city.terrain[0] == "road"
    assert "more than 32 groups deep" in sketch.faults(nested(33))[0]
    assert "more than 32 groups deep" in sketch.faults(nested(20_000))[0]
    groups = '{"type": "group", "layers": [' * 20_000 + "]}" * 20_000
    sketch.path.write_text('{"type": "map", "layers": [' + groups + "]}")
    assert "nested too deeply" in faults_of(sketch.path)[0]


def test_a_file_may_be_16_megabytes(sketch):
    content = sketch.write().read_bytes()
    sketch.path.write_bytes(content.ljust(MAX_BYTES))
    assert load_city(sketch.path).city.width == 4
    sketch.path.write_bytes(content.ljust(MAX_BYTES + 1))
    assert "16 MB" in faults_of(sketch.path)[0]


def test_an_enormous_sheet_is_refused(sketch):
    sheet = sketch.folder / "sheet.png"
    sheet.write_bytes(sheet.read_bytes()[:16] + struct.pack(">II", 2**31, 2**31))

    assert "the limit is 262,144" in sketch.faults(layer(ROAD))[0]


@pytest.mark.parametrize(
    ("parts", "attributes", "cause"),
    [
        ([layer()], {"width": 5000, "height": 5000}, "5000 x 5000"),
        ([layer()] * 65, {"width": 256, "height": 256}, "once unpacked"),
        ([layer(width=5000, height=5000)], {}, "once unpacked"),
        ([chunked_layer((0, 0), (0, 9000))], {"infinite": 1}, "too large"),
    ],
)
def test_limits_are_checked_before_anything_is_unpacked(sketch, monkeypatch, parts, attributes, cause):
    monkeypatch.setattr(grids, "_unpack", lambda _: pytest.fail("a layer was unpacked"))

    assert cause in sketch.faults(*parts, **attributes)[0]


@pytest.mark.parametrize("compression", PACKERS)
def test_data_that_swells_is_not_unpacked_past_the_size_of_its_layer(sketch, compression):
    path = sketch.write(packed_layer(PACKERS[compression](bytes(2 * MAX_BYTES)), compression))
    tracemalloc.start()
    try:
        [fault] = faults_of(path)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()

    assert "layer 'land' has damaged" in fault
    assert peak < 1.5 * MAX_BYTES  # reading the file sets aside MAX_BYTES
