import math
import random

import pytest

from game.field.battlefield import Battlefield, raze
from game.field.clearance import Clearance
from game.field.figures import position
from game.field.geometry import Point
from game.field.grid import streets
from tests.field.towns import anywhere, gaps, least_gap, random_town, stand, town

SEEDS = range(12)
NODES = [Point(column / 2, row / 2) for row in range(41) for column in range(41)]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_sweep_stops_exactly_at_the_first_thing_that_it_would_overlap(seed):
    world, figure, chance = random_town(seed)
    clearance, start = Clearance.of(world, figure), position(world, figure)
    for _ in range(30):
        end = anywhere(chance, margin=2)
        contact = clearance.contact(start, end)
        stop = start.blend(end, contact.share) if contact else end
        assert clearance.is_clear(start, end) == (contact is None)
        assert least_gap(clearance, (start, stop)) > -1e-9
        if contact:
            assert gaps(clearance, stop)[contact.obstacle] == pytest.approx(0, abs=1e-9)
            assert gaps(clearance, stop.step(start.bearing(end), 1e-3))[contact.obstacle] < 0
        start = stop  # so that many sweeps begin touching something


@pytest.mark.parametrize("seed", range(4))
def test_the_grid_and_the_exact_test_agree_with_a_ruler(seed):
    world, figure, _ = random_town(seed, figures=0)
    clearance = Clearance.of(world, figure)
    free = [min(gaps(clearance, node).values()) > -1e-9 for node in NODES]
    assert streets(clearance.field, clearance.radius).ravel().tolist() == free
    assert list(map(clearance.fits, NODES)) == free


@pytest.mark.parametrize("seed", range(6))
def test_the_closest_fit_is_as_near_as_any_node_that_fits(seed):
    world, figure, chance = random_town(seed)
    clearance = Clearance.of(world, figure)
    free = list(filter(clearance.fits, NODES))
    for _ in range(60):
        point = anywhere(chance, margin=3)
        spot = clearance.closest_fit(point)
        assert min(gaps(clearance, spot).values()) > -1e-6
        assert point.distance(spot) <= min(map(point.distance, free)) + 1e-9


@pytest.mark.rule("INV-free-spot")
@pytest.mark.parametrize("seed", range(4))
def test_the_nearest_free_spot_is_the_first_fit_on_the_rings(seed):
    world, figure, chance = random_town(seed)
    clearance = Clearance.of(world, figure)
    for _ in range(20):
        point = anywhere(chance)
        rings = (point.step(turn * math.tau / 16, ring / 4) for ring in range(99) for turn in range(16))
        first = next(spot for spot in rings if min(gaps(clearance, spot).values()) > -1e-6)
        assert clearance.nearest_free_spot(point) == first


def test_a_full_table_has_no_room():
    world = town((1, 1, 5, 5), size=(6, 6))
    clearance = Clearance.of(world, stand(world, 3, 3))
    assert clearance.nearest_free_spot(Point(3, 3)) is None
    assert clearance.closest_fit(Point(3, 3)) is None


def test_a_base_stopped_by_a_terrace_slides_along_it():
    world = town((2, 10, 6, 12), (6, 10, 11, 12), (11, 10, 18, 12))
    clearance = Clearance.of(world, stand(world, 3, 5))
    chance = random.Random(1)
    for _ in range(300):
        start, end = Point(3, chance.uniform(2, 8)), Point(chance.uniform(3, 5), chance.uniform(10, 14))
        stop = start.blend(end, clearance.contact(start, end).share)
        assert clearance.is_clear(stop, Point(17, stop.y))


def test_a_slide_along_the_table_edge_runs_to_the_corner():
    world = town()
    clearance, start = Clearance.of(world, stand(world, 9, 1)), Point(9, 1)
    assert clearance.contact(start, start.step(-math.pi, 16)) == (pytest.approx(0.5), None)


def test_a_long_line_meets_the_nearer_of_two_far_buildings():
    world = town((90, 88, 92, 92), (60, 58, 62, 64), size=(100, 100))
    contact = Clearance.of(world, stand(world, 2, 2)).contact(Point(2, 2), Point(98, 98))
    assert contact == (pytest.approx(57 / 96), 2)


def test_a_razed_building_is_gone_from_this_world_only():
    world = town((8, 0, 10, 20))
    figure, before = stand(world, 3, 5), world.copy()
    assert not Clearance.of(world, figure).is_clear(Point(3, 5), Point(15, 5))
    raze(world, 1)
    assert Clearance.of(world, figure).is_clear(Point(3, 5), Point(15, 5))
    assert world.the(Battlefield).terrain_at(Point(9, 5)) == "rubble"
    assert before.the(Battlefield).terrain_at(Point(9, 5)) == "ground"
