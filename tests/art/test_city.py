import itertools

import numpy as np
import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pygame import Rect, Surface

from game.art.city import COLLAPSE_SECONDS, CityPicture, thumbnail
from game.art.city.buildings import DRAWN_KINDS, building_sprite
from game.art.city.ground import TERRAIN_COLOURS
from game.art.projection import project, project_box
from game.errors import InputError
from game.field.city import Building, City, Terrain
from game.field.geometry import Box, Point
from game.paths import ASSETS, MAPS
from game.tiled.kinds import KINDS
from game.tiled.loader import load_city
from game.tiled.scenery import CityMap, Cutout, Layer, Prop, Scenery, Tile
from tools.draw_tiles import draw_tiles
from tools.tiles.materials import MATERIALS

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)
PAVEMENT = TERRAIN_COLOURS[Terrain.GROUND]
TOWER = Building(Box(3, 7, 6, 10), 6, "office")
FOOTPRINT = project_box(TOWER.footprint)
BEHIND = Rect(FOOTPRINT.x + 4, FOOTPRINT.y - 50, 40, 46)
IN_SHADOW = FOOTPRINT.right + 20, FOOTPRINT.bottom
TABLE = Rect(0, 0, 192, 192)


def town(*buildings, layers=(), props=(), terrain=None, side=12):
    city = City("Town", side, side, terrain or (Terrain.GROUND,) * side**2, buildings)
    return CityMap(city, Scenery((32, 32), tuple(layers), tuple(props)))


def everywhere(tile, opacity=1.0):
    return Layer((tile,) * 144, opacity)


def render(picture, view=TABLE, **options):
    canvas, origin = Surface(view.size), (-view.x, -view.y)
    picture.draw_ground(canvas, origin)
    for upright in sorted(picture.uprights(view, **options), key=lambda upright: upright.depth):
        upright.draw(canvas, origin)
    return canvas


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def colour(canvas, at):
    return tuple(canvas.get_at(at))[:3]


def share(canvas, area, wanted):
    return (pygame.surfarray.array3d(canvas.subsurface(area)) == wanted).all(axis=2).mean()


@pytest.fixture(scope="module")
def harbour():
    return load_city(MAPS / "harbour.tmx")


@pytest.fixture
def quarters(tmp_path):
    """A 32-pixel picture: red and green above blue and white."""
    image = Surface((32, 32))
    for paint, corner in zip((RED, GREEN, BLUE, WHITE), ((0, 0), (16, 0), (0, 16), (16, 16)), strict=True):
        image.fill(paint, (corner, (16, 16)))
    pygame.image.save(image, tmp_path / "quarters.png")
    return tmp_path / "quarters.png"


def whole(image, transparent=None, **flips):
    return Tile(((Cutout(image, 0, 0, 32, 32, transparent), 0),), **flips)


def blinking(image):
    return Tile(((Cutout(image, 0, 0, 16, 16), 100), (Cutout(image, 16, 0, 16, 16), 300)))


def test_the_committed_tilesets_are_what_the_script_draws(tmp_path):
    def contents(folder):
        return {
            path.relative_to(folder): pixels(pygame.image.load(path))
            if path.suffix == ".png"
            else path.read_text()
            for path in [*folder.glob("ground.*"), folder / "props.tsx", *folder.glob("props/*")]
        }

    draw_tiles(tmp_path)
    drawn, committed = contents(tmp_path), contents(ASSETS / "tiles")

    assert [name for name in drawn | committed if drawn.get(name) != committed.get(name)] == []


def test_every_terrain_can_be_painted():
    assert {material.terrain for material in MATERIALS} == set(Terrain)


def test_harbour_city_seats_six_monsters_well_apart_on_open_dry_ground(harbour):
    city = harbour.city

    assert (city.title, len(city.spawns), harbour.warnings) == ("Harbour City", 6, ())
    for spawn in city.spawns:
        assert min(building.footprint.distance(spawn) for building in city.buildings) > 1
        assert city.terrain[int(spawn.y) * city.width + int(spawn.x)] is Terrain.ROAD
    assert min(a.distance(b) for a, b in itertools.combinations(city.spawns, 2)) > 9


def test_unpainted_squares_take_the_colour_of_their_terrain():
    terrain = tuple(itertools.islice(itertools.cycle(Terrain), 144))

    canvas = render(CityPicture(town(terrain=terrain)))

    assert [colour(canvas, (8 + 16 * n, 8)) for n in range(11)] == [TERRAIN_COLOURS[t] for t in Terrain]


@pytest.mark.parametrize(
    ("flips", "expected"),
    [
        ({}, [RED, GREEN, BLUE]),
        ({"flip_across": True}, [GREEN, RED, WHITE]),
        ({"flip_down": True}, [BLUE, WHITE, RED]),
        ({"flip_diagonal": True}, [RED, BLUE, GREEN]),
        ({"flip_diagonal": True, "flip_across": True}, [BLUE, RED, WHITE]),
    ],
)
def test_tiles_are_scaled_to_an_inch_and_flipped_as_in_tiled(quarters, flips, expected):
    canvas = render(CityPicture(town(layers=[everywhere(whole(quarters, **flips))])))

    assert [colour(canvas, at) for at in ((7, 7), (8, 7), (7, 8))] == expected


def test_a_colour_key_and_a_faint_layer_let_the_layer_below_show(quarters):
    upper = everywhere(whole(quarters, "00ff00", flip_across=True), opacity=0.5)

    canvas = render(CityPicture(town(layers=[everywhere(whole(quarters)), upper])))

    assert colour(canvas, (2, 2)) == RED
    assert colour(canvas, (12, 2)) == pytest.approx((128, 127, 0), abs=2)


def test_animated_tiles_keep_their_own_time_and_their_shadows(quarters):
    picture = CityPicture(town(TOWER, layers=[everywhere(blinking(quarters))]))
    seen = []
    for dt in (0.05, 0.1, 0.2, 0.1):
        picture.update(dt)
        canvas = render(picture)
        seen.append(colour(canvas, (4, 4)))
        assert 100 < max(colour(canvas, IN_SHADOW)) < 200

    assert seen == [RED, GREEN, GREEN, RED]


def test_an_unreadable_tile_image_is_named(tmp_path):
    (tmp_path / "spoilt.png").write_text("not a picture")

    with pytest.raises(InputError, match=r"spoilt\.png"):
        render(CityPicture(town(layers=[everywhere(whole(tmp_path / "spoilt.png"))])))


@pytest.mark.parametrize("origin", [(60, 150), (-100, -100), (400, 20)])
def test_the_ground_covers_the_clip_area_and_no_more(origin):
    canvas, window = Surface((320, 320)), Rect(10, 20, 300, 280)
    canvas.fill(GREEN)
    canvas.set_clip(window)

    CityPicture(town()).draw_ground(canvas, origin)

    assert share(canvas, window, GREEN) == 0
    assert share(canvas, canvas.get_rect(), GREEN) == pytest.approx(1 - 300 * 280 / 320**2)


def test_a_ruin_looks_the_same_on_a_huge_table_whenever_it_is_first_seen():
    astride_four_sheets = Building(Box(46, 46, 50, 50), 4)
    view = Rect(670, 670, 200, 200)
    watched, unwatched = (CityPicture(town(astride_four_sheets, side=100)) for _ in range(2))
    standing = render(watched, view)

    watched.collapse(0, instantly=True)
    unwatched.collapse(0, instantly=True)

    assert pixels(render(watched, view)) == pixels(render(unwatched, view)) != pixels(standing)


def test_each_kind_has_a_shape_or_colours_of_its_own():
    def look(kind):
        canvas = render(CityPicture(town(Building(Box(3, 7, 7, 11), 3, kind))))
        return pygame.surfarray.array3d(canvas.subsurface(48, 82, 64, 94))

    looks = {kind: look(kind) for kind in [*KINDS]}

    assert set(KINDS) == {*DRAWN_KINDS, "bridge"}
    for a, b in itertools.combinations(looks, 2):
        assert (looks[a] != looks[b]).any(axis=2).mean() > 0.3, (a, b)


@pytest.mark.parametrize("kind", [*KINDS, ""])
@settings(max_examples=12)
@given(width=st.integers(1, 7), depth=st.integers(1, 7), height=st.sampled_from([0.1, 1, 1.5, 3, 11, 30]))
def test_any_building_hides_its_whole_footprint(kind, width, depth, height):
    building = Building(Box(1, 1, 1 + width, 1 + depth), height, kind)

    canvas = render(CityPicture(town(building, terrain=(Terrain.ACID,) * 81, side=9)))

    assert share(canvas, project_box(building.footprint).inflate(-2, -2), TERRAIN_COLOURS[Terrain.ACID]) == 0


def test_a_building_rises_ten_pixels_an_inch():
    canvas = render(CityPicture(town(TOWER)))

    covered = [y for y in range(FOOTPRINT.bottom) if colour(canvas, (FOOTPRINT.centerx, y)) != PAVEMENT]

    assert covered[0] == FOOTPRINT.top - 60


def test_only_what_touches_the_view_is_listed():
    picture = CityPicture(town(TOWER))

    assert [upright.depth for upright in picture.uprights(BEHIND)] == [FOOTPRINT.bottom]
    assert picture.uprights(Rect(130, 0, 60, 190)) == []


def test_a_faded_building_shows_what_is_behind_it_and_keeps_its_footprint():
    picture = CityPicture(town(TOWER))

    faded = render(picture, faded=[0])

    assert share(render(picture), BEHIND, PAVEMENT) == 0
    assert 0.75 < share(faded, BEHIND, PAVEMENT) < 1
    assert share(faded, FOOTPRINT, PAVEMENT) == 0


def test_only_the_marked_building_is_ringed():
    picture = CityPicture(town(TOWER, Building(Box(9, 1, 11, 3), 1)))
    beside = FOOTPRINT.x - 2, FOOTPRINT.y

    assert colour(render(picture, marked=0), beside) != PAVEMENT
    assert colour(render(picture, marked=1), beside) == PAVEMENT


def test_a_shaken_building_moves_and_settles():
    picture = CityPicture(town(TOWER))
    still = pixels(render(picture))

    picture.shake(0)
    assert pixels(render(picture)) != still
    picture.update(1)
    assert pixels(render(picture)) == still


def test_a_collapse_sinks_the_building_and_leaves_rubble_without_a_shadow():
    picture, at_once = CityPicture(town(TOWER)), CityPicture(town(TOWER))
    assert colour(render(picture), IN_SHADOW) != PAVEMENT
    at_once.collapse(0, instantly=True)

    picture.collapse(0)
    picture.update(COLLAPSE_SECONDS * 0.6)
    assert 0.1 < share(render(picture), BEHIND, PAVEMENT) < 0.9
    picture.collapse(0)
    picture.update(COLLAPSE_SECONDS * 0.41)
    ruin = render(picture)

    assert picture.uprights(TABLE) == []
    assert share(ruin, FOOTPRINT, PAVEMENT) < 0.02
    assert colour(ruin, IN_SHADOW) == PAVEMENT
    assert pixels(ruin) == pixels(render(at_once))


@pytest.mark.parametrize("index", [-1, 1])
def test_a_building_that_does_not_exist_is_refused(index):
    with pytest.raises(IndexError, match=f"no building {index}"):
        CityPicture(town(TOWER)).collapse(index)


def test_a_bridge_crosses_its_river_even_when_it_is_wider_than_long():
    river = tuple(Terrain.DEEP if 4 <= square % 12 < 7 else Terrain.GROUND for square in range(144))
    picture = CityPicture(town(Building(Box(4, 3, 7, 8), 1, "bridge"), terrain=river))

    north_side, south_side = sorted(upright.depth for upright in picture.uprights(TABLE))

    assert (north_side, south_side) == pytest.approx((3 * 16, 8 * 16), abs=2)


def test_a_fallen_bridge_leaves_water_and_takes_its_cars_with_it(quarters):
    bridge, car = Building(Box(2, 4, 10, 7), 1, "bridge"), Prop(whole(quarters), Box(5, 5, 6, 6), "car")
    picture = CityPicture(town(bridge, props=[car], terrain=(Terrain.DEEP,) * 144))

    picture.collapse(0, instantly=True)

    assert share(render(picture), project_box(bridge.footprint), TERRAIN_COLOURS[Terrain.DEEP]) > 0.6
    assert picture.uprights(TABLE) == []


def test_trampling_flattens_the_props_in_reach_for_good(quarters):
    near, far = Box(2, 2, 3, 3), Box(8, 2, 9, 3)
    picture = CityPicture(town(props=[Prop(whole(quarters), box, "car") for box in (near, far)]))
    render(picture)
    (found,) = picture.props_near(Point(2.5, 3.5), 1)
    assert near.distance(found) == 0

    picture.trample(Point(2.5, 3.5), 1)
    canvas = render(picture)

    assert picture.props_near(Point(2.5, 3.5), 1) == []
    assert len(picture.uprights(TABLE)) == 1
    assert colour(canvas, project(Point(8.1, 2.1))) == RED
    assert colour(canvas, project(Point(2.1, 2.1))) == PAVEMENT
    assert share(canvas, project_box(near), PAVEMENT) < 0.7


@pytest.mark.parametrize("side", [12, 200])
def test_a_thumbnail_fits_the_whole_city_in_the_middle(side):
    terrain = tuple(Terrain.LAVA if square % side < side / 2 else Terrain.DEEP for square in range(side**2))
    block = Building(Box(side * 3 // 4, side // 4, side, side // 2), 1)

    small = thumbnail(town(block, terrain=terrain, side=side), (200, 100))

    shown = small.get_bounding_rect()
    assert small.size == (200, 100)
    assert shown.height >= 98
    assert shown.centerx == pytest.approx(100, abs=1)
    assert colour(small, (shown.left + 2, 96)) == pytest.approx(TERRAIN_COLOURS[Terrain.LAVA], abs=4)
    assert colour(small, (shown.right - 3, 96)) == pytest.approx(TERRAIN_COLOURS[Terrain.DEEP], abs=4)
    assert (
        np.abs(
            np.subtract(
                colour(small, (shown.right - 10, round(100 - shown.width * 0.62))),
                TERRAIN_COLOURS[Terrain.DEEP],
            )
        ).max()
        > 15
    )


def test_harbour_city_is_drawn_the_same_every_time(harbour):
    first = pixels(thumbnail(harbour, (150, 150)))
    building_sprite.cache_clear()

    assert pixels(thumbnail(harbour, (150, 150))) == first
