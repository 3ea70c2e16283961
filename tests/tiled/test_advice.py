"""Warnings, and the properties that only some games read."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis.extra.numpy import arrays

from game.field.patches import number_patches
from tests.tiled.sketch import SHEET, building, element, layer, objects, properties, spawn, tileset

LAVA = 9
WITH_LAVA = tileset(SHEET + element("tile", properties(terrain="lava"), id=LAVA - 1))


def wall(x, y, width, depth, id=1, **facts):
    sides = {"x": x * 16, "y": y * 16, "width": width * 16, "height": depth * 16}
    return building(properties(height=2, **facts), id=id, **sides)


def town(sketch, *things):
    return sketch.load(objects(*things), spawns=objects(spawn(240, 240)), width=20, height=20)


@pytest.mark.parametrize(("gate", "walled_in"), [(0, True), (1, True), (2, False)])
def test_a_spawn_needs_a_way_out_as_wide_as_a_monster(sketch, gate, walled_in):
    loaded = town(sketch, wall(0, 5, 6, 1), wall(5, gate, 1, 5 - gate), spawn(32, 32, id=7))

    assert ["object 7" in each and "walled in" in each for each in loaded.warnings] == [True] * walled_in


def test_a_spawn_in_a_yard_too_small_for_a_base_is_walled_in(sketch):
    [warning] = town(sketch, wall(0, 1, 4, 3), wall(1, 0, 3, 1), spawn(8, 8)).warnings

    assert "walled in" in warning


def test_a_spawn_in_lava_is_unwise_unless_it_is_on_a_bridge(sketch):
    pool = {"tilesets": WITH_LAVA, "spawns": objects(spawn(24, 24))}

    [warning] = sketch.load(layer(*[LAVA] * 16), **pool).warnings
    bridged = sketch.load(layer(*[LAVA] * 16), objects(wall(0, 0, 4, 3, kind="bridge")), **pool)

    assert "is in lava" in warning
    assert (bridged.city.spawns, bridged.warnings) == (((1.5, 1.5),), ())


@pytest.mark.parametrize(("kind", "cure"), [("Stadum", "change it to 'stadium'"), ("zoo", "a listed kind")])
def test_an_unknown_kind_is_kept_with_a_warning(sketch, kind, cure):
    loaded = town(sketch, wall(1, 1, 2, 2, kind=kind))

    [warning] = loaded.warnings
    assert cure in warning
    assert loaded.city.buildings[0].kind == kind.lower()


def test_buildings_may_touch_but_should_not_overlap(sketch):
    [warning] = town(sketch, wall(1, 1, 2, 2), wall(3, 1, 2, 2, id=2), wall(4, 2, 2, 2, id=3)).warnings

    assert "object 3 on layer 'things', overlaps object 2" in warning


@pytest.mark.parametrize(("typed", "score"), [(25, 25), (" 13.0", 13), ("7,0", 7), (0, None), ("", None)])
def test_toughness_is_a_whole_number_or_unset(sketch, typed, score):
    assert town(sketch, wall(1, 1, 2, 2, Toughness=typed)).city.buildings[0].toughness == score


@pytest.mark.parametrize("typed", [-1, 100, 2.5, "hard"])
def test_any_other_toughness_is_refused(sketch, typed):
    [fault] = sketch.faults(objects(wall(1, 1, 2, 2, toughness=typed)))

    assert "has toughness" in fault


@pytest.mark.parametrize(
    ("typed", "urban"), [("", True), ("TRUE", True), (" False", False), (0, False), ("no", False)]
)
def test_a_city_is_urban_unless_it_says_not(sketch, typed, urban):
    assert sketch.load(properties(Urban=typed)).city.urban is urban


def test_an_unclear_urban_is_refused(sketch):
    assert sketch.faults(properties(urban="partly")) == [
        "the map has urban 'partly'; set it to true or false."
    ]


@given(arrays(bool, (7, 9)))
def test_patches_are_those_that_a_flood_finds(mask):
    numbers, dry = number_patches(mask), {(y, x) for y, x in np.argwhere(mask).tolist()}

    assert not numbers[~mask].any()
    while dry:
        wet = [dry.pop()]
        for y, x in wet:
            wet += (reached := dry & {(y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)})
            dry -= reached
        assert sorted(wet) == [(y, x) for y, x in np.argwhere(numbers == numbers[wet[0]]).tolist()]
