"""Which piece of which picture goes where."""

import numpy as np
import pytest

from game.tiled.loader import load_city
from game.tiled.scenery import Cutout, Prop, Tile
from tests.tiled.sketch import FORMS, PLAIN, ROAD, SHEET, building, element, layer, objects, tileset

ACROSS, DOWN, DIAGONAL = 1 << 31, 1 << 30, 1 << 29


def cutouts(loaded):
    return {tile.frames[0][0] for each in loaded.scenery.layers for tile in each.tiles if tile}


@pytest.mark.parametrize(
    ("name", "margin", "step"), [("csv", 0, 16), ("spacing", 1, 18), ("wide_margin", 8, 16)]
)
def test_sheets_are_cut_by_their_margin_and_spacing(name, margin, step):
    corners = {(cutout.x, cutout.y) for cutout in cutouts(load_city(FORMS / f"{name}.tmx"))}

    assert corners == {(margin + step * (tile % 4), margin + step * (tile // 4)) for tile in range(9)}


def test_a_layer_has_its_tiles_flips_and_opacity(sketch):
    faint = element("group", layer(0, 6 | ACROSS | DIAGONAL, ROAD | DOWN, opacity=0.5), opacity=0.5)
    [drawn] = sketch.load(
        faint, tilesets=tileset('<image source="sheet.png" trans="#FF00FF"/>')
    ).scenery.layers
    sheet = sketch.folder / "sheet.png"

    assert drawn.opacity == 0.25
    assert drawn.tiles[:3] == (
        None,
        Tile(((Cutout(sheet, 16, 16, 16, 16, "ff00ff"), 0),), flip_diagonal=True, flip_across=True),
        Tile(((Cutout(sheet, 0, 0, 16, 16, "ff00ff"), 0),), flip_down=True),
    )


def test_an_animation_lists_the_frames_that_exist(sketch):
    frames = "".join(element("frame", tileid=tile, duration=tile * 10) for tile in (11, 99, 5))
    animated = tileset(SHEET + element("tile", element("animation", frames), id=PLAIN - 1))
    tile = sketch.load(layer(PLAIN), tilesets=animated).scenery.layers[0].tiles[0]

    assert [(cutout.x, cutout.y, duration) for cutout, duration in tile.frames] == [
        (48, 32, 110),
        (16, 16, 50),
    ]


def test_a_sheet_that_has_grown_is_cut_as_tiled_cuts_it(sketch):
    taller = sketch.load(
        layer(ROAD, 12), tilesets=tileset('<image source="sheet.png" width="64" height="16"/>')
    )
    wider = sketch.load(layer(ROAD), tilesets=tileset('<image source="sheet.png" width="32" height="48"/>'))

    assert {(cutout.x, cutout.y) for cutout in cutouts(taller)} == {(0, 0), (48, 32)}
    assert taller.warnings == ()
    assert "has changed width" in wider.warnings[0]


def test_tile_objects_that_are_not_buildings_become_props(sketch):
    tree = element("tile", SHEET, id=40, type="Tree", x=8, y=4, width=16, height=24)
    things = objects(
        element("object", gid=140 | ACROSS, x=8, y=32),
        element("object", gid=140, visible=0),
        building(gid=PLAIN),
        element("object", width=16, height=16),
    )
    loaded = sketch.load(things, element("tileset", tree, firstgid=100))
    picture = Cutout(sketch.folder / "sheet.png", 8, 4, 16, 24)

    assert loaded.scenery.props == (
        Prop(Tile(((picture, 0),), flip_across=True), (0.5, 0.5, 1.5, 2), "tree"),
    )


@pytest.mark.parametrize("flips", [0, ACROSS, DOWN, ACROSS | DOWN])
@pytest.mark.parametrize("rotation", [90, 180, -90])
def test_a_turned_prop_shows_its_picture_turned(sketch, flips, rotation):
    def shown(tile):
        picture = np.arange(6).reshape(2, 3)
        picture = picture.T if tile.flip_diagonal else picture
        return picture[:: -1 if tile.flip_down else 1, :: -1 if tile.flip_across else 1]

    things = (element("object", gid=PLAIN | flips, rotation=degrees) for degrees in (0, rotation))
    upright, turned = sketch.load(objects(*things)).scenery.props

    assert np.array_equal(shown(turned.tile), np.rot90(shown(upright.tile), -rotation // 90))
